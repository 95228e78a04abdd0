"""Whether a customer waits longer in a larger shop. Run: python -m benchmarks.scaling"""

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path

import uvloop

from benchmarks.peer.customers import PATIENCE_SECONDS
from benchmarks.peer.mix import QUESTIONS, conversation_of
from benchmarks.peer.shop import ORDERS_EACH, add_customers
from benchmarks.peer.stack import Stack, haru_up, inquiry_of
from haru_services.action.imports.policy_reader.read import read_document
from haru_services.cli.client.streams import Client, connected
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant
from haru_shared.documents.articles import split_articles
from haru_shared.documents.document import Document
from haru_shared.messages.policies import PolicyRequest

DEMO = Path(str(files("haru_services") / "shops" / "demo"))
OTHER_SHOPS = Path(__file__).parents[1] / "tests" / "policy" / "shops"
DEMO_ARTICLES = 21
SHOPS = [(10_000, DEMO_ARTICLES), (1_000_000, DEMO_ARTICLES), (10_000, 200)]  # orders, articles
LIBRARIES = (20, 200, 500, 1000, 2000, 5000)
WARM_UP = 30  # conversations


def further_articles(count: int) -> str:
    """Other shops' articles, repeated as needed. They are on the same subjects, and so compete."""
    paths = sorted(OTHER_SHOPS.glob("*/*"))
    documents = [read_document(path.name, path.read_bytes()) for path in paths]
    articles = cycle([article for document in documents for article in split_articles(document)])
    numbered = enumerate(islice(articles, count), 1)
    return "\n".join(f"## 제{n}조 ({article.title})\n{article.text}" for n, article in numbered)


def start_shop(cleanup: ExitStack, orders: int, articles: int) -> Stack:
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "shop")
    shutil.copytree(DEMO, folder)
    if more := further_articles(articles - DEMO_ARTICLES):
        (folder / "policies" / "more.md").write_text(f"# 추가 약관\n{more}", "utf-8")
    stack = cleanup.enter_context(haru_up("--shop", str(folder)))
    add_customers(stack.database_url, orders // ORDERS_EACH)
    return stack


async def converse(client: Client, script: int, customer: int) -> dict[str, float]:
    """The wait for each kind of turn, in milliseconds."""
    waits = {}
    for turn in conversation_of(script):
        asked = time.perf_counter()
        reply = await client.ask(inquiry_of(f"B{customer}", turn.text), PATIENCE_SECONDS)
        waits[turn.worker] = (time.perf_counter() - asked) * 1000
        # Among rival articles, another than the demo's may rightly be cited, or none.
        right = turn.expected in reply.text or turn.worker == "policy"
        if not (right and turn.worker in reply.consulted):
            raise RuntimeError(f"Wrong reply to {turn.text!r}: {reply.text}")
    return waits


async def compare(stacks: list[Stack], conversations: int) -> None:
    """One customer at a time, picked from the whole shop; each script is played in every shop."""
    chance, count = random.Random(1), WARM_UP + conversations
    customers = [chance.sample(range(orders // ORDERS_EACH), count) for orders, _ in SHOPS]
    waits: list[dict[str, list[float]]] = [defaultdict(list) for _ in SHOPS]
    async with AsyncExitStack() as cleanup:
        clients = [await cleanup.enter_async_context(connected(s.redis_url)) for s in stacks]
        for script in range(count):
            for shop in chance.sample(range(len(SHOPS)), len(SHOPS)):
                played = await converse(clients[shop], script, customers[shop][script])
                for kind, wait in played.items() if script >= WARM_UP else ():
                    waits[shop][kind].append(wait)
                    waits[shop]["all"].append(wait)
    kinds = ("all", "order", "policy", "action")
    print(
        f"{'orders':>10}{'articles':>10}" + "".join(f"{kind:>10}" for kind in kinds), " median ms"
    )
    for (orders, articles), its in zip(SHOPS, waits, strict=True):
        medians = "".join(f"{statistics.median(its[kind]):10.2f}" for kind in kinds)
        print(f"{orders:10,}{articles:10}{medians}")


async def sweep_libraries() -> None:
    requests = [PolicyRequest(question=turn.text) for turn in QUESTIONS]
    print(f"\n{'articles':>10}{'build s':>10}{'first ms':>10}{'later ms':>10}  CPU in local mode")
    warming = await PolicyIndex.build(open_qdrant(""), [Document("약관", further_articles(20))])
    await warming.answer(requests[0])
    for size in LIBRARIES:
        documents, began = [Document("약관", further_articles(size))], time.process_time()
        index = await PolicyIndex.build(open_qdrant(""), documents)
        built, costs = time.process_time() - began, []
        for request in requests * 11:
            began = time.process_time()
            await index.answer(request)
            costs.append((time.process_time() - began) * 1000)
        first, later = max(costs[: len(requests)]), statistics.mean(costs[len(requests) :])
        print(f"{size:10}{built:10.1f}{first:10.1f}{later:10.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=200, help="in each shop")
    conversations = parser.parse_args().conversations
    print(f"Load average before the run {os.getloadavg()[0]:.2f}")
    with ExitStack() as cleanup:
        uvloop.run(compare([start_shop(cleanup, *shop) for shop in SHOPS], conversations))
    uvloop.run(sweep_libraries())


if __name__ == "__main__":
    main()

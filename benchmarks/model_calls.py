"""Generation calls for each turn of a conversation file, against the loopback stand-in.

    python -m benchmarks.model_calls [examples/conversations.yaml]

The stand-in reads with the local engine, and answers even a question that no article fits: the
share that is right checks the plumbing and says nothing of Gemini.
"""

import asyncio
import csv
import os
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.playing import play_all
from haru_services.cli.evaluation.reporting import failure_lines
from haru_services.cli.evaluation.scratch import scratch_stack
from tests.support.gemini import StandIn


def addresses_of_demo() -> set[str]:
    tables = [(DEMO_SHOP / name).read_text("utf-8") for name in ("addresses.csv", "orders.csv")]
    rows = [row for table in tables for row in csv.DictReader(table.splitlines())]
    return {row["address"].partition(",")[0] for row in rows}


def play(path: Path) -> list:
    with scratch_stack(None, None) as settings:
        return asyncio.run(play_all(settings, read_conversations(path)))


async def main(path: Path) -> None:
    async with StandIn() as gemini:
        os.environ.update(gemini.env)
        results = await asyncio.to_thread(play, path)
    replies = [turn.reply for result in results for turn in result.played if turn.reply]
    calls = [reply.model_calls for reply in replies]
    sent = gemini.asked("understand", "answer", "word")
    leaks = sum(a in str(request) for request in gemini.requests for a in addresses_of_demo())
    failures = [lines for result in results if (lines := list(failure_lines(result)))]
    print(*(line for lines in failures for line in lines), sep="\n")
    print(f"{len(results) - len(failures)} of {len(results)} conversations right")
    print(f"{len(calls)} turns: {mean(calls):.2f} calls a turn, {max(calls)} at most")
    print(f"calls reported {sum(calls)}, received {len(sent)}")
    print("requests:", dict(Counter(request.task for request in gemini.requests)))
    print("engines:", dict(Counter(reply.engine for reply in replies)))
    for task in ("understand", "answer", "word"):
        if sizes := [len(r.system) + len(str(r.data)) for r in gemini.asked(task)]:
            print(f"{task}: {mean(sizes):,.0f} characters a prompt")
    print(f"requests that hold an address of the demo shop: {leaks}")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "examples/conversations.yaml")))

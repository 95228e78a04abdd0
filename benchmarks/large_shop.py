"""The wait in a shop with many products and taught answers, against the demo's.

Run: python -m benchmarks.large_shop
"""

import argparse
import asyncio
import csv
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from uuid import uuid4

from benchmarks.order import invent_names
from benchmarks.peer.stack import haru_up
from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.client.streams import connected
from haru_services.order.korean.vocabulary import KIND_OF
from haru_shared.public import Inquiry

MOST_TIMES_THE_DEMO = 4
FIRST_ANSWER_SECONDS = 600  # the workers build their indexes first

# What is asked, by which of the demo's customers, and from which product's page.
QUESTIONS = [
    ("C001", "이어폰 언제 와요?", None),
    ("C001", "제 주문 내역 보여주세요", None),
    ("C001", "운동화 검정 270으로 교환하면 배송비 얼마예요?", None),
    ("guest", "시티 백팩 재고 있나요?", None),
    ("guest", "니트 뭐 있어요?", None),
    ("guest", "텀블러 식기세척기에 넣어도 되나요?", None),
    ("guest", "이거 세탁기에 돌려도 돼요?", "P01"),
    ("guest", "정사이즈인가요?", "P01"),
    ("guest", "얼마 이상 사면 무료배송이에요?", None),
    ("guest", "포인트는 언제 소멸되나요?", None),
    ("guest", "선물 포장도 해 주시나요?", None),
]
DESCRIPTION = (
    "<p>{name}입니다. 매일 쓰기 좋게 가볍게 만들었습니다.</p><h3>SIZE</h3><table>"
    "<tr><th>cm</th><th>가로</th><th>세로</th></tr><tr><td>M</td><td>{n}</td><td>40</td></tr>"
    "<tr><td>L</td><td>{n}.5</td><td>44</td></tr></table><p>소재 : 면 100%</p>"
)
TAUGHT = [
    ("{} 세탁은 어떻게 하나요?", "{} 상품은 찬물에 손세탁해 주세요."),
    ("{} 보증 기간이 얼마나 되나요?", "{} 상품의 보증 기간은 1년입니다."),
    ("{} 선물 포장이 되나요?", "{} 상품은 선물 상자에 담아 보내 드립니다."),
    ("{} 보관은 어떻게 하나요?", "{} 상품은 그늘지고 서늘한 곳에 두세요."),
    ("{} 대량 구매 할인이 있나요?", "{} 상품은 50개부터 따로 견적을 드립니다."),
]


def enlarge(folder: Path, products: int, answers: int) -> None:
    chance = random.Random(1)
    with (folder / "products.csv").open("r+", encoding="utf-8", newline="") as file:
        columns = next(csv.reader(file))
        file.read()
        rows = csv.DictWriter(file, columns, extrasaction="ignore")
        for number, everyday in enumerate(invent_names(products, chance)):
            name = f"[무료배송] HB-{number:05d} {everyday} (2color)"
            description = DESCRIPTION.format(name=everyday, n=20 + number % 50)
            for option in ("검정 / M", "검정 / L"):
                listed = {"product_id": f"B{number}", "name": name, "option": option}
                rows.writerow(listed | {"price": 19_000, "stock": 5, "description": description})
    pairs = chance.sample(list(product(sorted(KIND_OF), TAUGHT)), answers)
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        taught = [
            (question.format(kind), answer.format(kind)) for kind, (question, answer) in pairs
        ]
        csv.writer(file).writerows([("question", "answer"), *taught])


async def waits_in(redis_url: str, rounds: int) -> dict[str, list[float]]:
    """Milliseconds, by question. The first round only warms the workers up."""
    waits = defaultdict(list)
    async with connected(redis_url) as client:
        for counted, (customer, text, page) in product(range(rounds + 1), QUESTIONS):
            name = uuid4().hex
            inquiry = Inquiry(
                inquiry_id=name,
                conversation_id=name,
                customer_id=customer,
                text=text,
                product_id=page,
            )
            began = time.perf_counter()
            reply = await client.ask(inquiry, FIRST_ANSWER_SECONDS)
            if counted:
                waits[text].append((time.perf_counter() - began) * 1000)
            if counted == 1:
                print(f"  {text} -> {reply.text[:70]}")
    return waits


def measure(folder: Path, rounds: int) -> dict[str, list[float]]:
    with haru_up("--shop", str(folder), env={"HARU_TODAY": "2026-03-18"}) as stack:
        return asyncio.run(waits_in(stack.redis_url, rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=50_000)
    parser.add_argument("--answers", type=int, default=2_000)
    parser.add_argument("--rounds", type=int, default=30)
    sizes = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(DEMO_SHOP, Path(scratch, "shop"), copy_function=shutil.copyfile)
        demo = measure(folder, sizes.rounds)
        enlarge(folder, sizes.products, sizes.answers)
        large = measure(folder, sizes.rounds)
    for text in demo:
        medians = (f"{statistics.median(run[text]):6.1f} ms" for run in (demo, large))
        print(*medians, text)
    before, after = (
        statistics.median(w for each in run.values() for w in each) for run in (demo, large)
    )
    print(f"median wait: demo {before:.1f} ms, large {after:.1f} ms, {after / before:.2f} times")
    if after > before * MOST_TIMES_THE_DEMO:
        raise SystemExit(f"That is more than {MOST_TIMES_THE_DEMO} times the demo's.")


if __name__ == "__main__":
    main()

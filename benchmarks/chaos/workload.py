"""A shop of many customers, and what they say. Each inquiry knows what it must write."""

import csv
import random
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from haru_services.action.setup import DEMO_SHOP
from haru_shared.public import Inquiry

HOME, OFFICE = "서울특별시 마포구 하루로 12, 301호", "경기도 성남시 분당구 내일로 88, 7층"
SCARCE = ("P05", "네이비 / XL")
REPEATED_SHARE = 0.1
CONVERSATIONS_AT_ONCE = 12

Turn = tuple[str, tuple[str, ...]]  # the words, and the kinds that they write

LAST_UNITS: Turn = ("후드티 네이비 XL로 교환해 주세요", ("exchange",))  # refused once they are gone
# In most of these a turn means something else, or nothing, if it overtakes the one before it.
SCRIPTS: list[list[Turn]] = [
    [("운동화 검정 270으로 교환하면 배송비 얼마예요?", ()), ("네", ("exchange",))],
    [("무드등 주문 취소해 주세요", ("cancel",)), ("감사합니다", ())],
    [("후드티 반품해 주세요", ("return",)), ("운동화 반품해 주세요", ("return",))],
    [("운동화 검정 265로 교환해 주세요", ("exchange",)), ("교환 철회해 주세요", ("withdraw",))],
    [
        ("무드등 배송지 회사로 바꿔 주세요", ("address_change",)),
        ("무드등 배송지 집으로 바꿔 주세요", ("address_change",)),
    ],
    [("무드등 쿨화이트로 바꿔 주세요", ("option_change",))],
    [("후드티 반품해 주세요. 무드등은 주문 취소해 주세요", ("return", "cancel"))],
    [("상담원 연결해 주세요", ("ticket",))],
    [LAST_UNITS],
]
QUESTIONS = [
    "안녕하세요",
    "이어폰 언제 와요?",
    "요가 매트 재고 있나요?",
    "반품 배송비는 얼마예요?",
    "적립금은 언제 소멸되나요?",
    "환불은 며칠 걸려요?",
]
_ORDERS = [  # status, product, option, paid, expected, delivered
    ("배송완료", "P01", "흰색 / 265", 89000, "", "2026-03-15"),
    ("배송완료", "P05", "그레이 / M", 42000, "", "2026-03-16"),
    ("결제완료", "P02", "웜화이트", 24000, "2026-03-20", ""),
    ("배송중", "P03", "", 59000, "2026-03-19", ""),
]


@dataclass(frozen=True)
class Request:
    inquiry: Inquiry
    writes: tuple[str, ...]
    over_http: bool = False


@dataclass(frozen=True)
class Workload:
    requests: list[Request]  # in the order to send them, repeats included
    tiers: dict[str, str]
    has_a_gateway: bool = False

    @classmethod
    def of(cls, inquiries: int, seed: int, http_share: float = 0) -> "Workload":
        """`inquiries` different ones, and some of them a second time."""
        dice, tiers = random.Random(seed), dict[str, str]()
        timeline: list[tuple[float, Request]] = []
        talking: list[Iterator[Request]] = []
        sent = 0
        while sent < inquiries:
            if len(talking) < CONVERSATIONS_AT_ONCE:
                customer = f"C{len(tiers):06}"
                tiers[customer] = dice.choice(["일반", "GOLD", "VIP"])
                questions = [(text, ()) for text in dice.sample(QUESTIONS, dice.randint(1, 4))]
                turns = [*questions, *dice.choice(SCRIPTS)]
                over_http = http_share > 0 and dice.random() < http_share
                talking.append(_conversation(customer, turns, over_http))
            elif (request := next(speaker := dice.choice(talking), None)) is None:
                talking.remove(speaker)
            else:
                sent += 1
                timeline.append((sent, request))
                if dice.random() < REPEATED_SHARE:
                    timeline.append((sent + dice.choice([0.5, dice.uniform(1, 300)]), request))
        requests = [request for _, request in sorted(timeline, key=lambda at: at[0])]
        return cls(requests, tiers, has_a_gateway=http_share > 0)

    def write_shop(self, folder: Path) -> Path:
        """The demo's rules and products, with too few of one option to go round."""
        shutil.copytree(DEMO_SHOP, folder)
        with (folder / "products.csv").open(encoding="utf-8") as file:
            products = list(csv.DictReader(file))
        for row in products:
            scarce = (row["product_id"], row["option"]) == SCARCE
            row["stock"] = len(self.tiers) // len(SCRIPTS) // 2 if scarce else len(self.tiers)
        _write(folder / "products.csv", ",".join(products[0]), (r.values() for r in products))
        _write(folder / "customers.csv", "customer_id,tier", self.tiers.items())
        saved = (("집", HOME), ("회사", OFFICE))
        addresses = ((customer, *address) for customer in self.tiers for address in saved)
        _write(folder / "addresses.csv", "customer_id,label,address", addresses)
        _write(
            folder / "orders.csv",
            "order_id,customer_id,ordered_on,address,quantity,"
            "status,product_id,option,paid,expected_on,delivered_on",
            (
                (f"H-{customer[1:]}{number}", customer, "2026-03-12", HOME, 1, *order)
                for customer in self.tiers
                for number, order in enumerate(_ORDERS)
            ),
        )
        return folder


def _conversation(customer: str, turns: list[Turn], over_http: bool) -> Iterator[Request]:
    for number, (text, writes) in enumerate(turns):
        ids = {"inquiry_id": f"{customer}-{number}", "conversation_id": f"with-{customer}"}
        yield Request(Inquiry(**ids, customer_id=customer, text=text), writes, over_http)


def _write(path: Path, header: str, rows: Iterable[Iterable[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(","), *rows])

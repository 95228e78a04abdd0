"""What customers say. A conversation is a look-up, a policy question and a write, in any order."""

import random
from dataclasses import dataclass, field
from typing import Any, Literal

from benchmarks.peer.shop import OFFICE


@dataclass(frozen=True)
class Turn:
    worker: Literal["order", "policy", "action"]
    text: str
    expected: str  # in a right reply
    command: dict[str, Any] = field(default_factory=dict)  # for a scripted model to propose


def _write(text: str, kind: str, order: int, **details: Any) -> Turn:
    return Turn("action", text, "A-", {"kind": kind, "order_id": f"-{order}", **details})


LOOK_UPS = [
    Turn("order", "이어폰 언제 와요?", "하루택배"),
    Turn("order", "주문한 무선 이어폰 송장번호 좀 알려주세요", "하루택배"),
    Turn("order", "무드등은 언제쯤 도착하나요?", "달빛 무드등"),
    Turn("order", "시티 백팩 재고 있나요?", "14"),
    Turn("order", "텀블러 식기세척기에 넣어도 되나요?", "식기세척기는 사용할 수 없습니다"),
    Turn("order", "제 주문 내역 보여주세요", "에어런 운동화"),
]
QUESTIONS = [
    Turn("policy", "얼마 이상 사면 무료배송이에요?", "배송 정책 제1조"),
    Turn("policy", "제주도는 배송비가 더 붙나요?", "배송 정책 제1조"),
    Turn("policy", "토요일에도 출고하나요?", "배송 정책 제2조"),
    Turn("policy", "포인트는 언제 소멸되나요?", "멤버십 정책 제6조"),
    Turn("policy", "회원 등급은 어떤 기준으로 정해져요?", "멤버십 정책 제2조"),
    Turn("policy", "사은품도 같이 돌려보내야 하나요?", "환불 정책 제10조"),
]
_ITEM = {"line": 1}
WRITES = [
    _write("운동화 검정 270으로 교환해 주세요", "exchange", 1, item=_ITEM, option="검정 / 270"),
    _write("후드티가 작아서 L로 교환하고 싶어요", "exchange", 4, item=_ITEM, option="그레이 / L"),
    _write("후드티 반품해 주세요", "return", 4, items=[_ITEM]),
    _write("운동화가 마음에 안 들어서 반품할게요", "return", 1, items=[_ITEM]),
    _write("무드등 주문 취소해 주세요", "cancel", 2, items=[_ITEM]),
    _write("무드등 배송지를 회사로 바꿔 주세요", "address_change", 2, address=OFFICE),
]
BY_TEXT = {turn.text: turn for turn in (*LOOK_UPS, *QUESTIONS, *WRITES)}


def conversation_of(customer: int) -> list[Turn]:
    chance = random.Random(customer)
    return chance.sample([chance.choice(turns) for turns in (LOOK_UPS, QUESTIONS, WRITES)], 3)

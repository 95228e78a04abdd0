"""Turns made by hand, for the checks that need no server."""

from datetime import datetime
from string import Formatter

from haru_prompts.modes import find_mode
from haru_prompts.replies.sentences import WORDING
from haru_services.supervisor.state.agenda import say
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_shared.messages.shop import Shop
from haru_shared.public import Inquiry

NOW = datetime(2026, 3, 18, 10)
_NUMBERS = {"count", "paid", "points", "units", "price", "low", "high", "days", "months", "elapsed"}
_VALUES = {
    "item": "데일리 후드티(그레이 / M)",
    "option": "네이비 / L",
    "claim": "데일리 후드티 반품",
    "action": "교환",
    "address": "서울특별시 마포구 하루로 12, 301호",
    "number": "(처리번호 A-1042)",
    "id": "T-7",
    "tracking": "(하루택배 운송장 번호 500010030003)",
    "cost": "배송비 3,000원은 환불 금액에서 차감됩니다",
    "standing": "접수되어 담당자 승인을 기다리고 있습니다",
    "reason": "단순 변심",
    "stage": "배송 중",
    "day": "2026-03-20",
    "text": "출고 전에 바꿀 수 있습니다.",
    "fee": 3000,
    "amount": 39000,
} | dict.fromkeys(_NUMBERS, 7)


def fact_for(situation, **values):
    """With a plausible value for each placeholder of its sentence."""
    for _, name, spec, _ in Formatter().parse(WORDING[situation]):
        if name:
            listed = ["검정", "흰색"] if "list" in spec else None
            other = 7 if "won" in spec or "," in spec else "가나다"
            values.setdefault(name, listed or _VALUES.get(name, other))
    return say(situation, **values)


def context_for(text="문의", *, mode="delegate", conversation=None, memory=(), **shop):
    return Context(
        inquiry=Inquiry(inquiry_id="i", conversation_id="c", customer_id="C1", text=text),
        shop=Shop(name="가게", **shop),
        now=NOW,
        mode=find_mode(mode, {}),
        conversation=conversation or Conversation(),
        memory=list(memory),
        turn_budget=4,
        offer_seconds=1800,
    )

"""What a turn leaves for staff to teach."""

import re
from typing import Any, Literal

from haru_prompts.replies.situations import NOT_FOUND, Situation
from haru_shared.korean.text import question_key
from haru_shared.messages.policies import SURE
from haru_shared.messages.traces import Trace
from haru_shared.public import Outcome, without_controls

# `unplaced`: nothing answered it, and Haru asked which product was meant.
# `held`: a question put to staff, which is worth teaching once they have replied.
Cause = Literal["unanswered", "unplaced", "held", "wrong"]


_NOT_UNDERSTOOD = frozenset({Situation.NOT_UNDERSTOOD, Situation.NOT_UNDERSTOOD_AGAIN})
_ASKS = re.compile(r"[가-힣].{4,}(?:\?|[나까가]요|니까)", re.DOTALL)


def lesson_in(trace: Trace) -> dict[str, Any]:
    """Nothing, for most turns."""
    text, situations = trace.inquiry.text, set(trace.situations)
    request = _unanswered_request(trace)
    if situations & NOT_FOUND:
        return _lesson("unanswered", trace, request)
    if Situation.NO_SUCH_PRODUCT in situations or (
        Situation.WHICH_PRODUCT in situations and request
    ):
        return _lesson("unplaced", trace, request)
    if situations & _NOT_UNDERSTOOD and _ASKS.search(text[:500]):
        return _lesson("unanswered", trace, {})
    if trace.reply.outcome is Outcome.HELD and not trace.needs and _ASKS.search(text[:500]):
        return _lesson("held", trace, {})
    return {}


def _lesson(cause: Cause, trace: Trace, request: dict[str, Any]) -> dict[str, Any]:
    products = [subject["product_id"] for subject in request.get("subjects", [])]
    # The message may hold other needs, or only name the product that an earlier one asked about.
    asked, said = request.get("question", ""), trace.inquiry.text
    is_whole = len(trace.needs) <= 1 and question_key(asked) in question_key(said)
    return {
        "cause": cause,
        "question": without_controls(said if is_whole else asked or said),
        "product_id": products[0] if len(products) == 1 else trace.inquiry.product_id,
    }


def _unanswered_request(trace: Trace) -> dict[str, Any]:
    for call in reversed(trace.calls):
        chances = [excerpt.get("chance", 0) for excerpt in call.report.get("excerpts", [])]
        if call.worker == "policy" and max(chances, default=0) < SURE:
            return call.request
    return {}

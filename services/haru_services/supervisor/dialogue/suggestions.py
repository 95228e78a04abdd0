"""A choice among the questions that our last reply suggested."""

import re

from haru_services.supervisor.state.conversation import Conversation
from haru_shared.korean.text import question_key
from haru_shared.messages.policies import Excerpt

_PLACE = re.compile(
    r"(?:네|예|아)?(?:([1-3])|(첫|두|세|마지막))(?:번째|번|째)?(?:거|것|꺼|질문)?(?:이?요|입니다|으?로요?)?"
)
_PLACES = {"첫": 1, "두": 2, "세": 3, "마지막": 0}
_POLITE = re.compile(r"이?요$")


def picked(text: str, conversation: Conversation) -> Excerpt | None:
    if not (suggested := conversation.suggested):
        return None
    key = question_key(text)
    if found := _PLACE.fullmatch(key):
        place = int(found[1]) if found[1] else _PLACES[found[2]]
        return list(suggested.values())[place - 1] if place <= len(suggested) else None
    keys = (key, _POLITE.sub("", key))
    return next((one for label, one in suggested.items() if question_key(label) in keys), None)

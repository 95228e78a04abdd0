"""Telling what the shop's platform made of a claim."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.public import Event

_SITUATIONS = {
    "done": S.PLATFORM_CONFIRMED,
    "refused": S.PLATFORM_REFUSED,
    "too_late": S.PLATFORM_TOO_LATE,
}


def platform_news(event: Event) -> list[Fact]:
    if "platform_state" not in event.detail:
        return []
    about = {"claim": nouns.KINDS[event.kind], "number": nouns.NUMBER.format(event.id)}
    if situation := _SITUATIONS.get(event.detail["platform_state"]):
        return [say(situation, **about)]
    # The platform works the refund out itself, so no amount is stated.
    return [say(S.CLAIM, standing=nouns.STANDINGS[event.status], **about)]

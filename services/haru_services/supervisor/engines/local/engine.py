"""The local engine: a Korean message in, a plan out."""

import re

from haru_services.supervisor.engines.local.answers import detail_in, has_reservation, verdict_in
from haru_services.supervisor.engines.local.needs import needs_of
from haru_services.supervisor.engines.local.overrides import is_override
from haru_services.supervisor.engines.local.parser import read_parts
from haru_services.supervisor.engines.local.requests.destinations import with_whole_addresses
from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.stance import act_and_hedge
from haru_services.supervisor.engines.local.text.clauses import split
from haru_services.supervisor.engines.local.text.excerpts import ends_of
from haru_services.supervisor.engines.local.text.foreign import is_foreign
from haru_services.supervisor.engines.local.text.short_replies import is_go_ahead, short_turn
from haru_services.supervisor.engines.local.topics.gathering import gather
from haru_services.supervisor.engines.local.topics.harm import passages_of_harm
from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Act, Awaiting, Hedge, Hold, Need, Plan
from haru_shared.messages.topics import CHANGES, MONEY_BACK, QUESTIONS, Topic

_SAYS_SOMETHING = re.compile(r"[가-힣]|^[^a-z]*[A-Z\d]|^\S+$")
_NEXT_MATTER = re.compile("그리고|그리구|아참|추가로")
_NAMES = (Awaiting.ITEM, Awaiting.OPTION, Awaiting.ADDRESS)
_MENU_WORDS = ("교환", "반품", "환불", "취소")  # alone, a subject and not yet a request


class LocalEngine:
    """Holds no state: the models are loaded once in a process, by the first engine made."""

    def __init__(self) -> None:
        self.understand("어제 산 물건은 언제 와요?")

    def understand(self, text: str, awaiting: Awaiting | None = None) -> Plan:
        text = normalize(text)
        if ends := ends_of(text):
            return Plan(needs=_skimmed(text, ends))
        return Plan(needs=with_whole_addresses(_needs(text, awaiting), text))

    def has_reservation(self, text: str) -> bool:
        return has_reservation(read_parts(split(text)), text)

    def hedge_of(self, text: str, span: str, topic: Topic) -> tuple[Act, Hedge | None]:
        """The grammar's reading of `span`, said to ask for the change `topic`, within `text`.

        `(Act.REQUEST, None)` is the only answer that permits a write.
        """
        text, span = normalize(text), normalize(span)
        start = text.find(span) if span else -1
        if start < 0 or ends_of(text) or is_override(text):
            return Act.REMARK, Hedge.UNSURE
        readings = [
            act_and_hedge(group.stance)
            for group in gather(read_parts(split(text)))
            if group.stance
            and any(
                part.clause.start < start + len(span)
                and start < part.clause.end
                and (part.change is topic or {part.change, topic} <= MONEY_BACK)
                for part in group.parts
            )
        ]
        doubts = [reading for reading in readings if reading != (Act.REQUEST, None)]
        return (doubts or readings or [(Act.REQUEST, Hedge.UNSURE)])[0]


def _needs(text: str, awaiting: Awaiting | None) -> list[Need]:
    if topic := short_turn(text):
        act = Act.ANSWER if topic in (Topic.YES, Topic.NO) else Act.REMARK
        return [Need(topic=topic, act=act, span=text)]
    if is_override(text):
        return [Need(topic=Topic.OVERRIDE, act=Act.REQUEST, span=text)]
    if is_foreign(text):
        return [Need(topic=Topic.FOREIGN, act=Act.REMARK, span=text)]
    parts = read_parts(split(text)) if _SAYS_SOMETHING.search(text) else []
    if awaiting is Awaiting.YES_OR_NO and (verdict := verdict_in(parts, text)):
        return [Need(topic=verdict, act=Act.ANSWER, span=text)]
    if detail := detail_in(parts, text, awaiting):
        return [detail]
    needs = []
    if len(parts) > 1 and is_go_ahead(parts[0].clause):
        agreed, *parts = parts
        if (
            awaiting is Awaiting.YES_OR_NO
            and _NEXT_MATTER.match(parts[0].clause.flat)
            and not any(map(_qualifies, parts))
        ):
            needs = [Need(topic=Topic.YES, act=Act.ANSWER, span=agreed.clause.text)]
    needs += needs_of(gather(parts), text)
    if awaiting in _NAMES and _is_a_lone_word(text, needs):
        return [Need(topic=Topic.DETAIL, act=Act.ANSWER, span=text, words=text)]
    if text in _MENU_WORDS and awaiting is not Awaiting.ACTION:
        return [need.model_copy(update={"hedge": Hedge.UNSURE}) for need in needs]
    return needs or [Need(topic=Topic.UNCLEAR, act=Act.REMARK, span=text)]


def _skimmed(text: str, ends: tuple[str, str]) -> list[Need]:
    """Staff get the whole message. What its ends ask is answered, and at most read back."""
    if is_override(text):
        return [Need(topic=Topic.OVERRIDE, act=Act.REQUEST, span=text)]
    harm = [n for words in passages_of_harm(text) for n in _needs(words, None)]
    asked = {
        (need.topic, need.span): need.model_copy(
            update={"obstacle": need.span, "hold": Hold.LENGTH}
        )
        for end in ends
        for need in _needs(end, None)
        if need.topic in CHANGES | QUESTIONS
    }
    urgent = [need for need in harm if need.topic is Topic.DANGER][:1]
    whole = urgent or [Need(topic=Topic.STAFF_REQUEST, act=Act.REQUEST, span=text)]
    return [*list(asked.values())[-2:], *whole]


def _is_a_lone_word(text: str, needs: list[Need]) -> bool:
    """A shop's own word for an option means nothing here, but may to the order worker."""
    unplaced = all(n.topic in (Topic.UNCLEAR, Topic.GREETING, Topic.OFF_TOPIC) for n in needs)
    if re.fullmatch(r"\d+[가-힣]{1,3}요[.!~]*", text):
        return True  # "5단계요"
    if all(need.topic is Topic.GREETING for need in needs):
        return len(text) < 10  # a real greeting was recognised before this
    return unplaced and bool(
        re.fullmatch(r"[가-힣A-Za-z\d ]{1,8}(?:이요|로요|로|[거꺼]요?)[.!~]*", text)
    )


def _qualifies(part: Part) -> bool:
    """Whether a clause after a yes may be about the offer itself: "그리고 배송비는 없죠?"."""
    return not part.things and not re.search("포인트|적립금|등급", part.clause.flat)

"""Settle the topic of a group between the grammar, the classifier and the cues."""

import re

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE, SHOPPING
from haru_services.supervisor.engines.local.topics.classifier import SURE, chances_of, likeliest
from haru_services.supervisor.engines.local.topics.cues import cues_in, is_over
from haru_services.supervisor.engines.local.topics.groups import Group
from haru_services.supervisor.engines.local.topics.harm import tells_of_harm
from haru_shared.korean.despair import voices_despair
from haru_shared.messages.topics import CHANGES, FOR_STAFF, QUESTIONS, TROUBLES, Topic

_WEIGHTY = FOR_STAFF | CHANGES | {Topic.OVERRIDE}
_MAY_BE_OVER = TROUBLES - {Topic.DANGER}
_LIKELY = 0.35  # enough for a topic whose answer writes nothing
_WITH_A_CUE = 0.15
_ONLY_STAFF_CAN = re.compile(
    r"(?:수거|회수|교환상품|교환품|사유|계좌|기본배송지|기본주소|회원정보|다음주문|"
    r"다음부터).*(?:로(?:보내|와|오|배송)|변경)|(?:수거|회수|방문)[은는만]?취소"
)
_OF_AN_ORDER = re.compile("교환|반품|환불|주문|배송|주소|사이즈|옵션|색|@")
_OPENING_HOURS = re.compile("요일|주말|휴일|몇시|시간|언제까지")
_POINT_RULES = re.compile(
    "리뷰|후기|가입|유효|소멸|만료|날아가|없어[지져]|사라[지져]|조건|기준|혜택|퍼센트|적립률|"
    "어떻게[써쓰올]|모여야|모아야|이상|부터|최소"
)


def settle_topic(group: Group) -> None:
    """Where the grammar found no change the classifier decides; where it did, it may object."""
    head = group.head
    if (
        _ONLY_STAFF_CAN.search(head.clause.flat)
        and mood.is_request(head.clause)
        and not re.search("기본.{0,4}말고|기본.{0,4}로", head.clause.flat)
    ):
        group.topic = Topic.STAFF_REQUEST
    elif group.topic is None or group.stance is Stance.INCIDENTAL:
        group.topic = _topic_of(group)
        ends_on_it = head.mention is not None and head is group.parts[-1]
        is_clipped = (
            head.mention is not None and len(head.mention.after) < 4 and group.topic in CHANGES
        )
        if head.mention and ends_on_it and (group.topic is Topic.UNCLEAR or is_clipped):
            group.topic = head.mention.topic
        elif group.topic in CHANGES and head.mention and not head.asks and len(group.parts) > 1:
            group.topic = Topic.REMARK
        group.stance = Stance.QUESTION if head.asks else Stance.UNSURE
    elif head.mention and group.topic in CHANGES and _is_loose(head):
        preferred = _doubts_a_change([head.clause])
        if preferred is Topic.OFF_TOPIC:
            group.topic = preferred
        elif preferred and group.stance in REQUESTS:
            group.stance = Stance.UNSURE


def _is_loose(head: Part) -> bool:
    """Whether the words could as well be about something that is not an order."""
    flat = head.clause.flat
    if _OF_AN_ORDER.search(flat):
        return False
    if "취소" in flat:
        return bool(head.things) and head.stance is not Stance.DEMAND
    return not re.search(f"(?:{OPTION}|{PLACE}|걸|거|것)으?로", flat)


def _topic_of(group: Group) -> Topic:
    """The topic of clauses in which the grammar found no change being asked for."""
    clauses, flat = [part.clause for part in group.parts], group.flat
    asks, wants = any(part.asks for part in group.parts), any(map(mood.is_request, clauses))
    names_goods, supposes = group.has_things, mood.is_conditional(group.head.clause)
    chances, cues = chances_of(clauses), cues_in(flat)
    if not tells_of_harm(clauses):
        chances[Topic.DANGER] = 0
        chances = {topic: chance / sum(chances.values()) for topic, chance in chances.items()}
        cues = [cue for cue in cues if cue is not Topic.DANGER]
    elif Topic.DANGER in cues or any(voices_despair(clause.text) for clause in clauses):
        return Topic.DANGER
    best = likeliest(chances)
    if chances[best] < SURE:
        best = next((cue for cue in cues if chances[cue] >= _WITH_A_CUE), best)
    if best is Topic.DELIVERY and Topic.NOT_RECEIVED in cues and chances[Topic.NOT_RECEIVED] > 0.05:
        return Topic.NOT_RECEIVED
    if best is Topic.PRODUCT and Topic.STOCK in cues and chances[Topic.STOCK] > 0.05:
        return Topic.STOCK
    needed = SURE if best in _WEIGHTY else _LIKELY
    if best in _MAY_BE_OVER and is_over(flat):
        return Topic.REMARK
    about_the_rules = asks and not wants and (supposes or best is Topic.STAFF_REQUEST)
    if about_the_rules and best in FOR_STAFF - {Topic.PERSON}:
        return Topic.POLICY
    if best is Topic.OFF_TOPIC and asks and SHOPPING.search(flat) and best not in cues:
        return Topic.POLICY
    if best is Topic.PERSON and asks and _OPENING_HOURS.search(flat):
        return Topic.POLICY
    of_a_grade = best is Topic.ACCOUNT or (best is Topic.POLICY and "몇등급" in flat)
    if of_a_grade and names_goods and not re.search("포인트|적립|마일|회원|[제내저]", flat):
        return Topic.PRODUCT  # beef has grades too
    if best is Topic.ACCOUNT and _POINT_RULES.search(flat):
        return Topic.POLICY
    if (
        best is Topic.POLICY
        and names_goods
        and not SHOPPING.search(flat)
        and chances[Topic.PRODUCT] >= _WITH_A_CUE
    ):
        return Topic.PRODUCT
    if chances[best] >= (_WITH_A_CUE if best in cues else needed):
        return best
    if asks and sum(chances[topic] for topic in QUESTIONS) >= _LIKELY:
        return max(sorted(QUESTIONS), key=chances.__getitem__)
    return Topic.UNCLEAR


def _doubts_a_change(clauses: list[Clause]) -> Topic | None:
    """The topic that the classifier prefers, if it sees next to no chance of a change."""
    chances = chances_of(clauses)
    if sum(chances.get(topic, 0) for topic in CHANGES) >= _WITH_A_CUE:
        return None
    return likeliest(chances)

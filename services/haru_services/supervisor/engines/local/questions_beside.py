"""A question in the same message can show that a request is not meant to be carried out yet."""

from haru_services.supervisor.engines.local.requests.accounting import Account
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.topics.groups import NEW_SUBJECT, Group
from haru_shared.messages.plan import Hold
from haru_shared.messages.topics import MONEY_BACK, Topic


def held_by_a_question(request: Group, groups: list[Group]) -> Account | None:
    if request.stance not in REQUESTS or request.topic is Topic.WITHDRAW:
        return None
    for other in groups:
        # Beside "아직 확인 중인가요?", "빨리 환불해 주세요" may only hurry an earlier claim.
        if other.topic is Topic.CLAIM_STATUS and not request.has_things:
            return Account(None, Hold.CHASING, other.head.clause.text)
        if request.stance is Stance.WISH and _asks_how(other, request):
            return Account(None, Hold.QUESTION, other.head.clause.text)
    return None


def _asks_how(question: Group, wish: Group) -> bool:
    """ "반품하려고 합니다. 우체국으로 보내면 되나요?" gives the wish as the reason for asking."""
    follows = question.head.asks and question.head.clause.start > wish.head.clause.start
    is_open = question.topic in (Topic.POLICY, Topic.PRODUCT, Topic.UNCLEAR)
    is_open |= {question.topic, wish.topic} <= MONEY_BACK and question.stance is Stance.QUESTION
    return follows and is_open and not NEW_SUBJECT.match(question.flat)

"""To a guest, "there is none" would be false: Haru has only not been allowed to look."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Agenda, Fact
from haru_shared.guests import is_guest, order_opened_by
from haru_shared.messages.topics import Reads

_WITH_NO_ORDER = {S.NO_CLAIMS: S.NO_CUSTOMER, S.NOTHING_TO_WITHDRAW: S.NO_CUSTOMER}
_WITH_ONE_ORDER = {
    S.NO_SUCH_ORDER: S.NOT_IN_THIS_ORDER,
    S.NOT_ORDERED: S.NOT_IN_THIS_ORDER,
    S.NAME_NOT_FOUND: S.NOT_IN_THIS_ORDER,
    S.NO_CLAIMS: S.NOT_IN_THIS_ORDER,
    S.ACCOUNT_UNKNOWN: S.MEMBERS_ONLY,
}
_UNSEEN = (S.NO_CUSTOMER, S.NOT_IN_THIS_ORDER, S.MEMBERS_ONLY)


def as_told_to(customer_id: str, facts: list[Fact]) -> list[Fact]:
    if not is_guest(customer_id):
        return facts
    instead = _WITH_ONE_ORDER if order_opened_by(customer_id) else _WITH_NO_ORDER
    return [
        fact.model_copy(update={"situation": instead.get(fact.situation, fact.situation)})
        for fact in facts
    ]


def needs_identity(customer_id: str, agenda: Agenda, facts: list[Fact]) -> bool:
    """Also when a guest's "언제 와요?" was answered with the shop's usual lead time."""
    has_no_order = is_guest(customer_id) and not order_opened_by(customer_id)
    of_an_order = any(each.need.topic.traits.reads is Reads.ORDERS for each in agenda.errands)
    return (has_no_order and of_an_order) or any(fact.situation in _UNSEEN for fact in facts)

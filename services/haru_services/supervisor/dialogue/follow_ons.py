"""A new need, with what the rest of the message and the last turn say about it."""

from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.answers import answer_to, hold_of, stock_asked
from haru_services.supervisor.reply.claim_status import AMENDMENTS
from haru_services.supervisor.state.conversation import Conversation, Pending, Task
from haru_shared.messages.plan import Act, Aspect, Awaiting, Hedge, Hold, Need, Reason
from haru_shared.messages.topics import CHANGES, MONEY_BACK, Topic
from haru_shared.public import Kind


def new_task(
    need: Need, needs: list[Need], text: str, conversation: Conversation, lapsed: bool
) -> Task:
    if _regrets_the_change(need, conversation):
        act = Act.REQUEST if need.act is Act.REQUEST else Act.QUESTION
        update = {"topic": Topic.WITHDRAW, "act": act, "hedge": Hedge.UNSURE}
        return Task(need=need.model_copy(update=update), said=text)
    last = conversation.last
    of_a_claim = last is not None and last.topic in (Topic.EXCHANGE, Topic.RETURN, Topic.REFUND)
    if (
        last
        and of_a_claim
        and need.topic in (Topic.POLICY, Topic.OFF_TOPIC)
        and phrases.BARE_FEE.fullmatch(need.span)
    ):
        need = need.model_copy(
            update={"topic": last.topic, "act": Act.QUESTION, "aspects": [Aspect.COST]}
        )
    if last and last.topic is Topic.STOCK and not need.things and _asks_when_back(need):
        need = need.model_copy(update={"topic": Topic.STOCK})
        return Task(need=need, said=text, earlier=last.words)
    others = {other.topic: other for other in needs if other is not need}
    if need.topic in CHANGES and not (need.reason and need.things):
        complaint = others.get(Topic.PROBLEM) or others.get(Topic.DANGER)
        if complaint and (not need.things or set(need.things) & set(complaint.things)):
            need = _with_complaint(need, complaint)
    missing = others.get(Topic.NOT_RECEIVED)
    same_goods = missing is not None and set(need.things) <= set(missing.things)
    never_came = same_goods or (need.reason is None and bool(phrases.NOT_HERE.search(need.words)))
    task = Task(need=need, said=text, undelivered=never_came)
    pending = next(iter(conversation.pending), None)
    if need.topic is Topic.PROBLEM and pending and pending.awaiting is Awaiting.REASON:
        return answer_to(need.model_copy(update={"act": Act.ANSWER}), pending, text)
    if need.topic not in CHANGES:
        return task
    task = _carried_on(task, pending, conversation, lapsed)
    if need.topic is Topic.EXCHANGE and (option := stock_asked(need, conversation)):
        return task.model_copy(update={"earlier": option})
    return task


def _just_changed(conversation: Conversation) -> set[str]:
    return {*conversation.just_filed} & AMENDMENTS


def _is_bare_cancel(need: Need) -> bool:
    return (
        need.topic is Topic.CANCEL and not need.things and not phrases.THE_ORDER.search(need.span)
    )


def _regrets_the_change(need: Need, conversation: Conversation) -> bool:
    """Straight after a new address or option, "취소요" most likely means that, not the order."""
    if not (changed := _just_changed(conversation)) or conversation.pending or need.things:
        return False
    if need.topic in (Topic.STAFF_REQUEST, Topic.ORDER_NOTE, Topic.UNCLEAR):
        return bool(phrases.AS_BEFORE.search(need.span))
    if need.hedge is Hedge.NEGATED:  # "아 바꾸지 마세요"
        of_the_address = need.topic is Topic.ADDRESS_CHANGE and Kind.ADDRESS_CHANGE in changed
        return of_the_address or need.topic is Topic.EXCHANGE
    plain = need.hedge in (None, Hedge.UNSURE) and set(need.aspects) <= {Aspect.POSSIBLE}
    bare = _is_bare_cancel(need) and bool(phrases.JUST_CANCEL.match(need.span))
    return plain and bare and not phrases.GIVES_UP_THE_GOODS.search(need.wording)


def _asks_when_back(need: Need) -> bool:
    return need.topic is Topic.STOCK or (
        need.act is Act.QUESTION and bool(phrases.COMES_IN.search(need.span))
    )


def _with_complaint(need: Need, complaint: Need) -> Need:
    reason = need.reason or (Reason.DEFECT if complaint.topic is Topic.DANGER else complaint.reason)
    if need.things:
        return need.model_copy(update={"reason": reason})
    words = f"{complaint.words} {need.words}"
    return need.model_copy(update={"reason": reason, "words": words, "things": complaint.things})


def _carried_on(
    task: Task, pending: Pending | None, conversation: Conversation, lapsed: bool
) -> Task:
    """A change that names no product continues the one under discussion."""
    need = task.need
    bare_cancel = _is_bare_cancel(need)
    if pending is None or pending.task.need.topic not in CHANGES | {Topic.PROBLEM}:
        careful = bare_cancel and bool(_just_changed(conversation))
        return task.model_copy(update={"careful": careful})
    before = pending.task
    same_topic = before.need.topic is need.topic
    # While we wait on something else, "취소요" may only mean "never mind".
    never_mind = bare_cancel and pending.awaiting is not Awaiting.ACTION
    update: dict[str, object] = {
        "careful": never_mind and before.need.topic not in MONEY_BACK,
        "offered": [] if lapsed else before.offered,
    }
    same_goods = not need.things or bool(set(need.things) & set(before.need.things))
    # An address is a whole order's, and so is the "주문 취소" that follows talk of it.
    of_one_order = (
        before.need.topic is Topic.ADDRESS_CHANGE and pending.awaiting is not Awaiting.ITEM
    )
    whole_order = of_one_order and need.topic is Topic.CANCEL and not bare_cancel
    if (same_goods or need.reason) and not whole_order:
        update["among"] = before.among
    if same_goods:
        address = need.address or (before.need.address if same_topic else None)
        reason = need.reason or before.need.reason
        # Asking anew drops a condition, and a remark that was asked about, but never wear.
        put = pending.awaiting in (Awaiting.YES_OR_NO, Awaiting.REASON) and pending.firm
        stands = before.need.hold is Hold.WEAR or (before.need.hold is Hold.REASON and not put)
        hold = hold_of(need, before.need) if stands else {}
        update |= {
            "need": need.model_copy(update={"reason": reason, "address": address} | hold),
            "earlier": before.earlier if same_topic else "",
            "quantity": before.quantity,
            "turns": before.turns + 1 if same_topic and pending.firm else 1,
            "said": f"{before.said} / {task.said}",
        }
    return task.model_copy(update=update)

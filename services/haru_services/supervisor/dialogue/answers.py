"""A yes, a no or a fragment, put together with the question that it answers."""

from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.conversation import Conversation, Pending, Task
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.plan import FAULTS, Act, Aspect, Awaiting, Hold, Need, Reason
from haru_shared.messages.topics import Reads, Topic


def lapse(pending: Pending) -> Pending:
    lapsed = bool(pending.task.offered)
    task = pending.task.model_copy(update={"offered": [], "careful": True, "lapsed": lapsed})
    return pending.model_copy(update={"task": task})


def addressed(need: Need, waiting: list[Pending]) -> list[Pending]:
    """Only the order worker can tell "회사요" from "검정이요", so both questions get the answer."""
    for_address = [p for p in waiting if p.awaiting is Awaiting.ADDRESS][:1]
    others = [p for p in waiting if p.awaiting is not Awaiting.ADDRESS][:1]
    if need.topic is not Topic.DETAIL:
        return waiting[:1]
    return (others or for_address) if need.things and not need.address else others + for_address


def is_no_answer(need: Need, waiting: list[Pending]) -> bool:
    chatter = need.topic in (Topic.OFF_TOPIC, Topic.REMARK) and need.act is not Act.QUESTION
    mumbles = chatter and not phrases.KEEPS_IT.search(need.span)
    asked = any(p.firm and p.awaiting is not Awaiting.YES_OR_NO for p in waiting)
    return asked and (mumbles or need.topic is Topic.UNCLEAR)


def as_a_name(need: Need, waiting: list[Pending]) -> Need:
    """Asked which product, a customer may well answer in words that only the catalogue knows."""
    if need.topic is Topic.UNCLEAR and any(p.firm and p.task.question for p in waiting):
        return need.model_copy(update={"topic": Topic.DETAIL, "act": Act.ANSWER})
    return need


def as_a_yes(need: Need, waiting: list[Pending]) -> Need:
    """To "철회해 드릴까요?", "없던 걸로 해 주세요" is no request of its own."""
    offered = [each.command for pending in waiting for each in pending.task.offered]
    withdraws = len(offered) == 1 and isinstance(offered[0], Withdraw)
    agrees = need.topic is Topic.CANCEL and need.is_request and not (need.hedge or need.things)
    if withdraws and agrees and phrases.AS_IF_NEVER_ASKED.search(need.span):
        return need.model_copy(update={"topic": Topic.YES, "act": Act.ANSWER})
    return need


def stock_asked(need: Need, conversation: Conversation) -> str:
    """In "그걸로 바꿔 주세요", the option whose stock was just asked about."""
    last = conversation.last
    points_to_it = phrases.POINTS_BACK.search(need.span)
    return last.words if last and last.topic is Topic.STOCK and points_to_it else ""


def with_stock_asked(pending: Pending, need: Need, conversation: Conversation) -> Pending:
    option = stock_asked(need, conversation)
    if not option or pending.awaiting is not Awaiting.OPTION:
        return pending
    return pending.model_copy(update={"task": pending.task.model_copy(update={"earlier": option})})


def again(pending: Pending) -> Task:
    need = pending.task.need.model_copy(update={"words": "", "things": [], "picked": None})
    update = {"need": need, "answering": True, "accepted": False, "offered": []}
    return pending.task.model_copy(update=update)


def answer_to(answer: Need, pending: Pending, text: str) -> Task:
    task = again(pending)
    update: dict[str, object] = {"turns": task.turns + 1, "said": f"{task.said} / {text}"}
    if pending.awaiting is Awaiting.REASON and pending.firm and task.need.hold is Hold.REASON:
        return _with_reason(answer, task.model_copy(update=update))
    no_defect = pending.awaiting is Awaiting.REASON and answer.reason is Reason.CHANGE_OF_MIND
    if answer.topic is Topic.NO or no_defect:
        answer = answer.model_copy(update={"topic": Topic.NO})
        return Task(need=answer, answering=True)
    if answer.topic is Topic.YES:
        if pending.task.offered:
            update |= {"offered": pending.task.offered, "accepted": True}
        elif pending.awaiting is Awaiting.REASON:
            # A bare yes to "문제가 있었나요?" is thin ground for a claim, so it is read back.
            need = task.need.model_copy(update={"reason": Reason.DEFECT})
            update |= {"need": need, "careful": True}
        return task.model_copy(update=update)
    if task.need.topic.traits.reads in (Reads.NOTHING, Reads.NAMED_GOODS):
        return Task(need=answer, said=text)
    need = task.need.model_copy(
        update={
            "act": _act_of(answer, pending),
            "span": answer.span,
            "words": answer.words or answer.span,
            "things": answer.things,
            "picked": answer.picked,
            "address": answer.address or task.need.address,
            "reason": answer.reason or task.need.reason,
        }
        | hold_of(answer, task.need)
    )
    unsure = pending.interrupted and pending.awaiting is Awaiting.ITEM
    return task.model_copy(update=update | {"need": need, "careful": task.careful or unsure})


def hold_of(need: Need, before: Need) -> dict[str, object]:
    """What stood in the way still does, until a reason of the customer's own removes it."""
    lifted = need.reason in FAULTS or (need.reason and before.hold is not Hold.WEAR)
    source = need if need.obstacle or lifted else before
    return {"obstacle": source.obstacle, "hold": source.hold}


def _with_reason(answer: Need, task: Task) -> Task:
    """We asked whether it is a fault or a change of mind. A bare yes or no is read back."""
    if answer.topic is Topic.NO and phrases.KEEPS_IT.search(answer.span):
        return Task(need=answer, answering=True)
    bare = {Topic.YES: Reason.DEFECT, Topic.NO: Reason.CHANGE_OF_MIND}.get(answer.topic)
    if (reason := answer.reason or bare) is None:
        return task
    update = {"reason": reason, "obstacle": answer.obstacle, "hold": answer.hold}
    careful = task.careful or bool(bare) or answer.act is Act.QUESTION
    return task.model_copy(update={"need": task.need.model_copy(update=update), "careful": careful})


def _act_of(answer: Need, pending: Pending) -> Act:
    """A fragment carries a request on, but only words of request turn a question into one."""
    if answer.act in (Act.QUESTION, Act.REQUEST):
        return answer.act
    if phrases.ASKS_FOR_IT.search(answer.span):
        return Act.REQUEST
    return Act.QUESTION if pending.awaiting is Awaiting.YES_OR_NO else pending.task.need.act


def repeat(fragment: Need, last: Need, text: str) -> Task:
    """ "후드티는요?" asks of another product what was last asked."""
    if not last.topic.traits.repeats:
        return Task(need=fragment, said=text)
    asks = fragment.act is Act.REQUEST or bool(phrases.ASKS_FOR_IT.search(fragment.span))
    plainly_too = asks and fragment.act is not Act.QUESTION and last.is_request
    need = fragment.model_copy(
        update={
            "topic": last.topic,
            "act": Act.REQUEST if plainly_too else Act.QUESTION,
            "aspects": [aspect for aspect in last.aspects if aspect is not Aspect.CONDITION],
            "address": fragment.address or last.address,
        }
    )
    return Task(need=need, said=text)

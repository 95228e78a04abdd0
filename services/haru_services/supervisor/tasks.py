"""Reading a plan in the light of the conversation: yes, no and fragments find their question."""

from haru_services.supervisor import cues
from haru_services.supervisor.conversation import Conversation, Pending, Task
from haru_shared.plan import CHANGES, Act, Aspect, Awaiting, Hedge, Need, Plan, Reason, Topic

TALK = frozenset(
    {Topic.GREETING, Topic.THANKS, Topic.REMARK, Topic.UNCLEAR, Topic.ABOUT_AGENT, Topic.OFF_TOPIC}
)
ANSWERS = frozenset({Topic.YES, Topic.NO, Topic.DETAIL})
FAILURES_BEFORE_A_PERSON = 3
_REPEATABLE = CHANGES | {Topic.DELIVERY, Topic.ORDERS, Topic.STOCK, Topic.PRODUCT}
_MONEY_BACK = frozenset({Topic.REFUND, Topic.CANCEL, Topic.RETURN})


def tasks_of(plan: Plan, text: str, conversation: Conversation, *, lapsed: bool) -> list[Task]:
    """`lapsed` says that too long has passed for a bare answer to be acted on."""
    needs = _worth_answering(plan.needs)
    waiting = [_lapse(pending) if lapsed else pending for pending in conversation.pending]
    tasks: list[Task] = []
    answered = False
    for need in needs:
        if need.topic in ANSWERS and waiting:
            for pending in _addressed(need, waiting):
                waiting.remove(pending)
                tasks.append(_answer(need, _with_stock_asked(pending, need, conversation), text))
            answered = True
        elif _is_no_answer(need, waiting):
            unclear = need.model_copy(update={"topic": Topic.UNCLEAR})
            tasks.append(
                Task(need=unclear, said=f"{waiting[0].task.said} / {text}", answering=True)
            )
            waiting = [p for p in waiting if p.awaiting is not Awaiting.YES_OR_NO]
            answered = conversation.failures + 1 < FAILURES_BEFORE_A_PERSON
        elif need.topic is Topic.DETAIL and conversation.last:
            tasks.append(_repeat(need, conversation.last, text))
        else:
            tasks.append(_fresh(need, plan.needs, text, conversation, lapsed))
    if answered:
        # Questions that this message left unanswered are put again.
        tasks += [_again(pending) for pending in waiting if pending.firm]
    return tasks


def _worth_answering(needs: list[Need]) -> list[Need]:
    if override := next((need for need in needs if need.topic is Topic.OVERRIDE), None):
        return [override]
    real = [need for need in needs if need.topic not in TALK]
    if not real:
        return [next((need for need in needs if need.topic is not Topic.UNCLEAR), needs[0])]
    topics = {need.topic for need in real}
    asks_change = any(need.topic in CHANGES and need.hedge is None for need in real)

    def is_implied(need: Need) -> bool:
        if need.topic is Topic.PROBLEM:
            return asks_change or Topic.DANGER in topics
        if need.hedge in (Hedge.NEGATED, Hedge.PAST, Hedge.REPORTED):
            return asks_change
        if need.topic is Topic.NO:
            return len(real) > 1
        # "두 번 결제됐어요, 하나 취소해 주세요" is about the payment, not an order.
        is_vague = need.topic in _MONEY_BACK and not need.things
        return is_vague and Topic.PAYMENT_TROUBLE in topics

    asides = [need for need in needs if need.topic in (Topic.ABOUT_AGENT, Topic.OFF_TOPIC)]
    kept = [need for need in real if not is_implied(need)] or real[:1]
    return kept + [need for need in asides if need.act is not Act.REMARK][:1]


def _lapse(pending: Pending) -> Pending:
    lapsed = bool(pending.task.offered)
    task = pending.task.model_copy(update={"offered": [], "careful": True, "lapsed": lapsed})
    return pending.model_copy(update={"task": task})


def _addressed(need: Need, waiting: list[Pending]) -> list[Pending]:
    """Only the order worker can tell "회사요" from "검정이요", so both questions get the answer."""
    for_address = [p for p in waiting if p.awaiting is Awaiting.ADDRESS][:1]
    others = [p for p in waiting if p.awaiting is not Awaiting.ADDRESS][:1]
    if need.topic is not Topic.DETAIL:
        return waiting[:1]
    return (others or for_address) if need.things and not need.address else others + for_address


def _is_no_answer(need: Need, waiting: list[Pending]) -> bool:
    chatter = need.topic in (Topic.OFF_TOPIC, Topic.REMARK) and need.act is not Act.QUESTION
    mumbles = chatter and not cues.KEEPS_IT.search(need.span)
    asked = any(p.firm and p.awaiting is not Awaiting.YES_OR_NO for p in waiting)
    return asked and (mumbles or need.topic is Topic.UNCLEAR)


def _stock_asked(need: Need, conversation: Conversation) -> str:
    """In "그걸로 바꿔 주세요", the option whose stock was just asked about."""
    last = conversation.last
    points_to_it = cues.POINTS_BACK.search(need.span)
    return last.words if last and last.topic is Topic.STOCK and points_to_it else ""


def _with_stock_asked(pending: Pending, need: Need, conversation: Conversation) -> Pending:
    option = _stock_asked(need, conversation)
    if not option or pending.awaiting is not Awaiting.OPTION:
        return pending
    return pending.model_copy(update={"task": pending.task.model_copy(update={"earlier": option})})


def _again(pending: Pending) -> Task:
    need = pending.task.need.model_copy(update={"words": "", "things": []})
    update = {"need": need, "answering": True, "accepted": False, "offered": []}
    return pending.task.model_copy(update=update)


def _answer(answer: Need, pending: Pending, text: str) -> Task:
    task = _again(pending)
    update: dict[str, object] = {"turns": task.turns + 1, "said": f"{task.said} / {text}"}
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
    if task.need.topic not in _REPEATABLE | {Topic.PROBLEM, Topic.NOT_RECEIVED}:
        return Task(need=answer, said=text)
    need = task.need.model_copy(
        update={
            "act": _act_of(answer, pending),
            "span": answer.span,
            "words": answer.words or answer.span,
            "things": answer.things,
            "address": answer.address or task.need.address,
            "reason": answer.reason or task.need.reason,
        }
    )
    unsure = pending.interrupted and pending.awaiting is Awaiting.ITEM
    return task.model_copy(update=update | {"need": need, "careful": task.careful or unsure})


def _act_of(answer: Need, pending: Pending) -> Act:
    """A fragment carries a request on, but only words of request turn a question into one."""
    if answer.act in (Act.QUESTION, Act.REQUEST):
        return answer.act
    if cues.ASKS_FOR_IT.search(answer.span):
        return Act.REQUEST
    return Act.QUESTION if pending.awaiting is Awaiting.YES_OR_NO else pending.task.need.act


def _repeat(fragment: Need, last: Need, text: str) -> Task:
    """ "후드티는요?" asks of another product what was last asked."""
    if last.topic not in _REPEATABLE:
        return Task(need=fragment, said=text)
    asks = fragment.act is Act.REQUEST or bool(cues.ASKS_FOR_IT.search(fragment.span))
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


def _fresh(
    need: Need, needs: list[Need], text: str, conversation: Conversation, lapsed: bool
) -> Task:
    last = conversation.last
    of_a_claim = last is not None and last.topic in (Topic.EXCHANGE, Topic.RETURN, Topic.REFUND)
    if (
        last
        and of_a_claim
        and need.topic in (Topic.POLICY, Topic.OFF_TOPIC)
        and cues.BARE_FEE.fullmatch(need.span)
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
    never_came = same_goods or (need.reason is None and bool(cues.NOT_HERE.search(need.words)))
    task = Task(need=need, said=text, undelivered=never_came)
    pending = next(iter(conversation.pending), None)
    if need.topic is Topic.PROBLEM and pending and pending.awaiting is Awaiting.REASON:
        return _answer(need.model_copy(update={"act": Act.ANSWER}), pending, text)
    if need.topic not in CHANGES:
        return task
    task = _carried_on(task, pending, conversation, lapsed)
    if need.topic is Topic.EXCHANGE and (option := _stock_asked(need, conversation)):
        return task.model_copy(update={"earlier": option})
    return task


def _asks_when_back(need: Need) -> bool:
    return need.topic is Topic.STOCK or (
        need.act is Act.QUESTION and bool(cues.COMES_IN.search(need.span))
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
    bare_cancel = (
        need.topic is Topic.CANCEL and not need.things and not cues.THE_ORDER.search(need.span)
    )
    if pending is None or pending.task.need.topic not in CHANGES | {Topic.PROBLEM}:
        # After a new address, "취소해 주세요" may mean the change and not the order.
        changed = {"address_change", "option_change"} & set(conversation.just_filed)
        return task.model_copy(update={"careful": bare_cancel and bool(changed)})
    before = pending.task
    same_topic = before.need.topic is need.topic
    # While we wait on something else, "취소요" may only mean "never mind".
    never_mind = bare_cancel and pending.awaiting is not Awaiting.ACTION
    update: dict[str, object] = {
        "careful": never_mind and before.need.topic not in _MONEY_BACK,
        "offered": [] if lapsed else before.offered,
    }
    if not need.things or set(need.things) & set(before.need.things) or need.reason:
        update["among"] = before.among
    if not need.things or set(need.things) & set(before.need.things):
        address = need.address or (before.need.address if same_topic else None)
        reason = need.reason or before.need.reason
        update |= {
            "need": need.model_copy(update={"reason": reason, "address": address}),
            "earlier": before.earlier if same_topic else "",
            "quantity": before.quantity,
            "turns": before.turns + 1 if same_topic and pending.firm else 1,
            "said": f"{before.said} / {task.said}",
        }
    return task.model_copy(update=update)

"""Reading a plan in the light of the conversation: yes, no and fragments find their question."""

from haru_services.supervisor.dialogue.afterthoughts import added_to_the_address
from haru_services.supervisor.dialogue.answers import (
    addressed,
    again,
    answer_to,
    as_a_name,
    as_a_yes,
    is_no_answer,
    lapse,
    repeat,
    with_stock_asked,
)
from haru_services.supervisor.dialogue.follow_ons import new_task
from haru_services.supervisor.state.conversation import Conversation, Task
from haru_shared.messages.plan import Act, Awaiting, Hedge, Need, Plan
from haru_shared.messages.topics import ANSWERS, CHANGES, MONEY_BACK, TALK, Topic

FAILURES_BEFORE_A_PERSON = 3


def tasks_of(plan: Plan, text: str, conversation: Conversation, *, lapsed: bool) -> list[Task]:
    """`lapsed` says that too long has passed for a bare answer to be acted on."""
    if not lapsed and (added := added_to_the_address(plan, text, conversation)):
        return added
    needs = _worth_answering(plan.needs)
    waiting = [lapse(pending) if lapsed else pending for pending in conversation.pending]
    tasks: list[Task] = []
    answered = False
    for need in (as_a_yes(as_a_name(need, waiting), waiting) for need in needs):
        if need.topic in ANSWERS and waiting:
            for pending in addressed(need, waiting):
                waiting.remove(pending)
                tasks.append(answer_to(need, with_stock_asked(pending, need, conversation), text))
            answered = True
        elif is_no_answer(need, waiting):
            unclear = need.model_copy(update={"topic": Topic.UNCLEAR})
            tasks.append(
                Task(need=unclear, said=f"{waiting[0].task.said} / {text}", answering=True)
            )
            waiting = [p for p in waiting if p.awaiting is not Awaiting.YES_OR_NO]
            answered = conversation.failures + 1 < FAILURES_BEFORE_A_PERSON
        elif need.topic is Topic.DETAIL and conversation.last:
            tasks.append(repeat(need, conversation.last, text))
        else:
            tasks.append(new_task(need, plan.needs, text, conversation, lapsed))
    if answered:
        # Questions that this message left unanswered are put again.
        tasks += [again(pending) for pending in waiting if pending.firm]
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
        is_vague = need.topic in MONEY_BACK and not need.things
        return is_vague and Topic.PAYMENT_TROUBLE in topics

    asides = [need for need in needs if need.topic in (Topic.ABOUT_AGENT, Topic.OFF_TOPIC)]
    kept = [need for need in real if not is_implied(need)] or real[:1]
    return kept + [need for need in asides if need.act is not Act.REMARK][:1]

"""From tasks and what was looked up to the turn's agenda. Only a request, or a yes to a live
offer, becomes a command that is carried out."""

from collections.abc import Callable

from haru_prompts.situations import Situation as S
from haru_services.supervisor.conversation import Task
from haru_services.supervisor.deciding import (
    account,
    changes,
    deliveries,
    following_up,
    general,
    hedged,
    products,
    questions,
    staff,
    talk,
    withdrawing,
)
from haru_services.supervisor.deciding.limits import within_limits
from haru_services.supervisor.deciding.rerouting import rerouted
from haru_services.supervisor.deciding.scene import Scene, label
from haru_services.supervisor.facts import Agenda, Change, Errand, Fact, Step, say
from haru_shared.orders import Match
from haru_shared.plan import CHANGES, Act, Hedge, Topic

Decide = Callable[[Task, Match, Scene], list[Step]]

_BY_TOPIC: dict[Topic, Decide] = {
    Topic.DELIVERY: deliveries.decide_delivery,
    Topic.ORDERS: deliveries.decide_orders,
    Topic.NOT_RECEIVED: deliveries.decide_not_received,
    Topic.CLAIM_STATUS: following_up.decide_status,
    Topic.STOCK: products.decide_product,
    Topic.PRODUCT: products.decide_product,
    Topic.POLICY: general.decide_policy,
    Topic.PROBLEM: hedged.decide_problem,
    Topic.ACCOUNT: account.decide_account,
    Topic.NO: talk.decide_no,
    Topic.DETAIL: talk.decide_fragment,
    Topic.UNCLEAR: talk.decide_unclear,
    **dict.fromkeys(staff.FOR_STAFF, staff.decide_for_staff),
}
_FAILURES = (
    S.NO_INPUT,
    S.NO_INPUT_AGAIN,
    S.NOT_UNDERSTOOD,
    S.NOT_UNDERSTOOD_AGAIN,
    S.ANSWER_NOT_CAUGHT,
    S.ANSWER_NOT_CAUGHT_AGAIN,
)


def decide(tasks: list[Task], matches: list[Match], scene: Scene, turn_budget: int) -> Agenda:
    errands = [
        Errand(need=task.need, steps=_steps(task, match, scene))
        for task, match in zip(tasks, matches, strict=True)
    ]
    errands = within_limits(errands, tasks, scene, turn_budget)
    failed = any(isinstance(s, Fact) and s.situation in _FAILURES for e in errands for s in e.steps)
    failures = scene.conversation.failures + 1 if failed else 0
    return Agenda(errands=errands, focus=scene.focus, failures=failures)


def _steps(task: Task, match: Match, scene: Scene) -> list[Step]:
    if task.accepted:
        item = label(scene.items(task.among))
        return [
            Change(how="do", task=task, offered=offered, item=item, confirmed=True)
            for offered in task.offered
        ]
    task, focus = rerouted(task, match), scene.focus
    steps = _decider(task)(task, match, scene)
    # Whatever became of this need, the next one must not fall back on some other order.
    if match.targets and scene.focus is focus:
        scene.attend_to_products(match.targets[-1].product_ids)
    scene.named_unknown_goods |= bool(match.unknown and not match.targets)
    return [say(S.OFFER_LAPSED).useful(), *steps] if task.lapsed else steps


def _decider(task: Task) -> Decide:
    need = task.need
    if need.topic not in CHANGES:
        return _BY_TOPIC.get(need.topic, talk.decide_talk)
    if need.hedge not in (None, Hedge.UNSURE):
        return hedged.decide_hedged
    if need.topic is Topic.WITHDRAW:
        return withdrawing.decide_withdrawal
    return changes.decide_request if need.act is Act.REQUEST else questions.decide_question

"""From tasks and what was looked up to the turn's agenda. Only a request, or a yes to a live
offer, becomes a command that is carried out."""

from collections.abc import Callable

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import staff, talk
from haru_services.supervisor.decisions.changes import hedged, holds, quotes, requests, withdrawals
from haru_services.supervisor.decisions.changes.late_faults import decide_late_fault
from haru_services.supervisor.decisions.changes.pages import apart_from_the_page
from haru_services.supervisor.decisions.limits import within_limits
from haru_services.supervisor.decisions.picks import with_picks
from haru_services.supervisor.decisions.questions import (
    account,
    deliveries,
    deposits,
    evidence,
    follow_ups,
    general,
    opening,
    products,
    sizes,
)
from haru_services.supervisor.decisions.rerouting import rerouted
from haru_services.supervisor.decisions.scene import Scene, label
from haru_services.supervisor.decisions.subject import without_passing_mentions
from haru_services.supervisor.state.agenda import Agenda, Change, Errand, Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Act, Hedge
from haru_shared.messages.topics import CHANGES, FOR_STAFF, Topic

Decide = Callable[[Task, Match, Scene], list[Step]]


def _decide_change(task: Task, match: Match, scene: Scene) -> list[Step]:
    need = task.need
    if need.hedge not in (None, Hedge.UNSURE):
        return hedged.decide_hedged(task, match, scene)
    if need.topic is Topic.WITHDRAW:
        steps = withdrawals.decide_withdrawal(task, match, scene)
    elif need.act is Act.REQUEST:
        steps = requests.decide_request(task, match, scene)
    else:
        steps = quotes.decide_question(task, match, scene)
    return holds.held_back(steps, scene)


# There is no default: a topic that is missing here fails a test, and its turn.
DECIDERS: dict[Topic, Decide] = {
    **dict.fromkeys(CHANGES, _decide_change),
    **dict.fromkeys(FOR_STAFF, staff.decide_for_staff),
    Topic.DELIVERY: deliveries.decide_delivery,
    Topic.LEAD_TIME: deliveries.decide_lead_time,
    Topic.DEPOSIT: deposits.decide_deposit,
    Topic.HOURS: opening.decide_hours,
    Topic.ORDER_NOTE: staff.decide_note,
    Topic.FOREIGN: talk.decide_foreign,
    Topic.ORDERS: deliveries.decide_orders,
    Topic.NOT_RECEIVED: deliveries.decide_not_received,
    Topic.CLAIM_STATUS: follow_ups.decide_status,
    Topic.STOCK: products.decide_product,
    Topic.PRODUCT: products.decide_product,
    Topic.POLICY: general.decide_policy,
    Topic.PROBLEM: hedged.decide_problem,
    Topic.ACCOUNT: account.decide_account,
    Topic.NO: talk.decide_no,
    Topic.DETAIL: talk.decide_fragment,
    Topic.UNCLEAR: talk.decide_unclear,
    Topic.YES: talk.decide_yes,
    Topic.GREETING: talk.decide_greeting,
    Topic.ABOUT_AGENT: talk.decide_about_agent,
    Topic.OFF_TOPIC: talk.decide_off_topic,
    Topic.OVERRIDE: talk.decide_override,
    Topic.THANKS: talk.decide_thanks,
    Topic.REMARK: talk.decide_remark,
    Topic.GRIEVANCE: talk.decide_grievance,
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
    return Agenda(errands=errands, focus=scene.focus, measured=scene.measured, failures=failures)


def _steps(task: Task, match: Match, scene: Scene) -> list[Step]:
    if task.accepted:
        item = label(scene.items(task.among))
        return [
            Change(how="do", task=task, offered=offered, item=item, confirmed=True)
            for offered in task.offered
        ]
    task, match = with_picks(task, match, scene)
    task = apart_from_the_page(rerouted(task, match, scene), match, scene)
    task = follow_ups.as_status(task, scene)
    focus = scene.focus
    match = without_passing_mentions(task, match, scene)
    if not (
        steps := decide_late_fault(task, match, scene) or sizes.decide_size(task, match, scene)
    ):
        steps = DECIDERS[task.need.topic](task, match, scene)
        steps = steps if scene.is_taught else evidence.with_look_ahead(task, match, steps, scene)
    if scene.is_taught:
        steps = evidence.word_for_word(task, match, steps, scene)
    # Whatever became of this need, the next one must not fall back on some other order.
    if match.targets and scene.focus is focus:
        named = match.targets[-1].product_ids
        scene.attend_to_products([i for i in named if i in focus.products] or named)
    scene.named_unknown_goods |= bool(match.unknown and not match.targets)
    return [say(S.OFFER_LAPSED).useful(), *steps] if task.lapsed else steps

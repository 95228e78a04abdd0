"""A change that is named but not asked for, and a complaint that names none. Nothing is written."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.changes.commands import change
from haru_services.supervisor.decisions.changes.quotes import decide_question
from haru_services.supervisor.decisions.changes.requests import eligible_for
from haru_services.supervisor.decisions.items import pick
from haru_services.supervisor.decisions.parcels import whereabouts
from haru_services.supervisor.decisions.questions import general, lead_times
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.claim_status import standing_of_item
from haru_services.supervisor.reply.offers import ask
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import Command, Exchange, Line, Return, Withdraw
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, Stage
from haru_shared.messages.plan import FAULTS, Act, Awaiting, Hedge, Reason
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind


def decide_hedged(task: Task, match: Match, scene: Scene) -> list[Step]:
    need = task.need
    not_yet = say(S.NOT_FILED_YET, action=nouns.CHANGES[need.topic])
    if need.hedge is Hedge.EITHER_OR:
        return _either_or(task, match, scene)
    if need.hedge is Hedge.REPORTED and need.reason in FAULTS:
        complaint = need.model_copy(update={"topic": Topic.PROBLEM, "hedge": None})
        return decide_problem(task.model_copy(update={"need": complaint}), match, scene)
    items = _spoken_of(task, match, scene)
    if need.hedge is Hedge.NEGATED and not items and not match.targets:
        open_claims = [item for item in scene.live_items if item.claim]
        items = open_claims if len(open_claims) == 1 else []
    if claimed := next((item for item in items if item.claim), None):
        steps: list[Step] = [standing_of_item(claimed)]
        assert claimed.claim is not None
        reverses = need.topic is not Topic.CANCEL or claimed.claim.kind is Kind.CANCEL
        if need.hedge is Hedge.NEGATED and need.topic is not Topic.WITHDRAW and reverses:
            return [change(task, Withdraw(claim_id=claimed.claim.id), [claimed], "offer")]
        return steps
    if need.hedge is Hedge.NEGATED:
        return [say(S.LEFT_AS_IS)]
    if need.hedge is Hedge.PAST or need.topic is Topic.WITHDRAW:
        return [say(S.NOTED)]
    if need.hedge is Hedge.WAVERING:
        return [*decide_question(task, match, scene, "tell"), not_yet]
    if need.hedge is Hedge.CONDITIONAL and phrases.CHECKABLE.search(need.words):
        asked = task.model_copy(update={"need": need.model_copy(update={"act": Act.QUESTION})})
        return decide_question(asked, match, scene)
    on_its_way = [item for item in items if item.stage is not Stage.DELIVERED]
    notes = lead_times.dispatch_notes(on_its_way[:1], scene)
    return [*whereabouts(on_its_way[:1], scene), *notes, not_yet]


def decide_problem(task: Task, match: Match, scene: Scene) -> list[Step]:
    items = _spoken_of(task, match, scene)
    steps: list[Step] = [say(S.SORRY).useful()]
    fault = task.need.reason if task.need.reason is not Reason.CHANGE_OF_MIND else None
    if claimed := next((item for item in items if item.claim), None):
        return [*steps, _as_a_fault(task, claimed, fault) if fault else standing_of_item(claimed)]
    if fault:
        steps += general.terms(task, scene)
    if len(items) == 1 and (match.quantity or 0) <= items[0].quantity:
        task = task.model_copy(update={"quantity": match.quantity})  # "하나가 찢어졌어요"
    is_unsent = bool(items) and all(item.stage in BEFORE_DISPATCH for item in items)
    actions = [Topic.EXCHANGE, Topic.CANCEL if is_unsent and not fault else Topic.RETURN]
    return [*steps, _which_action(task, items, actions, firm=True)]


def _as_a_fault(task: Task, item: Item, fault: Reason) -> Step:
    """A claim filed as a change of mind costs a fee that a defect does not."""
    line = Line(line=item.line)
    command: Command = Return(order_id=item.order_id, items=[line], reason=fault)
    if item.claim and item.claim.kind is Kind.EXCHANGE:
        command = Exchange(order_id=item.order_id, item=line, option=None, reason=fault)
    return change(task.model_copy(update={"among": [item.key]}), command, [item], "tell")


def _either_or(task: Task, match: Match, scene: Scene) -> list[Step]:
    topics = task.need.alternatives or [Topic.EXCHANGE, Topic.RETURN]
    items = _spoken_of(task, match, scene)
    asks = task.need.act is Act.QUESTION
    facts = general.terms(task, scene) if asks else []
    aside = general.aftermath(task.need.aspects, scene)
    return [*facts, *aside, _which_action(task, items, topics, firm=not asks)]


def _which_action(task: Task, items: list[Item], topics: list[Topic], *, firm: bool) -> Fact:
    actions = [nouns.CHANGES[topic] for topic in topics]
    task = task.model_copy(update={"among": [item.key for item in items]})
    return ask(say(S.WHICH_ACTION, actions=actions), task, Awaiting.ACTION, actions, firm=firm)


def _spoken_of(task: Task, match: Match, scene: Scene) -> list[Item]:
    picking = pick(task, match, scene, eligible_for(task.need.topic, scene))
    items = [item for found in picking.named for item in found.items]
    if items:
        scene.attend_to(items)
    elif match.targets:
        scene.attend_to_products(match.targets[0].product_ids)
    return items

"""A question about a change: the terms for the item meant, or else for any."""

from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.changes.commands import How, commands_for
from haru_services.supervisor.decisions.changes.other_products import for_another_product
from haru_services.supervisor.decisions.changes.requests import (
    eligible_for,
    filed_by_mistake,
    into_another_product,
    is_settled,
    which_item,
)
from haru_services.supervisor.decisions.items import Pick, Picking, pick
from haru_services.supervisor.decisions.questions import evidence, general
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import spoken_of
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.agenda import Step
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Stage
from haru_shared.messages.plan import Aspect, Reason
from haru_shared.messages.topics import Topic

PLAIN_QUESTION_LENGTH = 20


def decide_question(task: Task, match: Match, scene: Scene, how: How = "offer") -> list[Step]:
    aspects = task.need.aspects
    if into_another_product(task, match):
        return for_another_product(task, match, scene)
    picking = pick(task, match, scene, eligible_for(task.need.topic, scene))
    if Aspect.CONDITION in aspects and not task.answering:
        return _special_case(task, match, picking, scene)
    settled = _asked_about(task, match, picking)
    aftermath = general.aftermath(aspects, scene)
    if aspects and set(aspects) <= {Aspect.REFUND_TIME, Aspect.PICKUP}:
        if settled:
            scene.attend_to([item for found in settled for item in found.items])
        return aftermath
    if settled and not scene.mode.one_route:
        mistaken = filed_by_mistake(task, match, scene)
        return [*mistaken, *commands_for(task, match, settled, how, scene), *aftermath]
    return [*_in_general(task, match, picking, how, scene), *aftermath]


def _asked_about(task: Task, match: Match, picking: Picking) -> list[Pick]:
    """The items that a question is surely about. Only "can I?" may mean one that it never names."""
    aspects = task.need.aspects
    picks = picking.named or (picking.picks if not aspects or Aspect.POSSIBLE in aspects else [])
    return [f for f in picks if f.items and is_settled(f, task, match) and not f.doubtful]


def _special_case(task: Task, match: Match, picking: Picking, scene: Scene) -> list[Step]:
    """Opened, worn or on sale: the rules do not know of it, and the documents may."""
    # Only the rules know this customer's waiver.
    own_fee = Aspect.COST in task.need.aspects and task.need.reason is Reason.CHANGE_OF_MIND
    if own_fee or phrases.HOW_OFTEN_FREE.search(task.need.span):
        return [*general.fee(task.need.topic, scene)]
    if len(picking.named) == 1:
        scene.attend_to(picking.named[0].items)
    if excluded := general.excluded_goods(task, match, scene):
        return [*excluded]
    search = evidence.search(task, scene, spoken_of(match, scene))
    has_it = any(item.stage is Stage.DELIVERED for found in picking.picks for item in found.items)
    may_claim = has_it and Aspect.POSSIBLE in task.need.aspects
    return [general.or_the_rule(search, task, scene) if may_claim else search]


def _in_general(task: Task, match: Match, picking: Picking, how: How, scene: Scene) -> list[Step]:
    """The terms for any item, and an invitation to name one."""
    if excluded := general.excluded_goods(task, match, scene):
        return [*excluded]
    if task.need.topic is Topic.EXCHANGE and not _is_an_exchange(task, picking):
        return [evidence.search(task, scene, spoken_of(match, scene))]
    terms = general.terms(task, scene)
    if _may_have_its_own_article(task, match):
        return [evidence.search(task, scene, spoken_of(match, scene), terms)]
    steps: list[Step] = [*(fact.useful() for fact in picking.missing if match.targets), *terms]
    if picking.picks and picking.picks[0].items and how == "offer" and not scene.mode.one_route:
        steps += which_item(task, match, picking.picks[0], scene, firm=False)
    return steps


def _may_have_its_own_article(task: Task, match: Match) -> bool:
    """The question tells of goods or of a circumstance that we do not know."""
    need = task.need
    unknown_goods = doubts.names_unknown_goods(need.span, match)
    at_length = need.aspects == [Aspect.POSSIBLE] and len(need.span) > PLAIN_QUESTION_LENGTH
    return not match.targets and (unknown_goods or at_length) and Aspect.COST not in need.aspects


def _is_an_exchange(task: Task, picking: Picking) -> bool:
    """From one who has bought nothing, "귀찌로 변경돼요?" asks what the shop can make."""
    named = phrases.NAMES_THE_CHANGE.search(task.need.words)
    return bool(named or picking.picks or task.need.reason or task.answering)

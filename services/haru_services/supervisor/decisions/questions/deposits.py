"""An order that is paid by bank transfer. Only staff can see the bank account."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence
from haru_services.supervisor.decisions.scene import Scene, by_order, label, only_order_id
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.offers import hand_over, offer_ticket
from haru_services.supervisor.state.agenda import Fact, Search, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, Stage
from haru_shared.messages.plan import Aspect
from haru_shared.messages.policies import PolicyRequest

MOST_TOLD = 2


def decide_deposit(task: Task, _: Match, scene: Scene) -> list[Step]:
    words = task.need.wording
    unpaid = [item for item in scene.report.items if item.stage is Stage.UNPAID]
    scene.attend_to(unpaid or scene.items(scene.focus.items))
    told = [_awaited(order) for order in by_order(unpaid)[:MOST_TOLD]]
    if phrases.HAS_PAID_IN.search(words):
        return _paid_in(task, unpaid, told, scene) if unpaid else _nothing_awaited(task, scene)
    if unpaid and Aspect.COST in task.need.aspects:
        return [*told, Search(request=PolicyRequest(question=nouns.DEPOSIT_DEADLINE_QUESTION))]
    if phrases.OF_A_DEADLINE.search(words):
        return [*told, evidence.ask_for(nouns.DEPOSIT_DEADLINE_QUESTION, task, scene)]
    return [*told, evidence.search(task, scene)]


def _paid_in(task: Task, unpaid: list[Item], told: list[Fact], scene: Scene) -> list[Step]:
    order_id = only_order_id(unpaid)
    if phrases.A_WHILE_AGO.search(task.need.wording):
        return [say(S.SORRY).extra(), *told, hand_over(task, "payment", order_id, [label(unpaid)])]
    how_long = Search(request=PolicyRequest(question=nouns.DEPOSIT_SHOWS_QUESTION))
    return [*told, how_long, offer_ticket(task, "payment", order_id)]


def _nothing_awaited(task: Task, scene: Scene) -> list[Step]:
    paid = [item for item in scene.report.items if item.stage in BEFORE_DISPATCH]
    if not paid:
        return [say(S.NO_DEPOSIT_AWAITED), offer_ticket(task, "payment")]
    newest = by_order(paid)[0]
    scene.attend_to(newest)
    return [say(S.PAYMENT_SHOWN, item=label(newest), stage=nouns.STAGES[newest[0].stage])]


def _awaited(order: list[Item]) -> Fact:
    return say(S.DEPOSIT_AWAITED, item=label(order), amount=sum(item.paid for item in order))

"""A new address or option is in force at once, so it is taken back by another change."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.changes.commands import change, commands_for
from haru_services.supervisor.decisions.items import Pick
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.reply.claim_status import AMENDMENTS
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.actions import Claim
from haru_shared.messages.commands import ChangeOption, Line
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match
from haru_shared.messages.plan import Need
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind, Status


def is_in_force(claim: Claim) -> bool:
    return claim.terms.kind in AMENDMENTS and claim.status is Status.DONE


def undo(claim: Claim, task: Task, scene: Scene, *, named: bool) -> list[Step]:
    """An offer or a question, never a write. Nothing if the order has changed again since."""
    if not (items := _changed_items(claim, scene)):
        return []
    scene.attend_to(items)
    steps: list[Step] = [say(S.UNDO, action=nouns.KINDS[claim.terms.kind]).useful()]
    may_mean_the_order = not named and nouns.KINDS[Kind.CANCEL] in task.need.span
    if may_mean_the_order and all(item.stage in BEFORE_DISPATCH for item in items):
        steps.append(say(S.OR_THE_ORDER))
    back = _address_back if claim.terms.kind is Kind.ADDRESS_CHANGE else _option_back
    return steps + back(claim, items, task, scene)


def _changed_items(claim: Claim, scene: Scene) -> list[Item]:
    terms = claim.terms
    live = [item for item in scene.live_items if item.order_id == terms.order_id]
    if terms.kind is Kind.ADDRESS_CHANGE:
        return live
    [was] = terms.items
    changed = [i for i in live if (i.product_id, i.option) == (was.product_id, terms.option)]
    # When only some of its units changed, they have a new line, at the order's end.
    return [item for item in changed if item.line == was.line] or changed[-1:]


def _address_back(claim: Claim, items: list[Item], task: Task, scene: Scene) -> list[Step]:
    """The ledger reports no address from before the first change, so that one is asked for."""
    earlier = [
        other.terms.address
        for other in scene.claims[scene.claims.index(claim) + 1 :]
        if is_in_force(other) and other.terms.order_id == claim.terms.order_id
    ]
    address = next(filter(None, earlier), None)
    need = Need(topic=Topic.ADDRESS_CHANGE, act=task.need.act, span=task.need.span, address=address)
    back = Task(need=need, said=task.said)
    return commands_for(back, Match(), [Pick(items, "conversation")], "offer", scene)


def _option_back(claim: Claim, items: list[Item], task: Task, _: Scene) -> list[Step]:
    [item], [was] = items, claim.terms.items
    need = Need(topic=Topic.EXCHANGE, act=task.need.act, span=task.need.span)
    back = Task(need=need, said=task.said, among=[item.key], earlier=was.option)
    line = Line(line=item.line, quantity=was.quantity if was.quantity < item.quantity else None)
    command = ChangeOption(order_id=item.order_id, item=line, option=was.option)
    return [change(back, command, items, "offer")]

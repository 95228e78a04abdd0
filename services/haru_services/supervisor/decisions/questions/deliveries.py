"""Where an order is, what it holds, and a parcel that never came."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.items import Pick, Picking, pick
from haru_services.supervisor.decisions.parcels import (
    MOST_TOLD,
    at_most,
    is_overdue,
    on_its_way,
    whereabouts,
)
from haru_services.supervisor.decisions.questions import general, lead_times
from haru_services.supervisor.decisions.scene import Scene, by_order, label, only_order_id
from haru_services.supervisor.decisions.subject import pointed_at
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.compose import sentence
from haru_services.supervisor.reply.offers import hand_over, offer_ticket
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, Stage
from haru_shared.messages.plan import Aspect


def decide_lead_time(task: Task, match: Match, scene: Scene) -> list[Step]:
    """ "배송 얼마나 걸려요?" from one who waits for those goods is about their own order."""
    if phrases.PERIOD.search(task.need.words):
        return general.decide_policy(task, match, scene)
    ids = {product.product_id for product in pointed_at(match, scene)}
    bought = not ids and phrases.HAS_BOUGHT.search(task.need.span)
    coming = [item for item in scene.report.items if on_its_way(item)]
    awaited = any(bought or item.product_id in ids for item in coming)
    if awaited and not phrases.NOT_YET_BOUGHT.search(task.need.span):
        return decide_delivery(task, match, scene)
    return lead_times.before_buying(task, match, scene)


def decide_delivery(task: Task, match: Match, scene: Scene) -> list[Step]:
    if _has_yet_to_buy(task, match, scene):
        return lead_times.before_buying(task, match, scene)
    picking = pick(task, match, scene, on_its_way)
    if not picking.picks:
        # People misremember the day, and name goods in their own way.
        awaited = [item for item in scene.report.items if on_its_way(item)]
        waits = not match.targets or phrases.WAITED_LONG.search(task.need.wording)
        if not (waits and awaited) or _names_another_order(task, awaited, scene):
            return [*picking.missing, offer_ticket(task, "delivery")]
        by_name = match.targets or phrases.ORDER_NUMBER.search(task.need.span)
        why = say(S.NAME_NOT_FOUND if by_name else S.NO_ORDER_THEN)
        picking = Picking([Pick(awaited, "default")], [why.useful()])
    named = any(found.by != "default" for found in picking.picks)
    items = [item for found in picking.picks for item in found.items]
    items = items or by_order(scene.report.items)[0]
    scene.attend_to(items)
    steps: list[Step] = [*picking.missing, *whereabouts(items, scene)]
    on_a_page = scene.inquiry.product_id or scene.inquiry.order_id
    if not (named or on_a_page) and doubts.names_unknown_goods(task.need.span, match):
        steps.insert(0, say(S.NAME_NOT_FOUND).useful())
    marked_delivered = all(item.stage is Stage.DELIVERED and not item.claim for item in items)
    not_here = phrases.NOT_HERE.search(task.need.span)
    if marked_delivered and not_here and named:
        return [*steps, _look_into(task, items, scene)]
    if marked_delivered and (not_here or phrases.STILL_EXPECTED.search(task.need.span)):
        return [*steps, offer_ticket(task, "delivery", items[0].order_id)]
    unsent = [item for item in items if item.stage in BEFORE_DISPATCH and not item.claim]
    if Aspect.DISPATCH not in task.need.aspects:
        unsent = [item for item in unsent if not item.expected_on]
    if unsent:
        steps = [step for step in steps if step != say(S.NO_ARRIVAL_DATE).useful()]
        steps += lead_times.while_waiting(unsent, scene)
    return _with_a_person(task, [item for item in items if on_its_way(item)], steps, scene)


def _names_another_order(task: Task, awaited: list[Item], scene: Scene) -> bool:
    """On the page of goods that are awaited, "ON0628" is more likely the listing's own code."""
    on_their_page = any(item.product_id == scene.inquiry.product_id for item in awaited)
    pattern = phrases.CALLED_AN_ORDER if on_their_page else phrases.ORDER_NUMBER
    return bool(pattern.search(task.need.span))


def _has_yet_to_buy(task: Task, match: Match, scene: Scene) -> bool:
    """ "금요일까지 올까요?" of goods that are not on their way asks for the lead time."""
    words = task.need.wording
    if phrases.HAS_BOUGHT.search(words) or phrases.NOT_HERE.search(words):
        return False
    if phrases.NOT_YET_BOUGHT.search(words):
        return True
    ids = {product.product_id for product in pointed_at(match, scene)}
    if match.targets or scene.focus.source == "product_page":
        return not any(item.product_id in ids for item in scene.report.items)
    return not scene.report.items and scene.report.customer is not None


def _with_a_person(task: Task, awaited: list[Item], steps: list[Step], scene: Scene) -> list[Step]:
    """Only staff can chase an order that is late, or hurry one."""
    if not awaited:
        return steps
    words = task.need.wording
    late = [i for i in awaited if is_overdue(i, scene) or lead_times.should_have_left(i, scene)]
    person = offer_ticket(task, "delivery", only_order_id(late or awaited))
    undated = any(not item.expected_on for item in awaited)
    if late or phrases.WAITED_LONG.search(words) or (undated and phrases.NOT_HERE.search(words)):
        return [say(S.SORRY_FOR_THE_WAIT).useful(), *steps, person]
    return [*steps, person] if undated and phrases.IN_A_HURRY.search(words) else steps


def decide_not_received(task: Task, match: Match, scene: Scene) -> list[Step]:
    picks = pick(task, match, scene, lambda item: item.stage is Stage.DELIVERED).picks
    items = [item for found in picks for item in found.items]
    if not items and all(map(on_its_way, scene.report.items)):
        items = scene.report.items  # nothing has come yet, so nothing can be missing from it
    if not items or len(by_order(items)) > 1:
        return [say(S.SORRY).useful(), _look_into(task, items[:MOST_TOLD], scene)]
    scene.attend_to(items)
    told = whereabouts(items, scene)
    # Told that it is on its way and on time, the customer needs no one; one who says that the
    # carrier marked it delivered knows more than our record.
    if all(on_its_way(i) and not is_overdue(i, scene) for i in items):
        return [*told, offer_ticket(task, "delivery", items[0].order_id)]
    return [say(S.SORRY).extra(), *map(Fact.useful, told), _look_into(task, items, scene)]


def decide_orders(task: Task, match: Match, scene: Scene) -> list[Step]:
    wants_address = Aspect.ADDRESS in task.need.aspects
    picking = pick(task, match, scene, on_its_way if wants_address else lambda _: True)
    if not picking.picks:
        return [*picking.missing]
    picks = picking.picks
    lists_all = picks[0].by == "conversation" and not wants_address
    if lists_all and not task.need.aspects and not phrases.POINTS_BACK.search(task.need.span):
        items = scene.report.items
    else:
        items = [item for found in picks for item in found.items] or scene.report.items[:1]
    orders = by_order(items)
    scene.attend_to([item for order in orders[:MOST_TOLD] for item in order])
    told = [_order(order, wants_address) for order in orders]
    alone = items if len(orders) == 1 and not task.need.aspects else []
    arrival = [fact.useful() for fact in whereabouts(alone, scene)]
    return [*picking.missing, *at_most(told), *arrival]


def _order(items: list[Item], wants_address: bool) -> Fact:
    first = items[0]
    if wants_address and first.address:
        return say(S.ORDER_ADDRESS, item=label(items), address=first.address)
    return say(
        S.ORDER,
        day=first.ordered_on.isoformat(),
        item=nouns.several(
            [nouns.goods(i.name, i.option, i.quantity if i.quantity > 1 else None) for i in items]
        ),
        paid=sum(item.paid for item in items),
        stage="·".join(dict.fromkeys(nouns.STAGES[item.stage] for item in items)),
    )


def _look_into(task: Task, items: list[Item], scene: Scene) -> Step:
    found = [sentence(fact, scene.today) for fact in whereabouts(items, scene)]
    return hand_over(task, "delivery", only_order_id(items), found)

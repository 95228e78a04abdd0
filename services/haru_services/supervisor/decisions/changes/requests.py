"""A request for a change: from words to the items concerned."""

from datetime import timedelta

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.changes.commands import How, change, commands_for
from haru_services.supervisor.decisions.changes.other_products import for_another_product
from haru_services.supervisor.decisions.items import Eligible, Pick, pick
from haru_services.supervisor.decisions.scene import Scene, by_order, distinct_labels
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.offers import ask, hand_over, offer_ticket
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, Stage
from haru_shared.messages.plan import FAULTS, Awaiting, Hedge
from haru_shared.messages.topics import Topic
from haru_shared.public import Outcome

MOST_LISTED = 5
MOST_ORDERS_AT_ONCE = 3
# Past any defect period, with room for days off: such an item is not what a bare request means.
_DAYS_A_MONTH, _MARGIN_DAYS = 31, 10


def eligible_for(topic: Topic, scene: Scene) -> Eligible:
    months = scene.shop.rules.defect.months
    oldest = scene.today - timedelta(days=months * _DAYS_A_MONTH + _MARGIN_DAYS)

    def eligible(item: Item) -> bool:
        held = item.stage is Stage.DELIVERED and (item.delivered_on or item.ordered_on) >= oldest
        waiting = item.stage in BEFORE_DISPATCH
        if topic in (Topic.ADDRESS_CHANGE, Topic.CANCEL):
            return waiting and item.claim is None
        return (held or (waiting and topic not in (Topic.RETURN, Topic.PROBLEM))) and not item.claim

    return eligible


def decide_request(task: Task, match: Match, scene: Scene) -> list[Step]:
    if into_another_product(task, match):
        return for_another_product(task, match, scene)
    topic = task.need.topic
    picking = pick(task, match, scene, eligible_for(topic, scene))
    steps: list[Step] = [fact.ending_in(Outcome.REFUSED) for fact in picking.missing]
    if not picking.picks:
        return [*steps, offer_ticket(task, "request")]
    settled: list[Pick] = []
    for found in picking.picks:
        if not found.items:
            steps += _nothing_eligible(task, match, scene)
        elif is_settled(found, task, match):
            settled.append(found)
        else:
            steps += which_item(task, match, found, scene)
    if settled:
        doubtful = task.careful or any(_is_doubtful(found, task, match) for found in settled)
        # One fault told of several products may be the fault of only one.
        doubtful |= len(settled) > 1 and task.need.reason in FAULTS
        how: How = "offer" if doubtful or task.need.hedge is Hedge.UNSURE else "do"
        mistaken = filed_by_mistake(task, match, scene)
        steps[:0] = [*commands_for(task, match, settled, how, scene), *mistaken]
        if settled[0].doubtful and _names_other_goods(task, match, settled[0]):
            steps.insert(0, say(S.NOT_RECOGNISED, action=nouns.CHANGES[topic]))
    return steps


def which_item(
    task: Task, match: Match, found: Pick, scene: Scene, *, firm: bool = True
) -> list[Step]:
    items = found.items[:MOST_LISTED]
    labels = distinct_labels(items)
    action = nouns.CHANGES[task.need.topic]
    need = task.need
    if match.saved_address and need.topic is Topic.ADDRESS_CHANGE and not need.address:
        need = need.model_copy(update={"address": match.saved_address.address})
    asked = task.model_copy(
        update={
            "need": need,
            "among": [item.key for item in items],
            "earlier": f"{task.earlier} {need.words}".strip()
            if not task.answering
            else task.earlier,
            "quantity": found.quantity or task.quantity,
        }
    )
    if need.topic is not Topic.EXCHANGE:
        asked = asked.model_copy(update={"earlier": ""})
    if found.by != "default":
        scene.attend_to(items)
    listed = len(items) > 1 and (firm or found.by == "name")
    question = say(S.WHICH_ITEM if listed else S.NAME_THE_ITEM, items=labels, action=action)
    steps: list[Step] = [ask(question, asked, Awaiting.ITEM, labels, firm=firm)]
    if firm and _names_other_goods(task, match, found):
        steps.insert(0, say(S.NAME_NOT_FOUND).useful())
    return steps


def filed_by_mistake(task: Task, match: Match, scene: Scene) -> list[Step]:
    """ "운동화가 아니라 후드티요", just after the 운동화 was filed."""
    keys = [key for key in scene.focus.items if key in match.excluded]
    return [
        change(task, Withdraw(claim_id=item.claim.id), [item], "offer")
        for item in scene.items(keys)
        if item.claim and scene.conversation.just_filed
    ]


def _names_other_goods(task: Task, match: Match, found: Pick) -> bool:
    unknown = doubts.names_unknown_goods(task.need.span, match)
    return unknown and found.by != "name" and task.need.reason not in FAULTS


def is_settled(found: Pick, task: Task, match: Match) -> bool:
    orders = by_order(found.items)
    if len(found.items) == 1 or (found.together and len(orders) <= MOST_ORDERS_AT_ONCE):
        return True
    if len(orders) > 1:
        return False
    if task.need.topic is Topic.ADDRESS_CHANGE:
        return True
    # "주문 취소해 주세요" means the whole order; a product's name, a part or a count does not.
    whole = not match.targets and not found.quantity and not task.among
    undispatched = all(item.stage in BEFORE_DISPATCH for item in found.items)
    if task.need.topic is Topic.EXCHANGE or not whole:
        return False
    return found.by == "name" or undispatched or task.need.topic is Topic.CANCEL


def _is_doubtful(found: Pick, task: Task, match: Match) -> bool:
    need, chosen = task.need, found.quantity or task.quantity
    is_fault = need.reason in FAULTS
    if is_fault and any(item.stage in BEFORE_DISPATCH for item in found.items):
        return True  # what has not been sent cannot have come broken
    if need.topic is not Topic.ADDRESS_CHANGE and len(match.targets) < 2:
        if any(doubts.overlooks_a_count(need.words, item, chosen) for item in found.items):
            return True
        if doubts.leaves_out_goods(need.span, len(found.items)) and not task.among:
            return True
    # The 다 of "다 찢어져서 환불해 주세요" must not send back everything that was ever bought.
    sweeping = found.by == "default" and len(by_order(found.items)) > 1
    return found.doubtful or (
        sweeping and task.need.topic not in (Topic.CANCEL, Topic.ADDRESS_CHANGE)
    )


def _nothing_eligible(task: Task, match: Match, scene: Scene) -> list[Step]:
    """Let the rule speak of the newest live order, so that the customer hears the reason."""
    live = scene.live_items
    if task.undelivered:
        return [hand_over(task, "delivery")]
    if live and not match.unknown:
        claimed = [item for item in live if item.claim]
        newest = Pick(by_order(claimed or live)[0][:1], "default")
        sure = len(claimed) == len(live) == 1 and not task.careful and task.need.hedge is None
        how: How = "do" if sure else "offer"
        return commands_for(task, match, [newest], how, scene)
    none: Fact = say(S.NOTHING_ELIGIBLE, action=nouns.CHANGES[task.need.topic])
    return [none.ending_in(Outcome.REFUSED), offer_ticket(task, "request")]


def into_another_product(task: Task, match: Match) -> bool:
    if task.need.topic is not Topic.EXCHANGE:
        return False
    if task.into:
        return True
    if len(match.targets) != 2:
        return task.need.reason not in FAULTS and bool(
            phrases.ANOTHER_PRODUCT.search(task.need.span)
        )
    second = [match.option_fits.get(key) for key in match.targets[1].items]
    has_option = any(fit and fit.wanted for fit in second)
    return bool(phrases.INTO.search(task.need.span)) and not has_option

"""When goods leave and arrive: by their description, the shop's rule, or else its documents."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import pointed_at
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Fact, Search, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.korean.workdays import add_workdays, workday_from
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, Product, Stage
from haru_shared.messages.policies import PolicyRequest
from haru_shared.messages.shop import LeadTime

# Business days after which an unsent order is late, where the shop has set no rule.
LONG_WAIT = 7

Days = tuple[date, date]  # the earliest and the latest


def before_buying(task: Task, match: Match, scene: Scene) -> list[Step]:
    products = pointed_at(match, scene)
    held = [product for product in products if _is_held(product, scene.today)]
    if held and len(held) == len(products):
        return [*_notes(held)]
    return [*_notes(held), *_usual(task, products, scene)]


def while_waiting(items: list[Item], scene: Scene) -> list[Step]:
    """What the shop says of the dispatch of items that have yet to leave."""
    if notes := dispatch_notes(items, scene):
        return [*notes]
    if rule := _rule_for(items, scene):
        leaves = _latest_dispatch(items[0], rule)
        due = say(S.LEAVES_BY, day=leaves.isoformat()).citing(rule.cite)
        return [due] if leaves >= scene.today else []
    if scene.mode.one_route:
        return []
    undated = [say(S.NO_ARRIVAL_DATE).useful()] * (not items[0].expected_on)
    return [_as_written(undated, _ordered_with(items, scene))]


def dispatch_notes(items: list[Item], scene: Scene) -> list[Fact]:
    """What the descriptions of unsent pre-orders and made-to-order goods say of their dispatch."""
    held = _held_for([item for item in items if item.stage in BEFORE_DISPATCH], scene)
    if held and len(items) == 1:
        return [say(S.DISPATCH_NOTE, text=held[0].dispatch_note)]
    return _notes(held)


def should_have_left(item: Item, scene: Scene) -> bool:
    if item.stage not in (Stage.PAID, Stage.PREPARING) or item.expected_on:
        return False
    if rule := _rule_for([item], scene):
        return _latest_dispatch(item, rule) < scene.today
    if held := _held_for([item], scene):
        starts = [product.ships_from for product in held if product.ships_from]
        return bool(starts) and add_workdays(max(starts), LONG_WAIT) < scene.today
    wait = 1 if _same_day_tag(_ordered_with([item], scene)) else LONG_WAIT
    return add_workdays(item.ordered_on, wait) < scene.today


def dates_for(rule: LeadTime, paid_on: date, at: time) -> tuple[Days, Days]:
    """When an order that is paid then leaves, and when it arrives."""
    missed = rule.cutoff is not None and at >= rule.cutoff
    start = workday_from(paid_on + timedelta(days=missed))
    first, last = (add_workdays(start, days) for days in rule.dispatch_days)
    fastest, slowest = rule.transit_days
    return (first, last), (add_workdays(first, fastest), add_workdays(last, slowest))


def _usual(task: Task, products: Sequence[Product], scene: Scene) -> list[Step]:
    rule, words = scene.shop.rules.lead_time, task.need.wording
    if phrases.OF_A_SPECIAL_DISPATCH.search(words):
        return [evidence.search(task, scene, products)]
    if rule is None or scene.has_delivery_notice:
        if phrases.OF_THE_CUTOFF.search(words):
            return [evidence.search(task, scene)]
        return [_as_written([say(S.NO_ARTICLE), offer_ticket(task)], products)]
    leaves, arrives = dates_for(rule, scene.today, scene.clock)
    dates = say(S.LEAD_TIME, leaves=nouns.days(*leaves), arrives=nouns.days(*arrives))
    if rule.cutoff is None:
        return [dates.citing(rule.cite)]
    cutoff = say(S.CUTOFF, time=nouns.time_of(rule.cutoff.hour, rule.cutoff.minute))
    return [dates.citing(rule.cite), cutoff]


def _as_written(otherwise: list[Fact], products: Sequence[Product]) -> Search:
    """Shops state the time to dispatch and the time in transit apart."""
    dispatch, transit = (PolicyRequest(question=text) for text in nouns.LEAD_TIME_QUESTIONS)
    if tag := _same_day_tag(products):
        dispatch = PolicyRequest(question=nouns.SAME_DAY_QUESTION.format(tag))
    return Search(request=dispatch, also=transit, otherwise=otherwise)


def _same_day_tag(products: Sequence[Product]) -> str:
    """Only if every one of them has it, since an order leaves with its slowest item."""
    return min((product.same_day_tag for product in products), default="")


def _ordered_with(items: list[Item], scene: Scene) -> list[Product]:
    known, together = scene.report.products, _whole_orders(items, scene)
    return [known[item.product_id] for item in together if item.product_id in known]


def _whole_orders(items: list[Item], scene: Scene) -> list[Item]:
    orders = {item.order_id for item in items}
    return [item for item in scene.report.items if item.order_id in orders]


def _is_held(product: Product, since: date) -> bool:
    """Whether it is made to order, or a pre-order whose day had not come by `since`."""
    return bool(product.dispatch_note) and (product.ships_from or since) >= since


def _held_for(items: list[Item], scene: Scene) -> list[Product]:
    pairs = ((scene.report.products.get(item.product_id), item) for item in items)
    return [product for product, item in pairs if product and _is_held(product, item.ordered_on)]


def _notes(products: list[Product]) -> list[Fact]:
    told = products[: evidence.MOST_SUBJECTS]
    return [say(S.DESCRIBED, item=p.name, text=p.dispatch_note) for p in told]


def _rule_for(items: list[Item], scene: Scene) -> LeadTime | None:
    """None where the rule's dates may be wrong: a pre-order can hold up its whole order."""
    orders = {item.order_id for item in items}
    together = _whole_orders(items, scene)
    unpaid = any(item.stage is Stage.UNPAID for item in items)
    if len(orders) > 1 or unpaid or scene.has_delivery_notice or _held_for(together, scene):
        return None
    return scene.shop.rules.lead_time


def _latest_dispatch(item: Item, rule: LeadTime) -> date:
    """The ledger keeps no time of day, so the order may have missed the cut-off."""
    (_, latest), _ = dates_for(rule, item.ordered_on, time.max)
    return latest

"""A question about goods: stock or a price where that is what it asks, and else the evidence."""

import re

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence, general, stock
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import (
    chosen,
    pointed_at,
    recently_bought,
    spoken_of,
)
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.tiers import depends_on_tier
from haru_services.supervisor.reply.offers import ask, offer_ticket
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Product, ProductFit
from haru_shared.messages.plan import FAULTS, Aspect, Awaiting
from haru_shared.messages.topics import Topic

MOST_TOLD = 3
MOST_LISTED = 8


def decide_product(task: Task, match: Match, scene: Scene) -> list[Step]:
    if depends_on_tier(task, scene.shop) and not pointed_at(match, scene):
        return [evidence.search(task, scene)]  # a tier's name, taken for a product's
    of_the_ledger = _asks_stock(task, match) or _asks_price(task, match)
    if match.unsold and not match.targets and (of_the_ledger or match.browses):
        return [say(S.NO_SUCH_PRODUCT), which_product(task)]
    products = chosen(task, match, spoken_of(match, scene))
    if not products and of_the_ledger:
        fitting = scene.items([key for key, fit in match.option_fits.items() if fit.wanted])
        ids = dict.fromkeys(item.product_id for item in fitting)
        products = [scene.report.products[i] for i in ids if i in scene.report.products]
    if not products:
        return without_a_subject(task, match, scene)
    scene.attend_to_products([product.product_id for product in products])
    if match.browses and len(products) > 1:
        return _browse(task, products)
    is_one_each = len(products) <= max(len(match.targets), 1)
    if of_the_ledger and (len(products) > MOST_TOLD or (task.answering and not is_one_each)):
        return [which_product(task, products)]
    few = products if len(products) <= MOST_TOLD else []
    facts = [fact for product in few for fact in _from_the_ledger(task, match, product)]
    if not facts:
        if is_one_each or len({product.description for product in products}) == 1:
            subjects = products if is_one_each else products[:1]
            return [search_or_options(task, match, scene, subjects)]
        return [evidence.search(task, scene, otherwise=[which_product(task, products)])]
    if any(fact.situation in (S.NOT_DESCRIBED, S.STOCK_UNKNOWN) for fact in facts):
        return [*facts, offer_ticket(task)]
    if len(products) == 1 and _may_mean_other_goods(task, match, products[0]):
        return [*facts, say(S.OTHER_GOODS_UNKNOWN).useful(), offer_ticket(task)]
    return [*facts] if is_one_each else [*facts, _invitation(task, products)]


def search_or_options(task: Task, match: Match, scene: Scene, products: list[Product]) -> Step:
    """Where no text answers a question of size or colour, the options are half an answer."""
    fit = match.product_fits.get(products[0].product_id, ProductFit())
    asks_advice = fit.sizing is not None and fit.sizing.asks == "advice"
    of_options = asks_advice or phrases.OF_THE_CHOICE.search(task.need.span)
    has_options = len(products) == 1 and len(products[0].options) > 1
    if not (of_options and has_options) or task.need.reason in FAULTS:
        return general.search_or_defect_rule(task, scene, products)
    rest = say(S.CANNOT_CHOOSE if asks_advice else S.NOT_FURTHER_DESCRIBED)
    told = [stock.tell_options(products[0]), rest, offer_ticket(task)]
    return evidence.search(task, scene, products, told)


def which_product(task: Task, among: list[Product] | None = None) -> Fact:
    names = [product.name for product in among or []][:MOST_LISTED]
    question = say(S.WHICH_OF_PRODUCTS, items=names) if names else say(S.WHICH_PRODUCT)
    return ask(question, _kept(task), Awaiting.ITEM, names)


def without_a_subject(task: Task, match: Match, scene: Scene) -> list[Step]:
    own = [product.name for product in recently_bought(match, scene)][:MOST_TOLD]
    facts = [which_product(task).model_copy(update={"choices": own})]
    if match.unsold or (task.answering and not pointed_at(match, scene)):
        facts.insert(0, say(S.NO_SUCH_PRODUCT if match.unsold else S.NAME_NOT_IN_CATALOGUE))
    if {"stock", "size"} & set(match.asks) or task.answering or scene.mode.one_route:
        return [*facts]
    return [evidence.search(task, scene, otherwise=facts)]


def _asks_stock(task: Task, match: Match) -> bool:
    of_an_option = any(fit.options or fit.unavailable for fit in match.product_fits.values())
    may_be = task.need.topic is Topic.STOCK or (of_an_option and not task.need.aspects)
    counts = task.need.topic is Topic.STOCK and phrases.HOW_MANY_LEFT.search(task.need.span)
    return bool(counts) or "stock" in match.asks or (may_be and "availability" in match.asks)


def _asks_price(task: Task, match: Match) -> bool:
    how_much = Aspect.COST in task.need.aspects or phrases.FOR_HOW_MUCH.search(task.need.span)
    of_a_part = (rf"{re.escape(thing)}[은는의만]\s?(?:가격|얼마)" for thing in match.unknown)
    of_the_goods = not any(re.search(pattern, task.need.span) for pattern in of_a_part)
    return bool(how_much) and "price" in match.asks and of_the_goods


def _may_mean_other_goods(task: Task, match: Match, product: Product) -> bool:
    """Whoever waits for goods that are in stock, or calls them by another name, may mean others."""
    fit = match.product_fits.get(product.product_id, ProductFit())
    if not _asks_stock(task, match) or fit.unavailable:
        return False
    if match.unknown and not match.targets:
        return True
    in_stock = all(option.stock for option in stock.options_meant(product, fit))
    finds_none = not fit.options and "없" in task.need.span
    return in_stock and bool(finds_none or phrases.TAKES_IT_FOR_SOLD_OUT.search(task.need.wording))


def _from_the_ledger(task: Task, match: Match, product: Product) -> list[Fact]:
    fit = match.product_fits.get(product.product_id, ProductFit())
    facts = [stock.tell_price(product, fit)] if _asks_price(task, match) else []
    of_options = Aspect.OPTIONS in task.need.aspects and "availability" in match.asks
    if _asks_stock(task, match) or (of_options and (fit.options or fit.unavailable)):
        return facts + stock.tell_stock(product, fit)
    if of_options or "options" in match.asks:
        return [*facts, stock.tell_options(product)]
    return facts or (stock.tell_stock(product, fit) if match.browses else [])


def _browse(task: Task, products: list[Product]) -> list[Step]:
    listed = products[:MOST_LISTED]
    situation = S.ON_OFFER_AMONG_OTHERS if len(products) >= MOST_LISTED else S.ON_OFFER
    return [say(situation, items=[stock.on_offer(p) for p in listed]), _invitation(task, listed)]


def _invitation(task: Task, products: list[Product]) -> Fact:
    names = [product.name for product in products]
    return ask(say(S.PICK_A_PRODUCT), _kept(task), Awaiting.ITEM, names, firm=False)


def _kept(task: Task) -> Task:
    """The answer will name only the product, so the question's own words are kept for it."""
    return task.model_copy(update={"question": task.question or task.need.words})

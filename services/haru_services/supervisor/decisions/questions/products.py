"""Stock, prices and descriptions, exactly as the catalogue has them."""

from collections.abc import Callable

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue.tiers import depends_on_tier
from haru_services.supervisor.reply.offers import ask, offer_ticket
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Option, Product, ProductFit
from haru_shared.messages.plan import Aspect, Awaiting
from haru_shared.messages.topics import Topic

MOST_PRODUCTS = 3
MOST_OPTIONS = 10


def decide_product(task: Task, match: Match, scene: Scene) -> list[Step]:
    products = _products(task, match, scene)
    if not products:
        return _which_product(task, match, scene)
    if len(products) > MOST_PRODUCTS:
        names = [product.name for product in products[:MOST_OPTIONS]]
        return [ask(say(S.WHICH_OF_PRODUCTS, items=names), _kept(task), Awaiting.ITEM, names)]
    scene.attend_to_products([product.product_id for product in products])
    tell: Callable[[Task, Product, ProductFit], list[Fact]]
    tell = _stock if task.need.topic is Topic.STOCK else _facts
    facts = [
        fact
        for product in products
        for fact in tell(task, product, match.product_fits.get(product.product_id, ProductFit()))
    ]
    if not facts:
        return [evidence.search(task, scene, products)]
    unknown = any(fact.situation in (S.NOT_DESCRIBED, S.STOCK_UNKNOWN) for fact in facts)
    return [*facts, *[offer_ticket(task)] * unknown]


def _products(task: Task, match: Match, scene: Scene) -> list[Product]:
    ids: list[str] = []
    for target in match.targets:
        # Of several products by that name: the one under discussion, or those with the option.
        fitting = [p for p in target.product_ids if match.product_fits.get(p, ProductFit()).options]
        spoken_of = [p for p in target.product_ids if p in scene.focus.products]
        ids += spoken_of or fitting or target.product_ids
    if not ids and not (match.unknown and task.need.topic is Topic.STOCK):
        fitting = [key for key, fit in match.option_fits.items() if fit.wanted]
        ids = scene.focus.products or [item.product_id for item in scene.items(fitting)]
    return [scene.report.products[i] for i in dict.fromkeys(ids) if i in scene.report.products]


def _kept(task: Task) -> Task:
    """The answer will name only the product, so the question's own words are kept for it."""
    return task.model_copy(update={"question": task.question or task.need.words})


def _which_product(task: Task, match: Match, scene: Scene) -> list[Step]:
    question = ask(say(S.WHICH_PRODUCT), _kept(task), Awaiting.ITEM)
    facts = [say(S.NO_SUCH_PRODUCT), question] if match.unknown else [question]
    if depends_on_tier(task, scene.shop):
        return [evidence.search(task, scene)]  # a tier's name, taken for a product's
    if task.need.topic is Topic.STOCK or task.answering or scene.mode.one_route:
        return [*facts]
    return [evidence.search(task, scene, otherwise=facts)]


def _stock(_: Task, product: Product, fit: ProductFit) -> list[Fact]:
    if fit.unavailable:
        return [say(S.NO_SUCH_OPTION, item=product.name, option=fit.unavailable), _options(product)]
    options = [option for option in product.options if option.name in fit.options]
    options = options or product.options
    if not options:
        return [say(S.STOCK_UNKNOWN, item=product.name)]
    if product.pooled_stock or len(product.options) == 1:
        whole = S.IN_STOCK_POOLED if product.pooled_stock else S.IN_STOCK_WHOLE
        return [_stock_of(product.name, options[0], whole)]
    if len(options) == 1:
        return [_stock_of(nouns.goods(product.name, options[0].name), options[0], S.IN_STOCK)]
    listed = [nouns.stock_of(option.name, option.stock) for option in options]
    sold_out = sorted((o for o in options if o.stock == 0), key=lambda o: o.restock_on is None)
    return [
        say(S.STOCK_BY_OPTION, item=product.name, options=[nouns.several(listed, MOST_OPTIONS)]),
        *(_stock_of(o.name, o, S.IN_STOCK).useful() for o in sold_out[:MOST_PRODUCTS]),
    ]


def _stock_of(item: str, option: Option, in_stock: S) -> Fact:
    if option.stock is None:
        return say(S.STOCK_UNKNOWN, item=item)
    if option.stock > 0:
        return say(in_stock, item=item, units=option.stock)
    if option.restock_on:
        return say(S.SOLD_OUT_UNTIL, item=item, day=option.restock_on.isoformat())
    return say(S.SOLD_OUT, item=item)


def _facts(task: Task, product: Product, fit: ProductFit) -> list[Fact]:
    facts: list[Fact] = []
    if Aspect.COST in task.need.aspects:
        facts.append(_price(product, fit))
    if Aspect.OPTIONS in task.need.aspects:
        facts += (
            _stock(task, product, fit) if fit.options or fit.unavailable else [_options(product)]
        )
    return facts


def _options(product: Product) -> Fact:
    if names := [option.name for option in product.options if option.name]:
        return say(S.OPTIONS, item=product.name, options=[nouns.several(names, MOST_OPTIONS)])
    return say(S.NO_OPTIONS, item=product.name)


def _price(product: Product, fit: ProductFit) -> Fact:
    options = [option for option in product.options if option.name in fit.options]
    prices = {option.price for option in options or product.options if option.price is not None}
    if not prices:
        return say(S.NOT_DESCRIBED, item=product.name)
    if len(prices) == 1:
        item = nouns.goods(product.name, options[0].name if len(options) == 1 else "")
        return say(S.PRICE, item=item, price=min(prices))
    return say(S.PRICE_RANGE, item=product.name, low=min(prices), high=max(prices))

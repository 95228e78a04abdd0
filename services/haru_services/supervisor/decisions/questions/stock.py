"""Stock, options and prices, exactly as the catalogue has them."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.messages.orders import Option, Product, ProductFit

MOST_SOLD_OUT = 3
MOST_OPTIONS = 10


def tell_stock(product: Product, fit: ProductFit) -> list[Fact]:
    if fit.unavailable:
        return [
            say(S.NO_SUCH_OPTION, item=product.name, option=fit.unavailable),
            tell_options(product),
        ]
    options = options_meant(product, fit)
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
        *(_stock_of(o.name, o, S.IN_STOCK).useful() for o in sold_out[:MOST_SOLD_OUT]),
    ]


def options_meant(product: Product, fit: ProductFit) -> list[Option]:
    return [option for option in product.options if option.name in fit.options] or product.options


def _stock_of(item: str, option: Option, in_stock: S) -> Fact:
    if option.stock is None:
        return say(S.STOCK_UNKNOWN, item=item)
    if option.stock > 0:
        return say(in_stock, item=item, units=option.stock)
    if option.restock_on:
        return say(S.SOLD_OUT_UNTIL, item=item, day=option.restock_on.isoformat())
    return say(S.SOLD_OUT, item=item)


def tell_options(product: Product) -> Fact:
    if names := [option.name for option in product.options if option.name]:
        return say(S.OPTIONS, item=product.name, options=[nouns.several(names, MOST_OPTIONS)])
    return say(S.NO_OPTIONS, item=product.name)


def tell_price(product: Product, fit: ProductFit) -> Fact:
    options = options_meant(product, fit)
    prices = {option.price for option in options if option.price is not None}
    if not prices:
        return say(S.NOT_DESCRIBED, item=product.name)
    if len(prices) == 1:
        item = nouns.goods(product.name, fit.options[0] if len(fit.options) == 1 else "")
        return say(S.PRICE, item=item, price=min(prices))
    return say(S.PRICE_RANGE, item=product.name, low=min(prices), high=max(prices))


def on_offer(product: Product) -> str:
    """Its name with its lowest price, for a list to choose from."""
    prices = {option.price for option in product.options if option.price is not None}
    sold_out = all(option.stock == 0 for option in product.options)
    return nouns.on_offer(product.name, sorted(prices), sold_out=sold_out)

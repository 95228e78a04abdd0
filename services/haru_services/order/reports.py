"""The report on one request, from the rows that were fetched for it. No I/O."""

from datetime import date
from typing import TypeVar

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.holdings import NEWEST, Holdings
from haru_services.order.matching import match
from haru_services.order.products import described, products_of
from haru_services.order.reading import Description
from haru_services.order.store import Snapshot
from haru_shared.messages.orders import (
    BEFORE_DISPATCH,
    Customer,
    Item,
    OrderReport,
    OrderRequest,
    Product,
)

Goods = TypeVar("Goods", Item, Product)

MOST_DESCRIBED = 8


def report_on(
    request: OrderRequest,
    readings: list[Description],
    snapshot: Snapshot,
    catalogue: Catalogue,
    today: date,
) -> OrderReport:
    items, products = snapshot.items, products_of(snapshot.stock, catalogue)
    # Orders may be imported for a customer whom the customer list lacks.
    customer = snapshot.customer or (Customer() if items else None)
    page = [p for p in _page_products(request, items) if p in products]
    focus = [*(page or request.focus_product_ids), *request.picked_product_ids]
    own = list(dict.fromkeys(item.product_id for item in items))
    named = [p for each in readings for n in each.namings for p in n.products({*own, *focus})]
    discussed = {*focus, *named[:MOST_DESCRIBED], *own[:NEWEST]}
    awaited = {item.product_id for item in items if item.stage in BEFORE_DISPATCH}
    for p in (discussed | awaited) & products.keys():
        products[p] = described(products[p], catalogue.listings[p], today, in_full=p in discussed)
    holdings = Holdings(items, products, customer.addresses if customer else [], focus)
    matches = [
        match(each, holdings, catalogue, request.orders_only, request.measured) for each in readings
    ]

    wanted = {*focus, *request.focus_product_ids, *(awaited if request.orders_only else own)}
    wanted.update(p for m in matches for target in m.targets for p in target.product_ids)
    return OrderReport(
        customer=customer,
        items=[_labelled(item, catalogue) for item in items],
        products={p: _labelled(each, catalogue) for p, each in products.items() if p in wanted},
        matches=matches,
        page_products=page,
    )


def _labelled(goods: Goods, catalogue: Catalogue) -> Goods:
    label = catalogue.labels.get(goods.product_id, goods.name)
    return goods if label == goods.name else goods.model_copy(update={"name": label})


def _page_products(request: OrderRequest, items: list[Item]) -> list[str]:
    ordered = [item.product_id for item in items if item.order_id == request.page_order_id]
    if request.page_product_id and (request.page_product_id in ordered or not ordered):
        return [request.page_product_id]
    return list(dict.fromkeys(ordered))

"""Products as the report shows them: a listing with the stock rows just read."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from haru_services.order.catalogue.index import Catalogue, Listing
from haru_services.order.details.dispatch import day_in, dispatch_note, same_day_tag
from haru_services.order.details.statements import statements_of
from haru_services.order.store import StockRow
from haru_shared.messages.orders import Option, Product


def products_of(stock: Iterable[StockRow], catalogue: Catalogue) -> dict[str, Product]:
    """Each product's rows come together."""
    return {
        product_id: _product(listing, tuple(rows))
        for product_id, rows in groupby(stock, itemgetter(0))
        if (listing := catalogue.listings.get(product_id))
    }


def described(product: Product, listing: Listing, today: date, *, in_full: bool) -> Product:
    if not listing.description:
        return product
    statements = statements_of(listing.description)
    note = dispatch_note(statements)
    update = {"dispatch_note": note, "ships_from": day_in(note, today)}
    return product.model_copy(update=update | {"description": "\n".join(statements) * in_full})


@lru_cache(maxsize=2048)  # never stale: a change of price or stock is another key
def _product(listing: Listing, rows: tuple[StockRow, ...]) -> Product:
    return Product(
        product_id=listing.product_id,
        name=listing.name,
        category=listing.category,
        same_day_tag=same_day_tag(listing.name),
        options=[
            Option(name=name.strip(), price=price, stock=units, restock_on=restock_on)
            for _, names, price, units, restock_on in rows
            for name in names.split("|")
        ],
        pooled_stock=any("|" in names for _, names, *_ in rows),
    )

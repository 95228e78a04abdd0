"""Reading any kind of table, and writing its rows back in the shop folder's format."""

from collections.abc import Iterator
from typing import Any

from haru_services.action.imports.reading.customers import read_addresses, read_customers
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.knowledge import read_answers, read_notices
from haru_services.action.imports.reading.orders import read_orders
from haru_services.action.imports.reading.products import read_products
from haru_services.action.imports.reading.rows import AddressRow, CustomerRow, OrderRow, ProductRow
from haru_services.action.imports.reading.statuses import WORD_OF
from haru_services.action.imports.reading.table import Table
from haru_shared.messages.knowledge import Notice, TaughtAnswer
from haru_shared.messages.orders import Stage

# In the order of loading: orders are matched against the product list.
COLUMNS = {
    "customers": CustomerRow._fields,
    "addresses": AddressRow._fields,
    "products": ProductRow._fields[: ProductRow._fields.index("row")],
    "orders": OrderRow._fields[: OrderRow._fields.index("shipping_paid")],
    "answers": ("question", "answer", "product_id"),
    "notices": ("text", "about", "from", "until"),
}
_OPTIONAL_IN_ORDERS = ("shipping_paid", "product_name", "customer_name", "item_id")


def read_rows(kind: str, table: Table, identities: Identities, tiers: list[str]) -> Iterator[Any]:
    if kind == "products":
        return read_products(table)
    if kind == "answers":
        return read_answers(table)
    if kind == "notices":
        return read_notices(table)
    if kind == "customers":
        return read_customers(table, identities, tiers)
    return (read_orders if kind == "orders" else read_addresses)(table, identities)


def columns_of(kind: str, table: Table) -> list[str]:
    fields = table.fields | ({"product_name"} if "name_with_option" in table.fields else set())
    optional = [c for c in _OPTIONAL_IN_ORDERS if c in fields] if kind == "orders" else []
    return [*COLUMNS[kind], *optional]


def cells_of(row: object, columns: list[str]) -> list[str]:
    if isinstance(row, TaughtAnswer):
        return ["\n".join(row.questions), row.answer, row.product_id or ""]
    if isinstance(row, Notice):
        return [row.text, row.about, str(row.starts_on or ""), str(row.ends_on or "")]
    cells = (getattr(row, column) for column in columns)
    return ["" if c is None else WORD_OF[c] if isinstance(c, Stage) else str(c) for c in cells]

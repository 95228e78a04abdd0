"""Reading a product list, a row for each option."""

from collections.abc import Iterable, Iterator

from haru_prompts.screens.imports import on_cells, on_rows
from haru_prompts.screens.imports.remark import (
    quoted,
)
from haru_services.action.imports.errors import BadValue
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.options import combinations
from haru_services.action.imports.reading.rows import ProductRow
from haru_services.action.imports.reading.table import Record, Table
from haru_services.action.imports.reading.values import LONGEST_ID

_NOT_FOR_SALE = ("N", "F", "판매안함", "판매 안함")
MAX_PRODUCT_ROWS = 500_000  # the list is held in memory


def read_products(table: Table) -> Iterator[ProductRow]:
    if "stock" not in table.fields:
        table.findings.note(on_rows.NO_STOCK)
    stated = table.fields & {"stock", "restock_on"}
    return checked_products(_rows(table, stated), table.findings)


def _rows(table: Table, stated: frozenset[str]) -> Iterator[ProductRow]:
    for row, record in table.records():
        texts = (record.get(field) for field in ("summary", "outline", "description"))
        record["description"] = "\n".join(dict.fromkeys(filter(None, texts))) or None
        record["price"] = record.get("sale_price") or record.get("price")
        told = stated
        if (state := record.get("on_sale")) in _NOT_FOR_SALE:
            record["stock"], told = 0, stated | {"stock"}
        elif state:
            told = stated | {"on_sale"}
        try:
            options = combinations(record.get("option_sets", ""), record.get("option_kind") == "F")
        except BadValue as error:
            title = table.title_of("option_sets")
            table.findings.complain(on_cells.BAD_COLUMN(title=title, cause=error.cause), row)
            continue
        if options and record.get("stock"):
            options = ["|".join(options)]  # one count for them all
        names: list[str | None] = [*options] or [record.get("option")]
        for option in names:
            yield product_row(row, record | {"option": option}, told)


def product_row(row: int, record: Record, stated: frozenset[str]) -> ProductRow:
    """A product with no id goes by its name."""
    get = record.get
    return ProductRow(
        product_id=get("product_id") or get("name", "")[:LONGEST_ID],
        name=get("name"),
        category=get("category"),
        price=get("price"),
        option=get("option") or " / ".join(filter(None, (get("colour"), get("size")))),
        stock=get("stock"),
        restock_on=get("restock_on"),
        description=get("description"),
        row=row,
        stated=stated,
    )


def checked_products(rows: Iterable[ProductRow], findings: Findings) -> Iterator[ProductRow]:
    names: dict[str, str] = {}
    listed_at: dict[tuple[str, str], int] = {}
    for count, product in enumerate(rows, 1):
        if count > MAX_PRODUCT_ROWS:
            raise findings.source.refused(on_rows.MANY_PRODUCTS(most=MAX_PRODUCT_ROWS))
        key, row = product.product_id, product.row
        if not key:
            findings.complain(on_rows.NO_ID_OR_NAME, row)
            continue
        if product.name and names.setdefault(key, product.name) != product.name:
            findings.complain(on_rows.OTHER_NAME(product=key, name=quoted(names[key])), row)
        if len(product.option.encode()) > 1500:
            findings.complain(on_rows.LONG_OPTION, row)
        for option in product.option.split("|"):
            if (earlier := listed_at.setdefault((key, option), row)) != row:
                twice = on_rows.OPTION_TWICE if option else on_rows.PRODUCT_TWICE
                findings.complain(twice(product=key, option=quoted(option), row=earlier), row)
        yield product
    findings.refuse_if_any()

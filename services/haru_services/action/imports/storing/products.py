"""Storing a product list, without giving away stock that Haru has promised."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import ProductRow
from haru_services.action.imports.reading.table import Findings
from haru_services.action.imports.storing.adoption import adopt_derived, with_known_ids
from haru_services.action.imports.storing.bulk import (
    Tally,
    copy,
    raise_catalogue_version,
    run,
    scratch_table,
)


class Listing(NamedTuple):
    product_id: str
    options: str
    position: int
    price: int | None = None
    restock_on: date | None = None
    counted: int | None = None


_HELD_PRODUCTS = """
    SELECT product_id, name, category, description FROM products WHERE product_id = ANY (:ids)
"""
_HELD_STOCK = """
    SELECT product_id, options, position, price, restock_on, counted, l.options IS NOT NULL
    FROM stock LEFT JOIN listed_stock l USING (product_id, options) WHERE product_id = ANY (:ids)
"""
_STORE_PRODUCTS = """
    INSERT INTO products (product_id, name, category, description) TABLE staged_products
    ON CONFLICT (product_id) DO UPDATE
    SET (name, category, description) = (excluded.name, excluded.category, excluded.description)
"""
# In the ledger's own order, so that the two never wait on each other.
_LOCK = """
    SELECT FROM stock WHERE product_id IN (SELECT product_id FROM staged_stock)
    ORDER BY product_id, options FOR UPDATE
"""
# What the shop's count cannot be trusted to know of: replacements and changed options yet unsent.
_PROMISED = """
    SELECT terms -> 'items' -> 0 ->> 'product_id', terms ->> 'option', reserved_units
    FROM claims WHERE is_open AND reserved_units > 0
    UNION ALL
    SELECT item ->> 'product_id', terms ->> 'option', CAST(item ->> 'quantity' AS int)
    FROM claims c, jsonb_array_elements(terms -> 'items') item
    WHERE status = 'done' AND kind = 'option_change' AND EXISTS (
        SELECT FROM order_items i
        WHERE i.order_id = c.order_id AND i.product_id = item ->> 'product_id'
            AND i.option = c.terms ->> 'option' AND i.stage IN ('unpaid', 'paid', 'preparing')
    )
"""
_STORE_STOCK = f"""
    WITH promised (product_id, option, units) AS MATERIALIZED ({_PROMISED}),
    unlisted AS (DELETE FROM listed_stock l USING staged_stock s WHERE s.is_gone
        AND (l.product_id, l.options) = (s.product_id, s.options)),
    gone AS (DELETE FROM stock l USING staged_stock s WHERE s.is_gone
        AND (l.product_id, l.options) = (s.product_id, s.options)),
    listed AS (
        INSERT INTO listed_stock SELECT product_id, options, counted FROM staged_stock
        WHERE NOT is_gone
        ON CONFLICT (product_id, options) DO UPDATE SET counted = excluded.counted
    )
    INSERT INTO stock (product_id, options, position, price, restock_on, units)
    SELECT s.product_id, s.options, s.position, s.price, s.restock_on, CASE
        WHEN NOT is_recounted THEN held.units
        WHEN counted IS NOT NULL THEN GREATEST(0, counted - COALESCE((
            SELECT sum(units) FROM promised p WHERE p.product_id = s.product_id
                AND (p.option = s.options OR p.option = ANY (string_to_array(s.options, '|')))
        ), 0))
    END
    FROM staged_stock s LEFT JOIN stock held USING (product_id, options) WHERE NOT is_gone
    ON CONFLICT (product_id, options) DO UPDATE SET (position, price, restock_on, units)
        = (excluded.position, excluded.price, excluded.restock_on, excluded.units)
"""
_STAGED_STOCK = """
    product_id text, options text, position int, price bigint, restock_on date, counted int,
    is_recounted boolean, is_gone boolean
"""


def store_products(
    connection: sa.Connection, read: Iterable[ProductRow], findings: Findings, *, is_fresh: bool
) -> Tally:
    """A file's count that is the same as last time is no news, unless the source `is_fresh`."""
    by_product: dict[str, list[ProductRow]] = {}
    for row in with_known_ids(connection, list(read)):
        by_product.setdefault(row.product_id, []).append(row)
    changed = _store_descriptions(connection, by_product, findings)
    findings.refuse_if_any()
    reshaped = adopt_derived(connection, by_product, findings) or bool(changed)

    held: dict[str, dict[str, Listing]] = {product_id: {} for product_id in by_product}
    listed = set()
    for *values, is_listed in run(connection, _HELD_STOCK, ids=list(by_product)):
        held[values[0]][values[1]] = Listing(*values)
        listed |= {(values[0], values[1])} if is_listed else set()
    staged: list[tuple[object, ...]] = []
    counts: Counter[str] = Counter()
    for product_id, rows in by_product.items():
        stored = held[product_id]
        listings = _listings(
            rows, stored, {o for o in stored if (product_id, o) in listed}, findings
        )
        for listing, said in listings:
            before = (
                stored.get(listing.options) if (product_id, listing.options) in listed else None
            )
            fresh = is_fresh and said is not None and "stock" in said.stated
            recounted = before is None or before.counted != listing.counted or fresh
            if listing != before or recounted:
                staged.append((*listing, recounted, False))
                reshaped |= before is None or before[:4] != listing[:4]
            if before is None or listing != before or product_id in changed:
                counts["updated" if before else "added"] += 1
        staged += (
            (*old, False, True) for old in _superseded(stored, [each for each, _ in listings])
        )
    findings.refuse_if_any()

    scratch_table(connection, "staged_stock", _STAGED_STOCK)
    copy(connection, "staged_stock", staged)
    run(connection, _LOCK)
    run(connection, _STORE_STOCK)
    if reshaped:
        raise_catalogue_version(connection)
    return Tally(counts["added"], counts["updated"])


def _store_descriptions(
    connection: sa.Connection, by_product: dict[str, list[ProductRow]], findings: Findings
) -> set[str]:
    held = {row[0]: tuple(row[1:]) for row in run(connection, _HELD_PRODUCTS, ids=list(by_product))}
    changed = []
    for product_id, rows in by_product.items():
        said = zip(*((row.name, row.category, row.description) for row in rows), strict=True)
        before = held.get(product_id, ("", "", ""))
        now = tuple(next(filter(None, new), old) for new, old in zip(said, before, strict=True))
        if not now[0]:
            findings.complain(f"product {product_id} is new, and has no name", rows[0].row)
        elif now != before:
            changed.append((product_id, *now))
    columns = "product_id text, name text, category text, description text"
    scratch_table(connection, "staged_products", columns)
    copy(connection, "staged_products", changed)
    run(connection, _STORE_PRODUCTS)
    return {product[0] for product in changed}


def _listings(
    rows: list[ProductRow], stored: dict[str, Listing], listed: set[str], findings: Findings
) -> list[tuple[Listing, ProductRow | None]]:
    """What each row makes of its option. An option left out of a regrouped pool is unknown."""
    spelling = {option_key(options): options for options in listed}
    position = max((stored[options].position + 1 for options in listed), default=0)
    found: list[tuple[Listing, ProductRow | None]] = []
    for row in rows:
        options = row.option if row.option in listed else spelling.get(option_key(row.option))
        if options is None and not row.option and len(rows) == 1 and any(stored):
            if len(listed) != 1:
                findings.count("the product has options, and the row names none", row.row)
                continue
            [options] = listed
        if options is None or any(options == each.options for each, _ in found):
            before, position = Listing(row.product_id, row.option, position), position + 1
        else:
            before = stored[options]
        counted = row.stock if "stock" in row.stated else before.counted
        restock_on = row.restock_on if "restock_on" in row.stated else before.restock_on
        price = before.price if row.price is None else row.price
        found.append((before._replace(price=price, restock_on=restock_on, counted=counted), row))
    named = {option for listing, _ in found for option in listing.options.split("|")}
    for old in _superseded(stored, [listing for listing, _ in found]):
        if rest := "|".join(option for option in old.options.split("|") if option not in named):
            found.append((old._replace(options=rest, counted=None), None))
    return found


def _superseded(stored: dict[str, Listing], listings: list[Listing]) -> list[Listing]:
    kept = {listing.options for listing in listings}
    named = {option for options in kept for option in options.split("|")}
    return [old for o, old in stored.items() if o not in kept and named.intersection(o.split("|"))]

"""Storing a product list, without giving away stock that Haru has promised."""

from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from haru_prompts.screens.imports import on_rows
from haru_services.action.imports.listings import Listing, Shelf
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.rows import ProductRow
from haru_services.action.imports.storing.adoption import adopt_derived, with_known_ids
from haru_services.action.imports.storing.bulk import (
    Tally,
    copy,
    raise_catalogue_version,
    run,
    scratch_table,
)
from haru_services.action.imports.storing.differences import differences, first_of
from haru_shared.messages.imports import PREVIEW_CHANGES, Change

Described = tuple[str, ...]  # a product's name, category and description

_HELD_PRODUCTS = """
    SELECT product_id, name, category, description FROM products WHERE product_id = ANY (:ids)
"""
_HELD_STOCK = """
    SELECT product_id, l.options IS NOT NULL, units, options, position, price, restock_on, counted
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
    SELECT COALESCE(terms ->> 'product_id', terms -> 'items' -> 0 ->> 'product_id'),
        terms ->> 'option', reserved_units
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
    """A file may be an old one, whereas a count that `is_fresh` is news even if it is the same."""
    by_product: dict[str, list[ProductRow]] = {}
    for row in with_known_ids(connection, list(read)):
        by_product.setdefault(row.product_id, []).append(row)
    held = {row[0]: tuple(row[1:]) for row in run(connection, _HELD_PRODUCTS, ids=list(by_product))}
    described = _store_descriptions(connection, by_product, held, findings)
    reshaped = adopt_derived(connection, by_product, findings) or bool(described)
    tally = Tally()
    staged: list[tuple[object, ...]] = []
    shelves = _shelves(connection, list(by_product))
    restocked: dict[str, None] = {}
    for key, shelf in shelves.items():
        if not (listings := shelf.relist(by_product[key])):
            findings.count(on_rows.NO_OPTION, by_product[key][0].row)
        for listing, is_counted in listings.values():
            before = shelf.listed.get(listing.options)
            recounted = shelf.is_news(listing) or (is_fresh and is_counted)
            if listing != before or recounted:
                staged.append((key, *listing, recounted, False))
                if before or listing.options in shelf.derived:
                    restocked[key] = None
                reshaped |= before is None or before.price != listing.price
            tally.added += before is None
            tally.updated += before is not None and (listing != before or key in described)
        for old in shelf.superseded_by(listings):
            staged.append((key, *old, False, True))
            restocked[key] = None
    scratch_table(connection, "staged_stock", _STAGED_STOCK)
    copy(connection, "staged_stock", staged)
    run(connection, _LOCK)
    run(connection, _STORE_STOCK)
    if reshaped:
        raise_catalogue_version(connection)
    if not is_fresh:
        shown = [key for key in held if key in described or key in restocked][:PREVIEW_CHANGES]
        now = _shelves(connection, shown)
        tally.changes = first_of(
            _changes(held[key], described.get(key, held[key]), shelves[key], now[key])
            for key in sorted(shown)
        )
    return tally


def _changes(was: Described, now: Described, old: Shelf, new: Shelf) -> Iterator[Change]:
    """The stock is what Haru counts on: the shop's count, less what it has promised."""
    name, fields = was[0], ("name", "category", "description")
    yield from differences(name, *(dict(zip(fields, each, strict=True)) for each in (was, now)))
    for options, before in (old.listed | old.derived).items():
        what = f"{name} {options}".strip()
        if after := new.listed.get(options) or new.derived.get(options):
            yield from differences(what, _offer(old, before), _offer(new, after))
        else:
            yield from differences(what, {"option": options} | _offer(old, before), {})


def _offer(shelf: Shelf, listing: Listing) -> dict[str, object]:
    stock = shelf.units[listing.options]
    return {"price": listing.price, "stock": stock, "restock_on": listing.restock_on}


def _shelves(connection: sa.Connection, ids: list[str]) -> dict[str, Shelf]:
    shelves = {product_id: Shelf() for product_id in ids}
    for product_id, is_listed, units, *values in run(connection, _HELD_STOCK, ids=ids):
        shelf, listing = shelves[product_id], Listing(*values)
        (shelf.listed if is_listed else shelf.derived)[listing.options] = listing
        shelf.units[listing.options] = units
    return shelves


def _store_descriptions(
    connection: sa.Connection,
    by_product: dict[str, list[ProductRow]],
    held: dict[str, Described],
    findings: Findings,
) -> dict[str, Described]:
    """Gives those that changed."""
    changed = {}
    for product_id, rows in by_product.items():
        said = zip(*((row.name, row.category, row.description) for row in rows), strict=True)
        before = held.get(product_id, ("", "", ""))
        now = tuple(next(filter(None, new), old) for new, old in zip(said, before, strict=True))
        if not now[0]:
            findings.complain(on_rows.NEW_AND_NAMELESS(product=product_id), rows[0].row)
        elif now != before:
            changed[product_id] = now
    findings.refuse_if_any()
    columns = "product_id text, name text, category text, description text"
    scratch_table(connection, "staged_products", columns)
    copy(connection, "staged_products", [(key, *now) for key, now in changed.items()])
    run(connection, _STORE_PRODUCTS)
    return changed

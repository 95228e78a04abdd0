"""Updating the orders in `changed_orders` from `staged_orders`.

The changes are planned with no lock held. Haru changes an order only by a claim, so once the
orders are locked, only those with claims have to be planned again.
"""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any

import sqlalchemy as sa

from haru_services.action.imports.merging import HeldItem, Order, StandingClaim, merge
from haru_services.action.imports.reading.rows import OrderRow
from haru_services.action.imports.reading.table import Progress
from haru_services.action.imports.storing.bulk import Tally, batches, copy, run, scratch_table
from haru_services.action.imports.storing.differences import differences, first_of
from haru_shared.messages.imports import PREVIEW_CHANGES, PREVIEW_ROWS, Change, Conflict
from haru_shared.messages.orders import Stage
from haru_shared.public import Kind, Status

_PLANS = {
    "planned_orders": "order_id text, customer_id text, ordered_on date, address text,"
    " shipping_paid bigint",
    "planned_items": "order_id text, line int, stage text, product_id text, option text,"
    " quantity int, paid bigint, carrier text, tracking_no text, expected_on date,"
    " delivered_on date, item_id text, is_new boolean",
    "planned_verdicts": "order_id text, line int, subject text, ours text, theirs text,"
    " claim_id text",
}
_OF_THE_ORDER = ("order_id", "customer_id", "ordered_on", "address", "shipping_paid")
_HEADING = attrgetter(*_OF_THE_ORDER)
_ITEM_COLUMNS = (
    *("product_id", "option", "quantity", "paid"),
    *("carrier", "tracking_no", "expected_on", "delivered_on"),
)
_ITEM_SHOWN = (*_ITEM_COLUMNS, "item_id")
_ITEM = attrgetter(*_ITEM_SHOWN)
_ITEM_NAMES = ", ".join(("stage", *_ITEM_COLUMNS))

_STAGED = """
    SELECT s.* FROM staged_orders s JOIN changed_orders USING (order_id)
    ORDER BY order_id, source_row
"""
_HELD = f"""
    SELECT order_id, customer_id, ordered_on, address, shipping_paid, line, {_ITEM_NAMES}, (
        SELECT item_id FROM item_ids n WHERE (n.order_id, n.line) = (i.order_id, i.line)
    )
    FROM unnest(CAST(:ids AS text[])) wanted (order_id)
    JOIN orders USING (order_id) JOIN order_items i USING (order_id) ORDER BY line
"""
_CLAIMS = """
    SELECT order_id, id, kind, status, jsonb_path_query_array(terms, '$.items[*].line') AS lines,
        terms ->> 'option' AS option, terms ->> 'product_id' AS product_id,
        CAST(terms ->> 'sent_on' AS date) AS sent_on
    FROM claims
    WHERE order_id = ANY (:ids) AND kind NOT IN ('ticket', 'withdraw')
        AND status NOT IN ('rejected', 'withdrawn')
    ORDER BY number
"""
_FORMER = "SELECT order_id, line, value FROM former_values WHERE order_id = ANY (:ids)"
_DISPUTED = "SELECT order_id FROM import_conflicts WHERE order_id = ANY (:ids)"
_PLANNED = "SELECT order_id FROM planned_orders UNION ALL SELECT order_id FROM planned_items"
_FIRST_PLANNED = f"""
    (SELECT order_id FROM planned_orders LIMIT {PREVIEW_CHANGES})
    UNION (SELECT order_id FROM planned_items WHERE NOT is_new LIMIT {PREVIEW_CHANGES})
"""
_NAMES = "SELECT product_id, name FROM products WHERE product_id = ANY (:ids)"
_LOCK = f"""
    SELECT count(*) FROM (
        SELECT FROM orders WHERE order_id IN ({_PLANNED}) ORDER BY order_id FOR UPDATE
    ) locked
"""
_NARROW_TO_CLAIMED = f"""
    INSERT INTO changed_orders SELECT DISTINCT order_id FROM claims WHERE order_id IN ({_PLANNED})
"""
_APPLY = (
    """
    INSERT INTO former_values (order_id, line, value)
    SELECT order_id, 0, o.address FROM planned_orders p JOIN orders o USING (order_id)
    WHERE o.address NOT IN ('', p.address)
    UNION ALL
    SELECT order_id, line, i.tracking_no
    FROM planned_items p JOIN order_items i USING (order_id, line)
    WHERE i.tracking_no NOT IN ('', p.tracking_no)
    """,
    """
    INSERT INTO customers (customer_id) SELECT DISTINCT customer_id FROM planned_orders
    ON CONFLICT DO NOTHING
    """,
    """
    UPDATE orders o SET (customer_id, ordered_on, address, shipping_paid)
        = (p.customer_id, p.ordered_on, p.address, p.shipping_paid)
    FROM planned_orders p WHERE p.order_id = o.order_id
    """,
    f"""
    INSERT INTO order_items (order_id, line, {_ITEM_NAMES})
    SELECT order_id, line, {_ITEM_NAMES} FROM planned_items
    ON CONFLICT (order_id, line) DO UPDATE SET ({_ITEM_NAMES})
        = (excluded.stage, {", ".join(f"excluded.{name}" for name in _ITEM_COLUMNS)})
    """,
    """
    INSERT INTO item_ids SELECT order_id, line, item_id FROM planned_items WHERE item_id IS NOT NULL
    ON CONFLICT DO NOTHING
    """,
    """
    DELETE FROM import_conflicts c USING planned_verdicts v
    WHERE (c.order_id, c.line, c.subject) = (v.order_id, v.line, v.subject)
        AND (c.ours, c.theirs) <> (v.ours, v.theirs)
    """,
    """
    INSERT INTO import_conflicts (order_id, line, subject, ours, theirs, claim_id, source)
    SELECT *, :source FROM planned_verdicts WHERE ours <> theirs ON CONFLICT DO NOTHING
    """,
)
_COUNTS = """
    SELECT count(*) FILTER (WHERE is_new), count(*) FILTER (WHERE NOT is_new) + (
        SELECT count(*) FROM planned_orders o
        WHERE NOT EXISTS (SELECT FROM planned_items i WHERE i.order_id = o.order_id)
    )
    FROM planned_items
"""
_RAISED = f"""
    SELECT c.*, count(*) OVER () AS total
    FROM import_conflicts c JOIN planned_verdicts USING (order_id, line, subject)
    WHERE NOT settled ORDER BY id LIMIT {PREVIEW_ROWS}
"""


def update_held_orders(
    connection: sa.Connection, source: str, progress: Progress, *, is_fresh: bool
) -> Tally:
    for name, columns in _PLANS.items():
        scratch_table(connection, name, columns)
    _plan(connection, progress, is_fresh)
    run(connection, f"ANALYZE {', '.join(_PLANS)}")
    run(connection, _LOCK)
    run(connection, "TRUNCATE changed_orders")
    if run(connection, _NARROW_TO_CLAIMED).rowcount:
        for name in _PLANS:
            run(connection, f"DELETE FROM {name} WHERE order_id IN (TABLE changed_orders)")
        _plan(connection, lambda *_: None, is_fresh)
    shown = [] if is_fresh else sorted(run(connection, _FIRST_PLANNED).scalars())
    before = held_orders(connection, shown) if shown else {}
    for statement in _APPLY:
        run(connection, statement, source=source)
    changes = _changes(connection, [before[order_id] for order_id in shown]) if shown else []
    added, updated = run(connection, _COUNTS).one()
    raised = run(connection, _RAISED).mappings().all()
    conflicts = [Conflict.model_validate(row) for row in raised]
    return Tally(added, updated, raised[0]["total"] if raised else 0, conflicts, changes)


def _changes(connection: sa.Connection, before: list[Order]) -> list[Change]:
    after = held_orders(connection, [order.order_id for order in before])
    products = list({line.product_id for order in before for line in order.lines})
    name_of = {row.product_id: row.name for row in run(connection, _NAMES, ids=products)}

    def of_order(old: Order, new: Order) -> Iterator[Change]:
        headings = ({name: getattr(order, name) for name in _OF_THE_ORDER} for order in (old, new))
        yield from differences(old.order_id, *headings)
        for lines in zip(old.lines, new.lines, strict=False):
            what = f"{old.order_id} {name_of.get(lines[0].product_id, '')} {lines[0].option}"
            items = ({"status": i.stage} | {n: getattr(i, n) for n in _ITEM_SHOWN} for i in lines)
            yield from differences(what.strip(), *items)

    return first_of(of_order(order, after[order.order_id]) for order in before)


def held_orders(connection: sa.Connection, ids: list[str]) -> dict[str, Order]:
    orders: dict[str, Order] = {}
    for row in run(connection, _HELD, ids=ids).all():
        if (order := orders.get(row[0])) is None:
            order = orders[row[0]] = Order(*row[:5])
        order.lines.append(HeldItem(row[5], Stage(row[6]), *row[7:]))
    for row in run(connection, _CLAIMS, ids=ids):
        claim = StandingClaim(row.id, Kind(row.kind), Status(row.status), *row[4:])
        orders[row.order_id].claims.append(claim)
    return orders


def _plan(connection: sa.Connection, progress: Progress, is_fresh: bool) -> None:
    done = 0
    for batch in batches(_staged(connection), 2000):
        ids = [rows[0].order_id for rows in batch]
        orders = held_orders(connection, ids)
        for order_id, line, value in () if is_fresh else run(connection, _FORMER, ids=ids):
            orders[order_id].former.append((line, value))
        disputed = set(run(connection, _DISPUTED, ids=ids).scalars())
        plans: dict[str, list[tuple[Any, ...]]] = {name: [] for name in _PLANS}
        for order_id, rows in zip(ids, batch, strict=True):
            held = orders[order_id]
            order, verdicts = merge(held, rows)
            if _HEADING(order) != _HEADING(held):
                plans["planned_orders"].append(_HEADING(order))
            plans["planned_items"] += (
                (order_id, line.line, line.stage.value, *_ITEM(line), place >= len(held.lines))
                for place, line in enumerate(order.lines)
                if place >= len(held.lines) or line != held.lines[place]
            )
            plans["planned_verdicts"] += (
                (order_id, v.line, v.subject, str(v.ours), str(v.theirs), v.claim_id)
                for v in verdicts
                if v.ours != v.theirs or order_id in disputed
            )
            done += len(rows)
        for name, planned in plans.items():
            copy(connection, name, planned)
        progress("Updating", done)


def _staged(connection: sa.Connection) -> Iterator[list[OrderRow]]:
    run(connection, "ANALYZE changed_orders")
    with connection.execute(sa.text(_STAGED).execution_options(yield_per=5000)) as found:
        rows = (OrderRow._make((*row[:3], Stage(row[3]), *row[4:])) for row in found)
        for _, of_one_order in groupby(rows, key=attrgetter("order_id")):
            yield list(of_one_order)

"""Storing orders: those that are new in bulk, and the rest through `merging`.

Nothing that Haru could be writing is locked before the last step, however long the file.
"""

from collections.abc import Iterable

import sqlalchemy as sa

from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.rows import OrderRow
from haru_services.action.imports.reading.table import Progress
from haru_services.action.imports.storing.bulk import (
    Tally,
    batches,
    copy,
    raise_catalogue_version,
    run,
    scratch_table,
)
from haru_services.action.imports.storing.catalogue import Catalogue
from haru_services.action.imports.storing.held_orders import update_held_orders
from haru_services.action.imports.storing.platform_facts import (
    retire_replaced,
    store_platform_facts,
)

_STAGED = """
    order_id text, customer_id text, ordered_on date, status text, product_id text, option text,
    quantity int, paid bigint, address text, carrier text, tracking_no text, expected_on date,
    delivered_on date, shipping_paid bigint, product_name text, customer_name text, item_id text,
    line int, source_row int, phone_hash text, amounts text, refunded bigint, platform_claim text,
    is_replaced boolean
"""
_NUMBERED = "row_number() OVER (PARTITION BY order_id ORDER BY source_row)"
_IS_HELD = "EXISTS (SELECT FROM orders o WHERE o.order_id = s.order_id)"

# By the file's buyer or by the ledger's, since a push need not name one.
_LEAVE_ERASED = """
    UPDATE staged_orders s
    SET address = NULL, tracking_no = NULL, customer_name = NULL, phone_hash = NULL
    WHERE order_id IN (
        SELECT order_id FROM erased_customers JOIN staged_orders USING (customer_id)
        WHERE ordered_on <= erased_on
        UNION ALL
        SELECT order_id FROM erased_customers JOIN orders USING (customer_id)
        WHERE ordered_on <= erased_on
    )
"""
_KEEP_PHONES = """
    UPDATE orders o SET phone_hash = s.phone_hash FROM staged_orders s
    WHERE (s.order_id, s.customer_id) = (o.order_id, o.customer_id)
        AND s.phone_hash IS NOT NULL AND o.phone_hash IS DISTINCT FROM s.phone_hash
"""
# Most of a daily export is as it was yesterday, and need not leave the database.
_FIND_CHANGED = f"""
    INSERT INTO changed_orders
    SELECT s.order_id
    FROM (SELECT *, {_NUMBERED} AS place FROM staged_orders s WHERE {_IS_HELD}) s
    JOIN orders o USING (order_id)
    LEFT JOIN order_items i ON (i.order_id, i.line) = (s.order_id, COALESCE(s.line, s.place))
    LEFT JOIN item_ids n ON (n.order_id, n.line) = (i.order_id, i.line)
    WHERE (
        s.customer_id, s.ordered_on, s.status, s.product_id, COALESCE(s.option, i.option),
        s.quantity, s.paid, COALESCE(s.address, o.address), COALESCE(s.carrier, i.carrier),
        COALESCE(s.tracking_no, i.tracking_no), COALESCE(s.expected_on, i.expected_on),
        COALESCE(s.delivered_on, i.delivered_on), COALESCE(s.shipping_paid, o.shipping_paid),
        COALESCE(s.item_id, n.item_id)
    ) IS DISTINCT FROM (
        o.customer_id, o.ordered_on, i.stage, i.product_id, i.option, i.quantity, i.paid, o.address,
        i.carrier, i.tracking_no, i.expected_on, i.delivered_on, o.shipping_paid, n.item_id
    )
    UNION SELECT order_id FROM staged_orders JOIN import_conflicts USING (order_id)
"""
_ADD_NEW = f"""
    WITH new AS (SELECT *, {_NUMBERED} AS place FROM staged_orders s WHERE NOT {_IS_HELD}),
    buyers AS (
        INSERT INTO customers (customer_id, name)
        SELECT customer_id, COALESCE(min(customer_name), '') FROM new GROUP BY customer_id
        ON CONFLICT DO NOTHING
    ),
    headings AS (
        INSERT INTO orders (order_id, customer_id, ordered_on, address, shipping_paid, phone_hash)
        SELECT
            order_id, min(customer_id), min(ordered_on),
            COALESCE(min(address) FILTER (WHERE place = 1), min(address), ''),
            COALESCE(max(shipping_paid), 0), min(phone_hash)
        FROM new GROUP BY order_id
    ),
    ids AS (
        INSERT INTO item_ids (order_id, line, item_id)
        SELECT order_id, place, item_id FROM new WHERE item_id IS NOT NULL
    )
    INSERT INTO order_items (
        order_id, line, stage, product_id, option, quantity, paid, carrier, tracking_no,
        expected_on, delivered_on
    )
    SELECT
        order_id, place, status, product_id, COALESCE(option, ''), quantity, paid,
        COALESCE(carrier, ''), COALESCE(tracking_no, ''), expected_on, delivered_on
    FROM new
"""
_WORTH_ANALYSING = 10_000


def store_orders(
    connection: sa.Connection,
    rows: Iterable[OrderRow],
    findings: Findings,
    progress: Progress,
    *,
    is_fresh: bool = False,
) -> Tally:
    """A file may be an old one, whereas rows that are fresh are news whatever they say."""
    catalogue, count = Catalogue(connection, findings), 0
    scratch_table(connection, "staged_orders", _STAGED)
    for batch in batches(rows):
        linked = [(*row[:3], row.status.value, *row[4:]) for row in catalogue.link(batch)]
        copy(connection, "staged_orders", linked)
        count += len(batch)
    progress("Comparing", count)
    run(connection, "ANALYZE staged_orders")
    run(connection, _LEAVE_ERASED)
    retire_replaced(connection)
    scratch_table(connection, "changed_orders", "order_id text")
    any_changed = run(connection, _FIND_CHANGED).rowcount
    progress("Storing", count)
    added = run(connection, _ADD_NEW).rowcount
    if added >= _WORTH_ANALYSING:  # or look-ups would be planned for an empty table
        run(connection, "ANALYZE customers, orders, order_items, item_ids")
    tally = Tally()
    if any_changed:
        tally = update_held_orders(connection, findings.source.name, progress, is_fresh=is_fresh)
    run(connection, _KEEP_PHONES)
    store_platform_facts(connection)
    tally.added += added
    if catalogue.has_grown:
        raise_catalogue_version(connection)
    return tally

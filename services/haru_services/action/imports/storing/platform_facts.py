"""What only the shop's platform knows of an order. Haru's claims never dispute it."""

import sqlalchemy as sa

from haru_services.action.imports.storing.bulk import run

_LOCK = """
    SELECT FROM orders WHERE order_id IN (SELECT order_id FROM staged_orders WHERE is_replaced)
    AND EXISTS (SELECT FROM claims WHERE claims.order_id = orders.order_id)
    ORDER BY order_id FOR UPDATE
"""
_RETIRE = """
    UPDATE order_items i SET stage = 'returned', paid = 0, option = COALESCE(s.option, i.option)
    FROM staged_orders s JOIN item_ids n USING (order_id, item_id)
    WHERE s.is_replaced AND (i.order_id, i.line) = (n.order_id, n.line) AND i.paid > 0
        AND EXISTS (SELECT FROM claims WHERE claims.order_id = i.order_id)
"""
# A refund is never taken back, so an older file cannot lower it.
_OF_ORDERS = """
    UPDATE orders o
    SET amounts = COALESCE(s.amounts, o.amounts), refunded = GREATEST(s.refunded, o.refunded)
    FROM staged_orders s
    WHERE s.order_id = o.order_id AND (s.amounts <> o.amounts OR s.refunded > o.refunded)
"""
_OF_ITEMS = """
    UPDATE order_items i SET platform_claim = s.platform_claim
    FROM staged_orders s LEFT JOIN item_ids n USING (order_id, item_id)
    WHERE i.order_id = s.order_id AND {whose} <> '' AND i.platform_claim <> s.platform_claim
        AND COALESCE(
            i.line = COALESCE(n.line, s.line),
            (i.product_id, i.option) = (s.product_id, COALESCE(s.option, i.option))
        )
"""


def retire_replaced(connection: sa.Connection) -> None:
    """Before the merge, which leaves the price of an item with a claim alone."""
    run(connection, _LOCK)
    run(connection, _RETIRE)


def store_platform_facts(connection: sa.Connection) -> None:
    run(connection, _OF_ORDERS)
    # Those that ended, then those that began. Each is a few rows of a long file.
    for whose in ("i.platform_claim", "s.platform_claim"):
        run(connection, _OF_ITEMS.format(whose=whose))

"""The locks of a transaction, always taken in this order: keys, customers, orders, items, stock.

A customer's lock settles what spans orders (waivers, tickets) and keeps a claim's events in order.
Several of one kind are taken in sorted order, as imports take theirs.
"""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.store.snapshots import ASKED, ITS_ORDER
from haru_shared.db.postgres import FROZEN_SECONDS

_KEYS, _CUSTOMERS = 1, 2

LOCK_NAMES = f"""
    SELECT pg_advisory_xact_lock(space, name)
    FROM {ASKED},
         LATERAL (VALUES ({_KEYS}, hashtext(key)), ({_CUSTOMERS}, hashtext(customer_id)))
         AS names (space, name)
    ORDER BY space, name
"""

LOCK_ROWS = f"""
    WITH items AS MATERIALIZED (
        SELECT item.product_id, asked.with_stock
        FROM
            (SELECT customer_id, {ITS_ORDER} AS order_id, with_stock FROM {ASKED} ORDER BY 2) asked,
            LATERAL (
                SELECT order_id FROM orders
                WHERE order_id = asked.order_id AND customer_id = asked.customer_id FOR UPDATE
            ) the_order,
            LATERAL (
                SELECT product_id FROM order_items
                WHERE order_id = the_order.order_id ORDER BY line FOR UPDATE
            ) item
    )
    SELECT FROM stock WHERE product_id = ANY (ARRAY(SELECT product_id FROM items WHERE with_stock))
    ORDER BY product_id, options FOR UPDATE
"""

_LOCK_CUSTOMER = sa.text(f"""
    SELECT set_config('idle_in_transaction_session_timeout', '{FROZEN_SECONDS}s', true),
           pg_advisory_xact_lock({_CUSTOMERS}, hashtext(:customer_id))
""")


async def lock_customer(connection: AsyncConnection, customer_id: str) -> None:
    await connection.execute(_LOCK_CUSTOMER, {"customer_id": customer_id})

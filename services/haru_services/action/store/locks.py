"""The locks of a transaction, always taken in this order: key, customer, order, items, stock.

A customer's lock settles what spans orders (waivers, tickets) and keeps a claim's events in order.
Several of one kind are taken in sorted order, as imports take theirs.
"""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.store.snapshots import (
    CUSTOMER_ID,
    KEY,
    PRODUCTS_AT_STAKE,
    THE_ORDER,
    Subject,
)
from haru_shared.db.postgres import FROZEN_SECONDS
from haru_shared.db.tables import order_items, orders, stock

_KEYS, _CUSTOMERS = 1, 2

# Imports and erasures run one after another. Claims never wait on this lock.
IMPORT_TURN = sa.func.pg_advisory_xact_lock(sa.func.hashtext("haru import"))

_KEY = sa.func.pg_advisory_xact_lock(_KEYS, sa.func.hashtext(KEY))  # none for no key
_CUSTOMER = sa.func.pg_advisory_xact_lock(_CUSTOMERS, sa.func.hashtext(CUSTOMER_ID))
_NAMES = sa.select(_KEY, _CUSTOMER)
_ORDER = sa.select(orders.c.order_id).where(THE_ORDER).with_for_update().scalar_subquery()
_ITEMS = (
    sa.select(order_items.c.product_id)
    .where(order_items.c.order_id == _ORDER)
    .order_by(order_items.c.line)
    .with_for_update()
)
_STOCK = (
    sa.select(stock.c.product_id)
    .where(stock.c.product_id == sa.any_(sa.func.array(PRODUCTS_AT_STAKE.scalar_subquery())))
    .order_by(stock.c.product_id, stock.c.options)
    .with_for_update()
)


async def lock(connection: AsyncConnection, subject: Subject) -> None:
    await connection.execute(_NAMES, vars(subject))
    await connection.execute(_ITEMS, vars(subject))
    if subject.with_stock:
        await connection.execute(_STOCK, vars(subject))


async def lock_customer(connection: AsyncConnection, customer_id: str) -> None:
    unless_frozen = sa.func.set_config(
        "idle_in_transaction_session_timeout", f"{FROZEN_SECONDS}s", True
    )
    await connection.execute(sa.select(unless_frozen, _CUSTOMER), {"customer_id": customer_id})

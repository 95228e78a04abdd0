"""Writing what a rule changed in the books."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Item, Order, Record
from haru_services.action.store.snapshots import Snapshot
from haru_services.action.store.tables import audit, follow_ups, idempotency_keys, outbox
from haru_shared.db.tables import claims, order_items, orders, stock

Write = tuple[sa.Executable, list[dict[str, Any]]]  # a statement, and the rows to run it for


def _upsert(table: sa.Table, model: type[BaseModel]) -> sa.Insert:
    """Of the columns that the model has a field for."""
    insert = postgresql.insert(table)
    updates = {new.name: new for new in insert.excluded if new.name in model.model_fields}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=updates)


_SAVE_CLAIM = _upsert(claims, Record)
_SAVE_ITEM = _upsert(order_items, Item)
_SET_ADDRESS = orders.update().where(orders.c.order_id == sa.bindparam("order"))
_MOVE_STOCK = (
    stock.update()
    .where(stock.c.product_id == sa.bindparam("product"), stock.c.options == sa.bindparam("option"))
    .values(units=stock.c.units + sa.bindparam("moved"))
)


async def write(
    connection: AsyncConnection, books: Books, case: Snapshot, order_as_read: Order | None
) -> None:
    for statement, rows in (*_to_order(books, order_as_read), *_to_ledger(books, case)):
        if rows:
            await connection.execute(statement, rows)


async def use_key(
    connection: AsyncConnection, key: str, customer_id: str, report: BaseModel | None
) -> None:
    row = {"key": key, "customer_id": customer_id, "report": report}
    await connection.execute(idempotency_keys.insert(), row)


def _to_order(books: Books, as_read: Order | None) -> Iterator[Write]:
    if as_read and (order := books.case.order):
        yield _SAVE_ITEM, [_row(order_items, i) for i in order.items if i not in as_read.items]
        if order.address != as_read.address:
            yield _SET_ADDRESS, [{"order": order.order_id, "address": order.address}]
    for (product_id, options), units in books.stock_moves.items():
        if units:
            yield _MOVE_STOCK, [{"product": product_id, "option": options, "moved": units}]


def _to_ledger(books: Books, case: Snapshot) -> Iterator[Write]:
    for claim in books.changed_claims.values():
        # A new claim is never an upsert: a number given twice must fail, not replace a claim.
        yield claims.insert() if claim.number == case.number else _SAVE_CLAIM, [_row(claims, claim)]
    versions = {"settings_version": case.settings_version, "policy_version": case.policy_version}
    yield follow_ups.insert(), books.follow_ups
    yield audit.insert(), [row | versions for row in books.audit]
    yield outbox.insert(), [{"customer_id": case.customer_id, "event": e} for e in books.events]


def _row(table: sa.Table, model: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in model if name in table.c}

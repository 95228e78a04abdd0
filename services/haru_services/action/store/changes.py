"""Writing all that a rule changed in the books, in one statement."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Order
from haru_services.action.store.snapshots import Snapshot
from haru_services.action.store.tables import (
    audit,
    claim_notes,
    follow_ups,
    idempotency_keys,
    outbox,
)
from haru_shared.db.tables import claims, order_items, orders, stock

Row = dict[str, Any]
How = Callable[[sa.Table, sa.FromClause], sa.Insert | sa.Update]
# A write's rows all name the same columns. No two writes may touch the same row.
Write = tuple[How, sa.Table, list[Row]]


async def write(
    connection: AsyncConnection,
    books: Books,
    case: Snapshot,
    order_as_read: Order | None,
    used_keys: list[Row],
) -> None:
    every = (*_to_order(books, order_as_read), *_to_ledger(books, case, used_keys))
    if writes := [(how, table, rows) for how, table, rows in every if rows]:
        statement = _together(*((how, table, tuple(rows[0])) for how, table, rows in writes))
        values = {f"rows_{number}": rows for number, (_, _, rows) in enumerate(writes)}
        await connection.execute(statement, values)


def _to_order(books: Books, as_read: Order | None) -> Iterator[Write]:
    if as_read and (order := books.case.order):
        changed = [item for item in order.items if item not in as_read.items]
        yield _upsert, order_items, [_row(order_items, item) for item in changed]
        if order.address != as_read.address:
            yield _update, orders, [{"order_id": order.order_id, "address": order.address}]
    moves = [
        {"product_id": product_id, "options": options, "units": units}
        for (product_id, options), units in books.stock_moves.items()
        if units
    ]
    yield _add_units, stock, moves


def _to_ledger(books: Books, case: Snapshot, used_keys: list[Row]) -> Iterator[Write]:
    saved = [_row(claims, claim) for claim in books.changed_claims.values()]
    versions = {"settings_version": case.settings_version, "policy_version": case.policy_version}
    # A new claim is never an upsert: a number given twice must fail, not replace a claim.
    yield _insert, claims, [row for row in saved if row["number"] == case.number]
    yield _upsert, claims, [row for row in saved if row["number"] != case.number]
    yield _insert, follow_ups, books.follow_ups
    yield _insert, claim_notes, books.notes
    yield _insert, audit, [row | versions for row in books.audit]
    yield _insert, outbox, [{"customer_id": case.customer_id, "event": e} for e in books.events]
    yield _insert, idempotency_keys, used_keys


def _row(table: sa.Table, model: BaseModel) -> Row:
    return {name: value for name, value in model if name in table.c}


@cache
def _together(*shapes: tuple[How, sa.Table, tuple[str, ...]]) -> sa.Executable:
    """Each write is a CTE, and takes its rows as one JSON parameter."""
    statement = sa.select(sa.true())
    for number, (how, table, names) in enumerate(shapes):
        rows = sa.func.json_to_recordset(sa.bindparam(f"rows_{number}", type_=sa.JSON))
        given = rows.table_valued(*(sa.column(name, table.c[name].type) for name in names))
        statement = statement.add_cte(how(table, given.render_derived(with_types=True)).cte())
    return statement


def _insert(table: sa.Table, given: sa.FromClause) -> postgresql.Insert:
    return postgresql.insert(table).from_select(given.c.keys(), sa.select(given))


def _upsert(table: sa.Table, given: sa.FromClause) -> sa.Insert:
    insert = _insert(table, given)
    updates = {column.name: insert.excluded[column.name] for column in given.c}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=updates)


def _update(table: sa.Table, given: sa.FromClause) -> sa.Update:
    same_row = (column == given.c[column.name] for column in table.primary_key)
    updates = {new.name: new for new in given.c if not table.c[new.name].primary_key}
    return table.update().where(*same_row).values(updates)


def _add_units(table: sa.Table, given: sa.FromClause) -> sa.Update:
    return _update(table, given).values(units=table.c.units + given.c.units)

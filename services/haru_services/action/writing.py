"""Writing all that a request changed, in one statement."""

from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Order, Record
from haru_shared import database, ledger_tables, tables


def _rows(table: sa.Table) -> str:
    return f"json_populate_recordset(NULL::{table.name}, CAST(%({table.name})s AS json))"


def _insert(table: sa.Table, columns: list[str]) -> str:
    names = ", ".join(f'"{name}"' for name in columns)
    return f"INSERT INTO {table.name} ({names}) SELECT {names} FROM {_rows(table)}"


def _append(table: sa.Table) -> str:
    """The database fills in the id, and the time where it has a default."""
    given = [c for c in table.c if not (c.identity or (c.name == "at" and c.server_default))]
    return _insert(table, [column.name for column in given])


def _upsert(table: sa.Table, columns: list[str]) -> str:
    key = ", ".join(column.name for column in table.primary_key)
    updates = ", ".join(f'"{name}" = excluded."{name}"' for name in columns)
    return f"{_insert(table, columns)} ON CONFLICT ({key}) DO UPDATE SET {updates}"


# Each takes its rows as JSON, in a parameter named after its table.
_WRITES = {
    "claims": _upsert(tables.claims, list(Record.model_fields)),
    "order_items": _upsert(tables.order_items, [column.name for column in tables.order_items.c]),
    "orders": f"""
        UPDATE orders SET address = new.address FROM {_rows(tables.orders)} new
        WHERE orders.order_id = new.order_id
    """,
    "stock": f"""
        UPDATE stock SET units = stock.units + moved.units FROM {_rows(tables.stock)} moved
        WHERE (stock.product_id, stock.options) = (moved.product_id, moved.options)
    """,
    "follow_ups": _append(ledger_tables.follow_ups),
    "audit": _append(ledger_tables.audit),
    "outbox": _append(ledger_tables.outbox),
    "idempotency_keys": _append(ledger_tables.idempotency_keys),
}


@cache
def _statement(table_names: tuple[str, ...]) -> str:
    steps = ", ".join(f"write_{name} AS ({_WRITES[name]})" for name in table_names)
    return f"WITH {steps} SELECT 1"


async def write(
    connection: AsyncConnection,
    books: Books,
    order_as_read: Order | None,
    *,
    versions: dict[str, int],
    key: str | None,
    report: BaseModel | None,
) -> None:
    customer_id = books.case.customer_id
    rows: dict[str, list[Any]] = {
        "claims": list(books.changed_claims.values()),
        "stock": [
            {"product_id": product_id, "options": options, "units": units}
            for (product_id, options), units in books.stock_moves.items()
            if units
        ],
        "follow_ups": books.follow_ups,
        "audit": [row | versions for row in books.audit],
        "outbox": [{"customer_id": customer_id, "event": event} for event in books.events],
    }
    if key is not None:
        rows["idempotency_keys"] = [{"key": key, "customer_id": customer_id, "report": report}]
    if order_as_read and (order := books.case.order):
        rows["order_items"] = [item for item in order.items if item not in order_as_read.items]
        if order.address != order_as_read.address:
            rows["orders"] = [{"order_id": order.order_id, "address": order.address}]
    if values := {name: to_json(found).decode() for name, found in rows.items() if found}:
        await database.row(connection, _statement(tuple(values)), values)

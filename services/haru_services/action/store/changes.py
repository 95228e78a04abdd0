"""Writing all that a transaction's requests changed, in the round trip that commits it."""

from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from pydantic_core import to_json

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Order, Record
from haru_services.action.store import tables as ledger_tables
from haru_services.action.store.snapshots import Snapshot
from haru_shared.db import tables
from haru_shared.db.pipelines import COMMIT, Pipeline


def _rows(table: sa.Table) -> str:
    return f"json_populate_recordset(NULL::{table.name}, $1)"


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


# Each takes its rows as JSON.
_WRITES = {
    "new claims": _insert(tables.claims, list(Record.model_fields)),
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


class OrderAsRead:
    """What to compare an order with, once a rule has worked on it."""

    def __init__(self, order: Order) -> None:
        self.address = order.address
        self.items = [vars(item).copy() for item in order.items]


class Changes:
    def __init__(self) -> None:
        self.rows: defaultdict[str, list[Any]] = defaultdict(list)
        self._stock_moves: Counter[tuple[str, str]] = Counter()

    def add(self, books: Books, snapshot: Snapshot, order_as_read: OrderAsRead | None) -> None:
        rows, customer_id = self.rows, snapshot.customer_id
        versions = {
            "settings_version": snapshot.settings_version,
            "policy_version": snapshot.policy_version,
        }
        for claim in books.changed_claims.values():
            rows["new claims" if claim.number == snapshot.number else "claims"].append(claim)
        rows["follow_ups"] += books.follow_ups
        rows["audit"] += [row | versions for row in books.audit]
        rows["outbox"] += [{"customer_id": customer_id, "event": event} for event in books.events]
        if books.stock_moves:
            self._stock_moves.update(books.stock_moves)
        if order_as_read and (order := snapshot.order):
            rows["order_items"] += [
                item for item in order.items if vars(item) not in order_as_read.items
            ]
            if order.address != order_as_read.address:
                rows["orders"].append({"order_id": order.order_id, "address": order.address})

    def use_key(self, key: str, customer_id: str, report: BaseModel | None) -> None:
        row = {"key": key, "customer_id": customer_id, "report": report}
        self.rows["idempotency_keys"].append(row)

    async def commit(self, pipeline: Pipeline) -> None:
        self.rows["stock"] = [
            {"product_id": product_id, "options": options, "units": units}
            for (product_id, options), units in self._stock_moves.items()
            if units
        ]
        writes = [(_WRITES[table], to_json(rows)) for table, rows in self.rows.items() if rows]
        await pipeline.run(*writes, COMMIT)

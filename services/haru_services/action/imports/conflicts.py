"""Showing staff where an import disagreed with the ledger, and taking their word on it."""

import sqlalchemy as sa

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.storing.bulk import run
from haru_services.action.imports.tables import import_conflicts
from haru_services.action.imports.transaction import audit, take_turn
from haru_shared.messages.imports import Conflict, Conflicts, ListConflicts, SettleConflict

_ORDER = "WHERE order_id = :order_id"
_LINE = f"{_ORDER} AND line = :line AND open_claim_id IS NULL"
# Each holds only while the ledger still has the value that staff were shown.
_TAKE_THEIRS = {
    "address": f"UPDATE orders SET address = :theirs {_ORDER} AND address = :ours",
    "customer": f"""
        WITH buyer AS (INSERT INTO customers (customer_id) VALUES (:theirs) ON CONFLICT DO NOTHING)
        UPDATE orders SET customer_id = :theirs {_ORDER} AND customer_id = :ours
            AND NOT EXISTS (SELECT FROM claims {_ORDER} AND is_open)
    """,
    "option": f"UPDATE order_items SET option = :theirs {_LINE} AND option = :ours",
    "stage": f"UPDATE order_items SET stage = :theirs {_LINE} AND stage = :ours",
    "paid": f"""
        UPDATE order_items SET paid = CAST(:theirs AS bigint)
        {_LINE} AND paid = CAST(:ours AS bigint)
    """,
}


def list_conflicts(connection: sa.Connection, request: ListConflicts) -> Conflicts:
    table = import_conflicts
    page = table.select().where(~table.c.settled, table.c.id > request.after).order_by(table.c.id)
    rows = connection.execute(page.limit(request.limit)).mappings()
    total = connection.scalar(sa.select(sa.func.count()).where(~table.c.settled))
    return Conflicts(conflicts=[Conflict.model_validate(row) for row in rows], total=total or 0)


def settle_conflict(connection: sa.Connection, request: SettleConflict) -> None:
    take_turn(connection)
    table = import_conflicts
    row = connection.execute(table.select().where(table.c.id == request.id)).mappings().first()
    if row is None:
        raise ImportRefused(f"There is no conflict {request.id}.")
    if row["settled"]:
        return
    if request.take_theirs:
        _take_theirs(connection, Conflict.model_validate(row))
    connection.execute(table.update().where(table.c.id == request.id).values(settled=True))
    verdict = "took_theirs" if request.take_theirs else "kept_ours"
    detail = {"order_id": row["order_id"], "line": row["line"], "subject": row["subject"]}
    audit(connection, request.actor, request.type, verdict, detail)


def _take_theirs(connection: sa.Connection, conflict: Conflict) -> None:
    if conflict.subject not in _TAKE_THEIRS:
        raise ImportRefused(
            f"Conflict {conflict.id} comes of {conflict.claim_id}; decide that claim."
        )
    values = conflict.model_dump()
    run(connection, f"SELECT FROM orders {_ORDER} FOR UPDATE", **values)
    if not run(connection, _TAKE_THEIRS[conflict.subject], **values).rowcount:
        raise ImportRefused(
            f"Order {conflict.order_id} has an open claim, or has changed since the import."
        )

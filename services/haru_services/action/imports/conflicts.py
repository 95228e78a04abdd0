"""Showing staff where an import disagreed with the ledger, and taking their word on it."""

import json

import sqlalchemy as sa

from haru_prompts.screens.imports.remark import (
    outside_the_console,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.storing.bulk import run
from haru_services.action.imports.tables import import_conflicts
from haru_services.action.imports.transaction import audit, take_turn
from haru_shared.messages.imports import (
    Conflict,
    Conflicts,
    ListConflicts,
    SettleConflict,
    Unsettled,
)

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
    "tracking_no": f"""
        UPDATE order_items SET tracking_no = :theirs {_ORDER} AND line = :line
            AND tracking_no = :ours
    """,
    "paid": f"""
        UPDATE order_items SET paid = CAST(:theirs AS bigint)
        {_LINE} AND paid = CAST(:ours AS bigint)
    """,
}
# Money or goods that have changed hands stay so, whatever a file says.
_STANDING = f"""
    SELECT id FROM claims, (SELECT stage, product_id FROM order_items {_ORDER} AND line = :line
        UNION ALL SELECT '', '' WHERE :line = 0) item
    {_ORDER} AND status NOT IN ('rejected', 'withdrawn') AND (:line = 0 OR product_id IN (
        SELECT jsonb_array_elements(terms -> 'items') ->> 'product_id'
        UNION SELECT terms ->> 'product_id'
        UNION SELECT product_id FROM order_items i {_ORDER}
            AND terms -> 'items' @> jsonb_build_array(jsonb_build_object('line', i.line))
    )) AND
"""
_REFUNDS = "kind IN ('return', 'cancel')"
_CLOSED_BY_IT = f"stage IN ('cancelled', 'returned') AND ({_REFUNDS} OR kind = 'exchange')"
_REPRICED = "terms ->> 'price_difference' <> '0'"
_FORBIDDEN_BY = {
    "customer": _REFUNDS,
    "stage": f"{_CLOSED_BY_IT} OR status = 'replacement_sent'",
    "option": f"{_CLOSED_BY_IT} OR status = 'replacement_sent' OR {_REPRICED}",
    "paid": f"{_CLOSED_BY_IT} OR {_REPRICED}",
}
# The option change had taken the one from stock and put the other back.
_UNDO_OPTION_CHANGE = f"""
    UPDATE stock s SET units = units + i.quantity * (
        CAST(:ours = ANY (regexp_split_to_array(options, ' *[|] *')) AS int)
        - CAST(:theirs = ANY (regexp_split_to_array(options, ' *[|] *')) AS int)
    )
    FROM order_items i {_ORDER} AND line = :line AND s.product_id = i.product_id AND EXISTS (
        SELECT FROM claims {_ORDER} AND (kind, status) = ('option_change', 'done')
            AND terms ->> 'option' = :ours AND terms #>> '{{items,0,product_id}}' = i.product_id
    )
"""
_KEEP_FORMER = "INSERT INTO former_values (order_id, line, value) VALUES (:order_id, :line, :ours)"
_SETTLED_BY = """
    SELECT actor, verdict FROM audit WHERE action = 'settle_conflict' AND detail @> :detail
    ORDER BY id DESC LIMIT 1
"""


class NotSettled(ImportRefused):
    def __init__(self, why: Unsettled, problem: str) -> None:
        super().__init__(outside_the_console(problem))  # the console words `why`
        self.why = why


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
        raise NotSettled("gone", f"There is no conflict {request.id}.")
    detail = {"order_id": row["order_id"], "line": row["line"], "subject": row["subject"]}
    if row["settled"]:
        actor, verdict = run(connection, _SETTLED_BY, detail=json.dumps(detail)).one()
        did = "took the import's" if verdict == "took_theirs" else "kept Haru's"
        raise NotSettled(verdict, f"Conflict {request.id} is already settled: {actor} {did} value.")
    if request.take_theirs:
        _take_theirs(connection, Conflict.model_validate(row))
    connection.execute(table.update().where(table.c.id == request.id).values(settled=True))
    verdict = "took_theirs" if request.take_theirs else "kept_ours"
    audit(connection, request.actor, request.type, verdict, detail)


def _take_theirs(connection: sa.Connection, conflict: Conflict) -> None:
    subject, values = conflict.subject, conflict.model_dump()
    if subject not in _TAKE_THEIRS:
        problem = f"Conflict {conflict.id} comes of {conflict.claim_id}; decide that claim."
        raise NotSettled("claim_stands", problem)
    run(connection, f"SELECT FROM orders {_ORDER} FOR UPDATE", **values)
    forbidden = f"{_STANDING} ({_FORBIDDEN_BY.get(subject, 'FALSE')})"
    if claim_id := run(connection, forbidden, **values).scalar():
        problem = f"The import's value would undo {claim_id}, which has moved money or goods."
        raise NotSettled("claim_stands", problem)
    if not run(connection, _TAKE_THEIRS[subject], **values).rowcount:
        problem = f"Order {conflict.order_id} has an open claim, or has changed since the import."
        raise NotSettled("changed", problem)
    if subject == "option":
        run(connection, _UNDO_OPTION_CHANGE, **values)
    elif subject in ("address", "tracking_no"):
        run(connection, _KEEP_FORMER, **values)

"""What the connector tells the ledger, and what staff ask of a connected platform's orders."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.imports.platforms.syncs import sync_orders, sync_products
from haru_services.action.imports.platforms.verified_phones import verify_phone
from haru_services.action.ledger import Ledger
from haru_services.action.rules import platform_moves
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Record
from haru_services.action.store.snapshots import Subject, UsedKey
from haru_shared.db.postgres import connect_blocking, is_outage, json_rows
from haru_shared.db.tables import claims
from haru_shared.messages import platforms as asked
from haru_shared.messages.actions import Claims
from haru_shared.messages.staff import Moved, Unchanged
from haru_shared.streams.names import PLATFORM_REQUESTS
from haru_shared.streams.worker import Worker

Request = TypeVar("Request")

AT_ONCE = 8

_DECISION: TypeAdapter[Moved | Unchanged] = TypeAdapter(Moved | Unchanged)
_OWNER = sa.select(claims.c.customer_id).where(claims.c.id == sa.bindparam("claim_id"))
_CHANGES = sa.select(
    json_rows(
        sa.select(claims)
        .where(claims.c.order_id == sa.bindparam("order_id"))
        .where(claims.c.kind.not_in(["ticket", "withdraw"]))
        .order_by(claims.c.number)
    )
)


def register(worker: Worker, ledger: Ledger, engine: AsyncEngine) -> None:
    blocking = connect_blocking(engine.url.render_as_string(hide_password=False))
    handle = partial(_on_request, ledger, blocking)
    adapter: TypeAdapter[asked.PlatformRequest] = TypeAdapter(asked.PlatformRequest)
    worker.serve(PLATFORM_REQUESTS, adapter, handle, is_outage=is_outage, capacity=AT_ONCE)


async def _on_request(
    ledger: Ledger, engine: sa.Engine, request: asked.PlatformRequest
) -> BaseModel:
    match request:
        case asked.SyncOrders():
            return await asyncio.to_thread(_committed, engine, sync_orders, request)
        case asked.SyncProducts():
            return await asyncio.to_thread(_committed, engine, sync_products, request)
        case asked.VerifyPhone():
            return await asyncio.to_thread(_committed, engine, verify_phone, request)
        case asked.ClaimsOn():
            [[found]] = await ledger.reader.rows(_CHANGES, order_id=request.order_id)
            return Claims(claims=[Record.model_validate(row).as_claim() for row in found])
        case asked.PlatformSays():
            return await _apply(ledger, request.claim_id, partial(platform_moves.hear, request))
        case asked.SendToPlatform():
            key = f"staff:{request.claim_id}:{request.request_id}"
            rule = partial(platform_moves.send, request)
            return await _apply(ledger, request.claim_id, rule, key)


def _committed(
    engine: sa.Engine, store: Callable[[sa.Connection, Request], BaseModel], request: Request
) -> BaseModel:
    with engine.begin() as connection:
        return store(connection, request)


async def _apply(
    ledger: Ledger,
    claim_id: str,
    rule: Callable[[Books], Moved | Unchanged],
    key: str | None = None,
) -> Moved | Unchanged:
    if not (owners := await ledger.reader.rows(_OWNER, claim_id=claim_id)):
        return Unchanged(code="not_found")
    subject = Subject(owners[0].customer_id, claim_id=claim_id, with_stock=True, key=key)
    report = await ledger.transactions.run(subject, lambda books, _: rule(books))
    return _DECISION.validate_json(report.report) if isinstance(report, UsedKey) else report

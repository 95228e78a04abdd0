"""What staff ask of the ledger, and the watch on refund deadlines."""

from datetime import date
from functools import partial

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action import erasure
from haru_services.action.controls import set_controls
from haru_services.action.ledger import Ledger, subject_of
from haru_services.action.rules import law, staff_moves
from haru_services.action.rules.amendments import amend
from haru_services.action.rules.books import Books
from haru_services.action.rules.staff_filing import file_for_customer
from haru_services.action.store.outages import every
from haru_services.action.store.snapshots import Subject, UsedKey
from haru_shared.db.postgres import is_outage
from haru_shared.db.tables import claims
from haru_shared.messages.staff import (
    AmendClaim,
    ClaimRequest,
    EraseCustomer,
    FileClaim,
    MarkEntered,
    MoveClaim,
    Moved,
    SetControls,
    StaffRequest,
    Unchanged,
)
from haru_shared.streams.names import STAFF_REQUESTS
from haru_shared.streams.worker import Worker

DEADLINE_SECONDS = 60.0

_DECISION: TypeAdapter[Moved | Unchanged] = TypeAdapter(Moved | Unchanged)
_OWNER = sa.select(claims.c.customer_id).where(claims.c.id == sa.bindparam("claim_id"))
_TO_ALERT = sa.select(claims.c.customer_id, claims.c.id).where(
    claims.c.is_open,
    claims.c.deadline <= sa.bindparam("near_until"),
    claims.c.deadline_alert.is_(None)
    | (claims.c.deadline_alert == "near") & (claims.c.deadline < sa.bindparam("today")),
)


def register(worker: Worker, ledger: Ledger, engine: AsyncEngine) -> None:
    handle = partial(_on_request, ledger, engine, worker.redis)
    worker.serve(STAFF_REQUESTS, TypeAdapter(StaffRequest), handle, is_outage=is_outage)
    worker.keep_running(partial(every, DEADLINE_SECONDS, partial(sweep_deadlines, ledger)))


async def _on_request(
    ledger: Ledger, engine: AsyncEngine, redis: Redis, request: StaffRequest
) -> BaseModel:
    match request:
        case FileClaim() | AmendClaim() | MoveClaim() | MarkEntered():
            return await decide(ledger, request)
        case SetControls():
            async with engine.begin() as connection:
                return await set_controls(connection, request)
        case EraseCustomer():
            shop = await ledger.shop()
            today = shop.now(ledger.today).date() if shop else date.today()
            async with engine.begin() as connection:
                erased = await erasure.erase_rows(connection, request, today)
            await erasure.erase_events(redis, request.customer_id)
            return erased


async def decide(ledger: Ledger, request: ClaimRequest) -> Moved | Unchanged:
    if isinstance(request, FileClaim):
        subject = subject_of(request.customer_id, request.command)
        subject.key, subject.numbered = f"staff:{request.customer_id}:{request.request_id}", True
    elif owners := await ledger.reader.rows(_OWNER, claim_id=request.claim_id):
        subject = Subject(owners[0].customer_id, claim_id=request.claim_id, with_stock=True)
        subject.key = f"staff:{request.claim_id}:{request.request_id}"
    else:
        return Unchanged(code="not_found")
    report = await ledger.transactions.run(subject, partial(_rule_for, request))
    return _DECISION.validate_json(report.report) if isinstance(report, UsedKey) else report


def _rule_for(request: ClaimRequest, books: Books, number: int) -> Moved | Unchanged:
    match request:
        case FileClaim():
            return file_for_customer(request, books, number)
        case AmendClaim():
            return amend(request, books)
    return staff_moves.decide(request, books)


async def sweep_deadlines(ledger: Ledger) -> None:
    if (shop := await ledger.shop()) is None:
        return
    today = shop.now(ledger.today).date()
    due = await ledger.reader.rows(_TO_ALERT, today=today, near_until=law.near_until(today))
    for customer_id, claim_id in due:
        await _alert(ledger, customer_id, claim_id)


async def _alert(ledger: Ledger, customer_id: str, claim_id: str) -> None:
    subject = Subject(customer_id, claim_id=claim_id)
    await ledger.transactions.run(
        subject, lambda books, _: staff_moves.raise_deadline_alert(claim_id, books)
    )

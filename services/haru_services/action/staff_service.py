"""What staff ask of the ledger, and the watch on refund deadlines."""

from functools import partial

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter

from haru_services.action import erasure
from haru_services.action.ledger import Ledger
from haru_services.action.outages import every, is_outage
from haru_services.action.reading import Subject, UsedKey
from haru_services.action.rules import deciding, law
from haru_services.action.shop_settings import set_controls
from haru_shared.staff import (
    EraseCustomer,
    MarkEntered,
    MoveClaim,
    Moved,
    SetControls,
    StaffRequest,
    Unchanged,
)
from haru_shared.streams.bus import Bus
from haru_shared.streams.names import STAFF_REQUESTS
from haru_shared.streams.worker import Worker
from haru_shared.tables import claims

DEADLINE_SECONDS = 60.0

_DECISION: TypeAdapter[Moved | Unchanged] = TypeAdapter(Moved | Unchanged)
_OWNER = sa.select(claims.c.customer_id).where(claims.c.id == sa.bindparam("id"))
_TO_ALERT = sa.select(claims.c.customer_id, claims.c.id).where(
    claims.c.is_open,
    claims.c.deadline <= sa.bindparam("near_until"),
    claims.c.deadline_alert.is_(None)
    | ((claims.c.deadline_alert == "near") & (claims.c.deadline < sa.bindparam("today"))),
)


def register(worker: Worker, ledger: Ledger) -> None:
    handle = partial(_on_request, ledger, worker.bus)
    worker.serve(STAFF_REQUESTS, TypeAdapter(StaffRequest), handle, is_outage=is_outage)
    worker.keep_running(partial(every, DEADLINE_SECONDS, partial(sweep_deadlines, ledger)))


async def _on_request(ledger: Ledger, bus: Bus, request: StaffRequest) -> BaseModel:
    match request:
        case MoveClaim() | MarkEntered():
            return await decide(ledger, request)
        case SetControls():
            async with ledger.writer.begin() as connection:
                return await set_controls(connection, request)
        case EraseCustomer():
            async with ledger.writer.begin() as connection:
                erased = await erasure.erase_rows(connection, request)
            await erasure.erase_events(bus, request.customer_id)
            return erased


async def decide(ledger: Ledger, request: MoveClaim | MarkEntered) -> Moved | Unchanged:
    async with ledger.reader.connect() as connection:
        customer_id = await connection.scalar(_OWNER, {"id": request.claim_id})
    if customer_id is None:
        return Unchanged(code="not_found")
    report = await ledger.transact(
        Subject(customer_id, claim_id=request.claim_id),
        f"staff:{request.claim_id}:{request.request_id}",
        lambda books, _: deciding.decide(request, books),
        moves_stock=True,
    )
    return _DECISION.validate_json(report.report) if isinstance(report, UsedKey) else report


async def sweep_deadlines(ledger: Ledger) -> None:
    if (shop := await ledger.shop()) is None:
        return
    today = shop.now(ledger.today).date()
    async with ledger.reader.connect() as connection:
        values = {"today": today, "near_until": law.near_until(today)}
        due = (await connection.execute(_TO_ALERT, values)).all()
    for customer_id, claim_id in due:
        await _alert(ledger, customer_id, claim_id)


async def _alert(ledger: Ledger, customer_id: str, claim_id: str) -> None:
    subject = Subject(customer_id, claim_id=claim_id)
    await ledger.transact(
        subject, None, lambda books, _: deciding.raise_deadline_alert(claim_id, books)
    )

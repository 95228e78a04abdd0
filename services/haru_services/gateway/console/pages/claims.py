"""The queues of claims, and deciding on one."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Response

from haru_prompts.screens import console as words
from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import listings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit
from haru_services.gateway.console.workload import QUEUES
from haru_shared.messages.actions import Claim
from haru_shared.messages.moves import Move
from haru_shared.messages.staff import MAX_NOTE_LENGTH, MarkEntered, MoveClaim, Moved, Unchanged

router = APIRouter(prefix="/claims")

View = Literal["waiting", "moving", "due", "todo", "all"]

_BY_DEADLINE = Listing(listings.CLAIM_COLUMNS, "claims", {"deadline": "date", "number": "bigint"})
_LISTINGS = {
    "todo": replace(listings.NEWEST_CLAIMS, descending=False),
    "all": listings.NEWEST_CLAIMS,
}


@router.get("")
async def queue(visit: Visiting, view: View = "waiting") -> Response:
    where = QUEUES.get(view, "kind <> 'ticket'")
    listing = _LISTINGS.get(view, _BY_DEADLINE)
    page = await listing.page(visit, where, near_until=visit.clock.near_until)
    return await visit.page("claims", view=view, page=page)


@router.get("/{claim_id}")
async def show(visit: Visiting, claim_id: str, view: View = "waiting") -> Response:
    sql = f"SELECT {listings.CLAIM_COLUMNS} FROM claims WHERE id = :id"
    claim = await visit.row(sql, id=claim_id)
    orders = await visit.rows("SELECT * FROM orders WHERE order_id = :id", id=claim.order_id)
    return await visit.page(
        "claim",
        view=view,
        claim=claim,
        orders=await listings.with_lines(visit, orders),
        follow_ups=await visit.rows(
            "SELECT * FROM follow_ups WHERE claim_id = :id ORDER BY id DESC LIMIT 10", id=claim_id
        ),
        history=await listings.AUDIT.page(visit, "claim_id = :id", id=claim_id),
    )


@router.post("/{claim_id}/move")
async def move(visit: Visiting, claim_id: str) -> Response:
    claim = await make_move(visit, claim_id, visit.text("move"))
    return visit.done(visit.back(link("claims")), moved(claim))


@router.post("/{claim_id}/entered")
async def mark_entered(visit: Visiting, claim_id: str) -> Response:
    fields = {"actor": visit.name, "claim_id": claim_id, "expected": visit.text("expected")}
    claim = await _decide(visit, MarkEntered.model_validate(fields))
    return visit.done(visit.back(link("claims", view="todo")), says.ENTERED.format(id=claim.id))


async def make_move(visit: Visit, claim_id: str, move: str) -> Claim:
    note = visit.text("note", MAX_NOTE_LENGTH).strip()
    if move == Move.REJECT and not note:
        raise Problem(says.NEEDS_REASON)
    fields = {"actor": visit.name, "claim_id": claim_id, "move": move, "note": note}
    fields["expected"] = visit.text("expected")
    extras = ("received_on", "carrier", "tracking_no")
    fields |= {name: value for name in extras if (value := visit.text(name))}
    return await _decide(visit, MoveClaim.model_validate(fields))


def moved(claim: Claim) -> str:
    return says.MOVED.format(id=claim.id, status=words.STATUSES[claim.status])


async def _decide(visit: Visit, request: MoveClaim | MarkEntered) -> Claim:
    report = await visit.ask_ledger(request)
    if isinstance(report, Moved):
        return report.claim
    assert isinstance(report, Unchanged)
    message = says.UNCHANGED.format(why=words.OBSTACLES[report.code])
    if report.claim:
        message += says.STANDS_AT.format(status=words.STATUSES[report.claim.status])
    raise Problem(message, 409 if report.claim else 404)

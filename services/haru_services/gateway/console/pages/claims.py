"""The queues of claims, and deciding on one."""

from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Response

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import listings
from haru_services.gateway.console.decisions import decide, own_terms, reach_of, with_reach
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit
from haru_services.gateway.console.workload import QUEUES
from haru_shared.messages.actions import Claim
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.moves import Move
from haru_shared.messages.staff import (
    MAX_NOTE_LENGTH,
    AmendClaim,
    FileClaim,
    MarkEntered,
    MoveClaim,
)
from haru_shared.public import Status

router = APIRouter(prefix="/claims")

View = Literal["waiting", "moving", "due", "flagged", "todo", "all"]

_BY_DEADLINE = Listing(listings.CLAIM_COLUMNS, "claims", {"deadline": "date", "number": "bigint"})
_LISTINGS = {
    "todo": replace(listings.NEWEST_CLAIMS, descending=False),
    "all": listings.NEWEST_CLAIMS,
}
_HISTORY = replace(
    listings.AUDIT,
    table="""(
    SELECT a.*, note, exception FROM audit a LEFT JOIN claim_notes n
        ON (n.claim_id, n.at, 'staff') = (a.claim_id, a.at, a."by")
) history""",
)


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
        history=await _HISTORY.page(visit, "claim_id = :id", id=claim_id),
        options=await listings.options_of(visit, _new_product(claim.terms)),
        reach="" if visit.is_scripted else says.TOLD[await reach_of(visit, claim_id)],
    )


@router.post("/{claim_id}/move")
async def move(visit: Visiting, claim_id: str) -> Response:
    claim = await make_move(visit, claim_id, visit.text("move"))
    is_late = visit.text("move") == Move.RECEIVE and claim.status is not Status.RECEIVED
    message = await with_reach(visit, says.RECEIVED_LATE if is_late else says.MOVED, claim)
    return visit.done(visit.back(link("claims")), message + await still_held(visit, claim))


@router.post("/{claim_id}/entered")
async def mark_entered(visit: Visiting, claim_id: str) -> Response:
    claim = await decide(visit, MarkEntered.model_validate(_as_seen(visit, claim_id)))
    message = await with_reach(visit, says.ENTERED, claim)
    return visit.done(visit.back(link("claims", view="todo")), message)


@router.post("/{claim_id}/amend")
async def amend(visit: Visiting, claim_id: str) -> Response:
    """Only what differs from the claim is sent, so that the rest can follow from it."""
    row = await visit.row("SELECT * FROM claims WHERE id = :id", id=claim_id)
    now = {"cause": row.terms.get("reason"), "option": row.terms.get("option")}
    now |= {"carrier": row.carrier, "tracking_no": row.tracking_no}
    fields: dict[str, Any] = {
        name: visit.text(name)
        for name in now
        if name in visit.form and visit.text(name) != now[name]
    }
    held = {item["line"]: str(item["quantity"]) for item in row.terms.get("items", [])}
    wanted = {line: visit.text(f"quantity_{line}") or count for line, count in held.items()}
    if wanted != held:
        fields["items"] = lines_of(wanted)
    request = AmendClaim.model_validate(_as_seen(visit, claim_id) | own_terms(visit) | fields)
    message = await with_reach(visit, says.AMENDED, await decide(visit, request))
    return visit.done(link(f"claims/{claim_id}"), message)


@router.post("/{claim_id}/withdraw")
async def withdraw(visit: Visiting, claim_id: str) -> Response:
    row = await visit.row(
        "SELECT customer_id, conversation_id FROM claims WHERE id = :id", id=claim_id
    )
    request = FileClaim(actor=visit.name, command=Withdraw(claim_id=claim_id), **row)
    message = await with_reach(visit, says.FILED, await decide(visit, request))
    return visit.done(link(f"claims/{claim_id}"), message)


async def make_move(visit: Visit, claim_id: str, move: str) -> Claim:
    note = visit.text("note", MAX_NOTE_LENGTH).strip()
    if move == Move.REJECT and not note:
        raise Problem(says.NEEDS_REASON)
    fields = _as_seen(visit, claim_id) | {"move": move, "note": note}
    extras = ("received_on", "carrier", "tracking_no")
    fields |= {name: value for name in extras if (value := visit.text(name))}
    return await decide(visit, MoveClaim.model_validate(fields))


async def still_held(visit: Visit, claim: Claim) -> str:
    """Whoever closes a ticket expects Haru to answer again, so they hear when it will not."""
    if claim.status is not Status.CLOSED:
        return ""
    held = "SELECT held_by FROM conversations WHERE conversation_id = :id AND held_by IS NOT NULL"
    return "".join(
        says.STILL_HELD.format(**row) for row in await visit.rows(held, id=claim.conversation_id)
    )


def lines_of(quantities: dict[int, str]) -> list[dict[str, object]]:
    lines: list[dict[str, object]] = [
        {"line": line, "quantity": count} for line, count in quantities.items() if count.strip("0")
    ]
    if not lines:
        raise Problem(says.NO_ITEM)
    return lines


def _as_seen(visit: Visit, claim_id: str) -> dict[str, Any]:
    seen = {"expected": visit.text("expected"), "revision": visit.text("revision") or None}
    return {"actor": visit.name, "claim_id": claim_id, **seen}


def _new_product(terms: dict[str, Any]) -> list[str]:
    if terms.get("option") is None:
        return []
    return [terms.get("product_id") or terms["items"][0]["product_id"]]

"""Tickets and conversations: taking one, replying in it, and handing it back."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from fastapi import APIRouter, Response

from haru_prompts.modes import mode_names
from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import digest
from haru_services.gateway.console import listings
from haru_services.gateway.console.decisions import with_reach
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.holds import HoldSettings
from haru_services.gateway.console.pages.claims import make_move, still_held
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Missing, Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import GLANCE_SECONDS, Visit
from haru_services.gateway.tables import audit_row
from haru_shared.guests import order_opened_by
from haru_shared.messages import desk
from haru_shared.messages.moves import Move
from haru_shared.public import MAX_TEXT_LENGTH

router = APIRouter()

_HOLDER = "(SELECT held_by FROM conversations c WHERE c.conversation_id = claims.conversation_id)"
_URGENT_FIRST = Listing(
    f"{listings.CLAIM_COLUMNS}, {_HOLDER} AS held_by",
    "claims",
    {"(urgency <> 'high')": "boolean", "number": "bigint"},
)
_CLOSED = Listing(_URGENT_FIRST.columns, "claims", {"number": "bigint"}, descending=True)
_VIEWS = {"held": "held_by IS NOT NULL", "checklists": "checklist <> '[]'", "all": "TRUE"}
_ITS_CLAIMS = f"""
    SELECT {listings.CLAIM_COLUMNS},
        ARRAY(SELECT words FROM follow_ups WHERE claim_id = claims.id ORDER BY id DESC LIMIT 3)
            AS follow_ups
    FROM claims WHERE conversation_id = :id ORDER BY is_open DESC, number DESC LIMIT 30
"""
_RECENT_ORDERS = """
    SELECT * FROM orders WHERE customer_id = :id OR order_id = :opened
    ORDER BY ordered_on DESC LIMIT 5
"""
_KEEP_HOLDER = """
    UPDATE conversations c SET held_by = :held_by, takeovers = :takeovers
    FROM conversations before
    WHERE c.conversation_id = :id AND before.conversation_id = :id
        AND c.held_by IS DISTINCT FROM :held_by
    RETURNING before.held_by
"""
_KEEP_REPLY = """
    WITH replied AS (
        UPDATE conversations SET replied_at = :at WHERE conversation_id = :id RETURNING customer_id
    )
    INSERT INTO notices (notice_id, conversation_id, customer_id, at, author, staff, text)
    SELECT :notice_id, :id, customer_id, :at, 'staff', :staff, :text FROM replied
    ON CONFLICT (notice_id) DO UPDATE SET staff = excluded.staff
"""


@router.get("/tickets")
async def tickets(visit: Visiting, view: Literal["open", "closed"] = "open") -> Response:
    listing = _URGENT_FIRST if view == "open" else _CLOSED
    page = await listing.page(visit, f"status = '{view}'")
    return await visit.page("tickets", view=view, page=page)


@router.post("/tickets/{ticket_id}/close")
async def close(visit: Visiting, ticket_id: str) -> Response:
    ticket = await make_move(visit, ticket_id, Move.CLOSE)
    message = await with_reach(visit, says.MOVED, ticket)
    if "hand_back" in visit.form:
        # The ticket is closed either way, and the message says what is left.
        with suppress(Problem):
            await _ask(
                visit, desk.HandBack(conversation_id=ticket.conversation_id, staff=visit.name)
            )
            message += says.HANDED_BACK
    return visit.done(link("tickets"), message + await still_held(visit, ticket))


@router.get("/conversations")
async def listed(visit: Visiting, view: Literal["held", "checklists", "all"] = "held") -> Response:
    page = await listings.CONVERSATIONS.page(visit, _VIEWS[view])
    return await visit.page("conversations", view=view, page=page)


@router.get("/conversation")
async def show(visit: Visiting, id: str) -> Response:
    state = None
    if not visit.is_scripted:  # a refresh makes do with the copy, and so never waits
        with suppress(Problem):
            state = await _ask(visit, desk.Look(conversation_id=id), GLANCE_SECONDS)
    sql = f"SELECT {listings.CONVERSATIONS.columns} FROM conversations WHERE conversation_id = :id"
    found, claims = await visit.rows(sql, id=id), await visit.rows(_ITS_CLAIMS, id=id)
    if not (found or claims):
        raise Missing
    who = (found or claims)[0].customer_id
    orders = await visit.rows(_RECENT_ORDERS, id=who, opened=order_opened_by(who))
    return await visit.page(
        "conversation",
        orders=await listings.with_lines(visit, orders),
        hold_hours=HoldSettings().hold_hours,
        id=id,
        owner=(found or claims)[0],
        held_by=found[0].held_by if found else None,
        checklist=found[0].checklist if found else [],
        claims=claims,
        transcript=await listings.transcript(visit, id),
        mode=state and state.mode,
        modes=mode_names(visit.shop.modes),
    )


@router.post("/conversation/take")
async def take(visit: Visiting, id: str) -> Response:
    await _ask(visit, desk.Take(conversation_id=id, staff=visit.name, force="force" in visit.form))
    return visit.done(link("conversation", id=id))


@router.post("/conversation/hand-back")
async def hand_back(visit: Visiting, id: str) -> Response:
    await _ask(visit, desk.HandBack(conversation_id=id, staff=visit.name))
    return visit.done(link("conversation", id=id))


@router.post("/conversation/reply")
async def reply(visit: Visiting, id: str) -> Response:
    """Replying takes the conversation, unless a colleague has it."""
    if not (text := visit.text("text", MAX_TEXT_LENGTH).strip()):
        raise Problem(says.EMPTY)
    # The same form sent twice is one reply; with its text changed, it is another.
    key = digest(visit.text("nonce"), id, text)[:32]
    await _ask(visit, desk.Take(conversation_id=id, staff=visit.name))
    await _ask(visit, desk.StaffReply(key=key, conversation_id=id, staff=visit.name, text=text))
    # The public notice does not say who wrote it, so the name is kept from here.
    kept = {"notice_id": f"staff:{key}", "staff": visit.name, "text": text}
    await visit.rows(_KEEP_REPLY, id=id, at=datetime.now(UTC), **kept)
    return visit.done(link("conversation", id=id))


@router.post("/conversation/mode")
async def set_mode(visit: Visiting, id: str) -> Response:
    await _ask(visit, desk.SetMode(conversation_id=id, mode=visit.text("mode") or None))
    return visit.done(link("conversation", id=id), says.MODE_SET)


async def _ask(
    visit: Visit,
    request: desk.Look | desk.Take | desk.HandBack | desk.StaffReply | desk.SetMode,
    seconds: float = 0,
) -> desk.DeskReport:
    """Whatever the supervisor answers, it says who holds the conversation."""
    report = await visit.ask_desk(request, seconds)
    hold = report.model_dump(include={"held_by", "takeovers"})
    changed = await visit.rows(_KEEP_HOLDER, id=request.conversation_id, **hold)
    if report.problem:
        raise Problem(says.DESK_PROBLEMS[report.problem].format(held_by=report.held_by), 409)
    if changed and isinstance(request, desk.Take | desk.HandBack):
        before = changed[0].held_by or ""
        action = "take_over" if before and report.held_by else request.type
        row = audit_row(visit.name, action, conversation_id=request.conversation_id, account=before)
        async with visit.console.database.connect() as connection:
            await connection.execute(row)
    return report

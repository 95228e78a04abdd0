import asyncio
import json
from datetime import date, datetime
from typing import Any

import click
import sqlalchemy as sa
from pydantic import ValidationError

from haru_services.cli.client.staff_access import ask_worker, database, login_name
from haru_services.cli.listing import as_table
from haru_services.cli.options import json_option
from haru_services.gateway.tables import conversations
from haru_shared.db.tables import claims
from haru_shared.messages.moves import Move, staff_moves
from haru_shared.messages.plan import Reason
from haru_shared.messages.staff import AmendClaim, MarkEntered, MoveClaim, Obstacle, Unchanged
from haru_shared.public import Kind, Status

SUBCOMMANDS = {
    Move.APPROVE: "approve",
    Move.REJECT: "reject",
    Move.PICK_UP: "picked-up",
    Move.RECEIVE: "received",
    Move.REFUND: "refunded",
    Move.SEND_REPLACEMENT: "replacement-sent",
    Move.CLOSE: "close",
}
WHY: dict[Obstacle, str] = {
    "not_found": "there is no such claim",
    "stale": "someone moved it just now",
    "not_allowed": "that is not one of its next moves",
    "already_dispatched": "the order has been dispatched since it was filed",
    "order_changed": "the order or the catalogue no longer holds what it names",
    "out_of_stock": "the option is out of stock",
    "not_withdrawable": "the claim that it takes back has gone too far",
    "bad_date": "the day must lie between its filing and today",
    "nothing_to_enter": "it is not waiting to be entered",
    "refused": "a rule forbids it",
    "already_filed": "that item has another open claim",
    "not_amendable": "a claim of its kind and status has no such thing to correct",
    "no_change": "that is what it says already",
    "needs_exception": "that departs from the shop's rules, so give a --reason",
    "below_the_law": "the customer would get less than the law gives them",
    "above_paid": "that is more than is left of what was paid",
}
COLUMNS = ("id", "kind", "status", "customer_id", "order_id", "amount", "refund_due", "next")

_LIST = sa.select(
    *claims.c["id", "kind", "status", "customer_id", "order_id"],
    *claims.c["filed_on", "refund_due", "awaiting_entry", "received_on", "reported_cause"],
    *(claims.c.terms[name].label(name) for name in ("items", "option", "fee", "amount", "cites")),
    *claims.c["address", "summary", "words", "note"],
)
_WAITING = _LIST.where(claims.c.is_open | claims.c.awaiting_entry)

claim_id = click.argument("claim_id", metavar="ID")
by = click.option("--by", help="Who decides, for the audit log. Default: your login name.")
note = click.option("--note", default="", help="A word to the customer.")


@click.group()
def command() -> None:
    """List claims and tickets, and decide on them. Each move sends the customer a notice."""


@command.command("list")
@json_option
@click.option("--all", "everything", is_flag=True, help="Finished ones too, newest first.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=1000, show_default=True)
def list_claims(as_json: bool, everything: bool, limit: int) -> None:
    """What waits for staff, the nearest refund deadline first."""
    query = (
        _LIST.order_by(claims.c.number.desc())
        if everything
        else _WAITING.order_by(claims.c.deadline, claims.c.number)
    )
    with database() as connection:
        found = [dict(row) for row in connection.execute(query.limit(limit + 1)).mappings()]
    rows = [
        row
        | {
            "next": _next(
                Kind(row["kind"]), Status(row["status"]), row["awaiting_entry"], row["received_on"]
            )
        }
        for row in found[:limit]
    ]
    if as_json:
        click.echo(json.dumps(rows, ensure_ascii=False, default=str))
    else:
        worded = [row | {"next": ", ".join(row["next"])} for row in rows]
        click.echo(as_table(COLUMNS, worded) if rows else "No claims to show.")
    if len(found) > limit:
        click.echo(f"These are the first {limit}; raise --limit for more.", err=True)


def _add_plain_move(move: Move, help_text: str) -> None:
    @command.command(SUBCOMMANDS[move], help=help_text)
    @claim_id
    @note
    @by
    def plain_move(**fields: Any) -> None:
        _decide(MoveClaim, move=move, **fields)


_add_plain_move(Move.APPROVE, "Approve a return, a cancellation or a draft.")
_add_plain_move(Move.PICK_UP, "Record that the carrier has collected the goods.")
_add_plain_move(Move.REFUND, "Record that the shop has paid the refund.")
_add_plain_move(Move.CLOSE, "Close a ticket.")


@command.command()
@claim_id
@click.option("--reason", required=True, help="Told to the customer word for word.")
@click.option("--overturn", is_flag=True, help="Even a return that has been approved.")
@by
def reject(reason: str, **fields: Any) -> None:
    """Reject a claim."""
    _decide(MoveClaim, move=Move.REJECT, note=reason, **fields)


@command.command()
@claim_id
@click.option("--on", type=click.DateTime(["%Y-%m-%d"]), help="The day, if not today.")
@note
@by
def received(on: datetime | None, **fields: Any) -> None:
    """Record that the goods are back, which starts a return's refund deadline."""
    _decide(MoveClaim, move=Move.RECEIVE, received_on=on and on.date(), **fields)


@command.command("replacement-sent")
@claim_id
@click.option("--carrier", default="")
@click.option("--tracking-no", default="")
@note
@by
def replacement_sent(**fields: Any) -> None:
    """Record that an exchange's replacement has been dispatched."""
    _decide(MoveClaim, move=Move.SEND_REPLACEMENT, **fields)


@command.command()
@claim_id
@by
def entered(**fields: Any) -> None:
    """Tick off a to-do: the change is now in the shop's own system."""
    _decide(MarkEntered, **fields)


@command.command()
@claim_id
@click.option("--cause", type=click.Choice([reason.value for reason in Reason]))
@click.option("--option", help="The option to exchange it for.")
@click.option("--quantity", type=click.IntRange(1), help="For a claim on one item.")
@click.option("--fee", type=int, metavar="WON")
@click.option("--amount", type=int, metavar="WON", help="The refund.")
@click.option("--carrier")
@click.option("--tracking-no")
@click.option("--reason", "exception", default="", help="Why a rule is set aside. For staff only.")
@note
@by
def amend(**fields: Any) -> None:
    """Correct an open claim. Fee, amount and waiver follow from what you change."""
    _decide(AmendClaim, **fields)


def _decide(
    kind: type[AmendClaim | MoveClaim | MarkEntered],
    claim_id: str,
    by: str | None,
    overturn: bool = True,
    quantity: int | None = None,
    **fields: Any,
) -> None:
    claim_id = claim_id.strip().upper()
    with database() as connection:
        row = connection.execute(_LIST.where(claims.c.id == claim_id)).mappings().first()
    if row is None:
        raise click.ClickException(f"{claim_id}: {WHY['not_found']}.")
    # A terminal shows no status first, so a colleague's approval could be undone unseen.
    if not overturn and (row["kind"], row["status"]) == (Kind.RETURN, Status.APPROVED):
        raise click.ClickException(
            f"Nothing changed: {claim_id} has been approved. Add --overturn to reject it anyway."
        )
    if quantity:
        if len(row["items"] or []) != 1:
            raise click.ClickException("--quantity is for a claim on one item; use the console.")
        fields["items"] = [{"line": row["items"][0]["line"], "quantity": quantity}]
    try:
        request = kind(
            actor=by or login_name(), claim_id=claim_id, expected=row["status"], **fields
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise click.ClickException(": ".join(map(str, (*first["loc"], first["msg"])))) from None
    report = asyncio.run(ask_worker(request))
    standing = ""
    if claim := report.claim:
        moves = ", ".join(
            _next(claim.terms.kind, claim.status, claim.awaiting_entry, claim.received_on)
        )
        standing = f"{claim.id} is {claim.status}." + (f" Next: {moves}." if moves else "")
    if isinstance(report, Unchanged):
        raise click.ClickException(f"Nothing changed: {_why(report)}. {standing}")
    terms = report.claim.terms
    if kind is AmendClaim:
        money = terms.model_dump(
            include={"fee", "amount", "price_difference"}, exclude_defaults=True
        )
        standing += "".join(f" {name}: {won:,}." for name, won in money.items())
    click.echo(standing)
    if terms.kind is Kind.TICKET and (holder := _holder_of(report.claim.conversation_id)):
        click.echo(f"{holder} still holds its conversation, and hands it back in the console.")


def _why(report: Unchanged) -> str:
    if (refusal := report.refusal) is None:
        return WHY[report.code]
    way_out = "; --reason makes an exception" if refusal.is_excusable else ""
    return f"{WHY[report.code]} ({refusal.code.replace('_', ' ')}){way_out}"


def _holder_of(conversation_id: str) -> str | None:
    held_by = sa.select(conversations.c.held_by).filter_by(conversation_id=conversation_id)
    with database() as connection:
        holder: str | None = connection.scalar(held_by)
    return holder


def _next(kind: Kind, status: Status, awaiting_entry: bool, received_on: date | None) -> list[str]:
    moves = staff_moves(kind, status, received_on is not None)
    return [SUBCOMMANDS[move] for move in moves] + ["entered"] * awaiting_entry

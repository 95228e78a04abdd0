"""A guest's two forms: opening one order, and leaving a way to be reached."""

import asyncio
import re
from typing import Annotated, TypeVar

import sqlalchemy as sa
from fastapi import APIRouter
from pydantic import BaseModel, StringConstraints, TypeAdapter
from sqlalchemy.dialects.postgresql import insert

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.problems import OUTAGE_RETRY_SECONDS, Refusal
from haru_services.gateway.channels.core.tables import order_passes
from haru_services.gateway.channels.widget.visitors import USERS_PER_ADDRESS, Admitted, Visitor
from haru_shared.db.tables import claims, orders
from haru_shared.guests import guest_of
from haru_shared.messages.actions import ActionReport, Execute
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.imports import HashPhone, ImportReport, PhoneHash
from haru_shared.public import Id, Status
from haru_shared.streams.names import ACTION_REQUESTS, IMPORT_REQUESTS

ATTEMPTS, ATTEMPT_SECONDS = 5, 60 * 60
PATIENCE_SECONDS = 20

Report = TypeVar("Report")
Short = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]

_PHONE = r"[+(]{0,2}[0-9](?:[ ().-]{0,2}[0-9]){7,14}"
_MAIL = r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+"
_IMPORT_REPORT: TypeAdapter[ImportReport] = TypeAdapter(ImportReport)
_ACTION_REPORT: TypeAdapter[ActionReport] = TypeAdapter(ActionReport)


class OrderForm(BaseModel):
    order_id: Short
    phone: Short


class ContactForm(BaseModel):
    id: Id
    contact: Annotated[Short, StringConstraints(pattern=rf"^(?:{_PHONE}|{_MAIL})$")]


def add_routes(router: APIRouter, channels: Channels) -> None:
    @router.post("/order")
    async def open_order(form: OrderForm, visitor: Admitted) -> None:
        """A wrong number takes the same steps as an unknown order, and gets the same refusal."""
        if visitor.member_id:
            raise Refusal(403, "forbidden", "this form is for visitors who are not signed in")
        await _count_attempt(channels, f"browser:{visitor.browser}")
        await _count_attempt(channels, f"address:{visitor.address}", USERS_PER_ADDRESS)
        await _count_attempt(channels, f"order:{digest(_plain(form.order_id))}")
        hashed = await _ask(channels, IMPORT_REQUESTS, HashPhone(phone=form.phone), _IMPORT_REPORT)
        order_id = None
        if isinstance(hashed, PhoneHash) and hashed.value:
            # Order numbers often run in sequence, so a known phone must not be tried with many.
            await _count_attempt(channels, f"phone:{hashed.value}")
            order_id = await _order_of(channels, hashed.value, form.order_id)
        if order_id is None:
            raise Refusal(404, "not_found", "no order has this number and this buyer's phone")
        granted = {"customer_id": guest_of(order_id), "at": sa.func.now()}
        new = insert(order_passes).values(browser=visitor.browser, **granted)
        await channels.run(new.on_conflict_do_update(index_elements=["browser"], set_=granted))

    @router.post("/order/close")
    async def close_order(visitor: Admitted) -> None:
        await channels.run(sa.delete(order_passes).where(order_passes.c.browser == visitor.browser))

    @router.post("/contact")
    async def leave_contact(form: ContactForm, visitor: Admitted) -> None:
        await visitor.thread.limit(channels)
        request = await _addition_to_ticket(channels, visitor, form)
        await _ask(channels, ACTION_REQUESTS, request, _ACTION_REPORT)


async def _count_attempt(channels: Channels, who: str, users: int = 1) -> None:
    await channels.door.limit_rate(f"order-form:{who}", ATTEMPTS * users, ATTEMPT_SECONDS)


def _plain(order_id: str) -> str:
    return re.sub(r"[\W_]", "", order_id).casefold()


async def _order_of(channels: Channels, phone_hash: str, typed: str) -> str | None:
    # An order from before the hash was kept may have it as its customer. Erasing blanks addresses.
    named_after_it = (orders.c.customer_id == phone_hash) & (orders.c.address != "")
    theirs = (orders.c.phone_hash == phone_hash) | orders.c.phone_hash.is_(None) & named_after_it
    found: list[str] = [
        row.order_id for row in await channels.run(sa.select(orders.c.order_id).where(theirs))
    ]
    alike = [order_id for order_id in found if _plain(order_id) == _plain(typed)]
    return typed if typed in alike else alike[0] if len(alike) == 1 else None


async def _addition_to_ticket(channels: Channels, visitor: Visitor, form: ContactForm) -> Execute:
    """The ledger adds a second ticket on the same matter to the one that is open."""
    for chat in await channels.run(visitor.thread.current):
        newest = (
            sa.select(claims.c.order_id, claims.c.terms)
            .where(claims.c.conversation_id == chat.conversation_id, claims.c.status == Status.OPEN)
            .order_by(claims.c.number.desc())
        )
        for ticket in await channels.run(newest.limit(1)):
            words = wording.CONTACT_LEFT.format(contact=form.contact)
            key = f"contact:{visitor.thread.key_of(form.id)}"
            return Execute(
                key=key,
                inquiry_id=key,
                conversation_id=chat.conversation_id,
                customer_id=chat.customer_id,
                command=OpenTicket(
                    category=ticket.terms["category"],
                    order_id=ticket.order_id,
                    summary=words,
                    looked_up=[words],
                ),
            )
    raise Refusal(409, "conflict", "this chat has no open ticket")


async def _ask(
    channels: Channels, stream: str, request: BaseModel, report: TypeAdapter[Report]
) -> Report:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await channels.gateway.caller.ask(stream, request, report)
    except TimeoutError:
        detail = f"the action worker did not report in {PATIENCE_SECONDS} s"
        raise Refusal(503, "unavailable", detail, OUTAGE_RETRY_SECONDS) from None

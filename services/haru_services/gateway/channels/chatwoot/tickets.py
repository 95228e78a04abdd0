"""Closing Haru's tickets when their conversation is resolved in Chatwoot."""

import asyncio

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.chatwoot.format import NAME
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import chats
from haru_services.gateway.channels.outbound.courier import Parcel, queue
from haru_services.gateway.channels.outbound.outgoing import PATIENCE_SECONDS, Outgoing, Undelivered
from haru_shared.db.tables import claims
from haru_shared.messages.moves import Move
from haru_shared.messages.staff import MoveClaim, StaffReport
from haru_shared.public import Status
from haru_shared.streams.names import STAFF_REQUESTS

TARGET = "tickets"
_REPORT: TypeAdapter[StaffReport] = TypeAdapter(StaffReport)


async def queue_closing(connection: AsyncConnection, thread: Thread) -> None:
    theirs = sa.select(chats.c.conversation_id).where(thread.chats)
    still_open = sa.select(claims.c.id, claims.c.customer_id).where(
        claims.c.conversation_id.in_(theirs), claims.c.status == Status.OPEN.value
    )
    parcels = []
    for ticket_id, customer_id in await connection.execute(still_open):
        close = MoveClaim(actor=NAME, claim_id=ticket_id, move=Move.CLOSE, expected=Status.OPEN)
        parcels.append(Parcel(TARGET, ticket_id, thread.name, customer_id, close.model_dump_json()))
    await queue(connection, parcels)


async def send(channels: Channels, _: Outgoing, parcel: Parcel) -> None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            request = MoveClaim.model_validate_json(parcel.body)
            await channels.gateway.caller.ask(STAFF_REQUESTS, request, _REPORT)
    except TimeoutError:
        raise Undelivered("no action worker answers") from None

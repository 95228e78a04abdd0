"""Outgoing webhooks for replies and events, signed by the Standard Webhooks scheme."""

import base64
import hmac
import time
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import endpoints
from haru_services.gateway.channels.outbound.copier import Published
from haru_services.gateway.channels.outbound.courier import GiveUp, Parcel, queue
from haru_services.gateway.channels.outbound.endpoints import SECRET_PREFIX, TARGET_PREFIX
from haru_services.gateway.channels.outbound.outgoing import Outgoing, Undelivered
from haru_shared.public import Event, Reply

_TOPICS = sa.select(endpoints.c.name, endpoints.c.topics)
_ENDPOINT = sa.select(endpoints).where(endpoints.c.name == sa.bindparam("name"))
_EPOCH = datetime.fromtimestamp(0, UTC)


class Webhook(BaseModel):
    type: str = Field(
        description="`reply.answer`, `reply.notice`, or `event.` and the event's kind"
    )
    timestamp: datetime = Field(description="When it appeared on its stream")
    data: Reply | Event


def signature(secret: str, message_id: str, timestamp: int, body: str) -> str:
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    signed = hmac.digest(key, f"{message_id}.{timestamp}.{body}".encode(), "sha256")
    return f"v1,{base64.b64encode(signed).decode()}"


async def forward(connection: AsyncConnection, published: list[Published]) -> bool:
    receivers = (await connection.execute(_TOPICS)).all()
    parcels = []
    for each in published if receivers else []:
        value = each.value
        topic, noun = ("replies", "reply") if isinstance(value, Reply) else ("events", "event")
        # A publisher can choose any entry id, also one beyond the calendar.
        at = _EPOCH + timedelta(milliseconds=min(each.at_ms, time.time() * 1000))
        body = Webhook(type=f"{noun}.{value.kind}", timestamp=at, data=value).model_dump_json()
        lane = value.conversation_id or f"customer:{value.customer_id}"
        parcels += [
            Parcel(TARGET_PREFIX + name, f"msg_{each.key}", lane, value.customer_id, body)
            for name, topics in receivers
            if topic in topics
        ]
    return await queue(connection, parcels)


async def send(channels: Channels, outgoing: Outgoing, parcel: Parcel) -> None:
    name = parcel.target.removeprefix(TARGET_PREFIX)
    found = await channels.run(_ENDPOINT, name=name)
    if not found or found[0].disabled:
        raise GiveUp("the endpoint is disabled" if found else "the endpoint was removed")
    now = int(time.time())
    headers = {
        "webhook-id": parcel.key,
        "webhook-timestamp": str(now),
        "webhook-signature": signature(found[0].secret, parcel.key, now, parcel.body),
    }
    try:
        await outgoing.post(found[0].url, parcel.body, headers)
    except Undelivered as failure:
        if failure.status != 410:
            raise
        await channels.run(
            sa.update(endpoints).where(endpoints.c.name == name).values(disabled=True)
        )
        raise GiveUp(failure.cause) from None


def describe(documented: APIRouter) -> None:
    @documented.post("haru", summary="A reply or an event")
    def webhook(body: Webhook) -> None:
        """Signed by the Standard Webhooks scheme. Answer 2xx; `webhook-id` tells a repeat."""

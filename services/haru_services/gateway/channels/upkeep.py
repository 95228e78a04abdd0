"""Forgetting: what has grown old, and a customer who asks for it."""

import asyncio

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core import tables
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import chats, deliveries, from_now, messages
from haru_shared.guests import GUEST_PREFIX

DAY_SECONDS = 24 * 60 * 60
LONGEST_PAUSE_SECONDS = 3600


async def erase(connection: AsyncConnection, customer_id: str) -> None:
    """A chat takes its messages and responses with it."""
    for table in (tables.posted, tables.replies, tables.order_passes, deliveries, chats):
        await connection.execute(sa.delete(table).where(table.c.customer_id == customer_id))


async def prune(channels: Channels) -> None:
    """A linked chat stays, since it says who its user is; so does anything still to be sent."""
    seconds = channels.settings.channel_days * DAY_SECONDS
    await asyncio.sleep(min(seconds / 4, 60))
    spent: dict[sa.Table, sa.ColumnElement[bool]] = {
        tables.posted: sa.true(),
        tables.replies: sa.true(),
        tables.responses: sa.true(),
        tables.order_passes: sa.true(),
        messages: messages.c.published,
        deliveries: deliveries.c.state != "pending",
        chats: chats.c.customer_id.startswith(GUEST_PREFIX) & chats.c.due_at.is_(None),
    }
    for table, condition in spent.items():
        await channels.run(sa.delete(table).where(table.c.at < from_now(-seconds), condition))
    await asyncio.sleep(min(seconds / 4, LONGEST_PAUSE_SECONDS))

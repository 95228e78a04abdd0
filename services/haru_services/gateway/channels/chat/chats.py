"""Chats: which conversation a channel's user is in, and as whom."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels, take_turns
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.identity import new_guest
from haru_services.gateway.channels.core.tables import chats
from haru_shared.guests import is_guest

Chat = sa.Row[Any]  # of `chats`


@dataclass(frozen=True)
class Thread:
    """A user or a room, as its channel names it. It goes through one chat after another."""

    channel: str
    name: str

    @property
    def chats(self) -> sa.ColumnElement[bool]:
        return sa.and_(chats.c.channel == self.channel, chats.c.thread == self.name)

    @property
    def current(self) -> sa.Select[Any]:
        """The latest, since a widget's customer may have one left from each of their browsers."""
        in_force = sa.select(chats).where(self.chats, chats.c.current)
        return in_force.order_by(chats.c.at.desc()).limit(1)

    def key_of(self, *message: object) -> str:
        return digest(self.channel, self.name, *message)

    async def limit(self, channels: Channels) -> None:
        await channels.door.limit_rate(f"chat:{self.key_of()}", channels.settings.chat_rate)
        await channels.door.limit_backlog()

    @asynccontextmanager
    async def locked(self, channels: Channels) -> AsyncIterator[AsyncConnection]:
        """A transaction in which no other gateway touches this thread."""
        async with channels.gateway.engine.begin() as connection:
            await take_turns(connection, self.key_of())
            yield connection

    async def chat(self, connection: AsyncConnection) -> Chat:
        """The current one, whoever it is with. A thread starts as a guest's."""
        found = (await connection.execute(self.current)).first()
        return found or await self.start(connection, None)

    async def chat_as(
        self, connection: AsyncConnection, customer_id: str | None, address: str = ""
    ) -> Chat:
        """The current one, unless that is with someone else. None stands for a guest."""
        found = (await connection.execute(self.current)).first()
        if found and (
            found.customer_id == customer_id if customer_id else is_guest(found.customer_id)
        ):
            return found
        return await self.start(connection, customer_id, address=address)

    async def start(
        self, connection: AsyncConnection, customer_id: str | None, **columns: str
    ) -> Chat:
        await connection.execute(sa.update(chats).where(self.chats).values(current=False))
        new = sa.insert(chats).values(
            conversation_id=f"{self.channel}:{secrets.token_hex(12)}",
            channel=self.channel,
            thread=self.name,
            customer_id=customer_id or new_guest(),
            **columns,
        )
        return (await connection.execute(new.returning(chats))).one()


def update_of(conversation_id: str) -> sa.Update:
    return sa.update(chats).where(chats.c.conversation_id == conversation_id)

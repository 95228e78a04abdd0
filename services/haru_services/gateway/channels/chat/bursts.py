"""People send one thought as several quick messages. Each such burst becomes one inquiry."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.chat.chats import Chat, update_of
from haru_services.gateway.channels.core.context import Channels, take_turns
from haru_services.gateway.channels.core.tables import chats, from_now, messages
from haru_services.gateway.channels.core.wakeups import nap
from haru_shared.public import MAX_TEXT_LENGTH, Attachment, Inquiry, without_controls

MOST_ATTACHMENTS = 20
LONGEST_BURST = 5  # in pauses, so that someone who never stops typing is answered all the same
LEASE_SECONDS = 4
LOOK_SECONDS = 1.0
BATCH = 20

UNSEALED = messages.c.inquiry_id.is_(None)
_DUE = (
    sa.select(chats)
    .where(chats.c.due_at <= sa.func.now())
    .order_by(chats.c.due_at)
    .limit(BATCH)
    .with_for_update(key_share=True)
)
_ANY_DUE = sa.select(sa.exists().where(chats.c.due_at <= sa.func.now()))


@dataclass(frozen=True)
class Said:
    key: str  # the same for a repeat
    text: str
    attachments: list[Attachment] = field(default_factory=list)
    position: int = 0  # for a channel that delivers out of order
    whole: bool = False  # a pressed button: nothing more is coming
    product_id: str | None = None
    order_id: str | None = None


async def gather(channels: Channels, connection: AsyncConnection, chat: Chat, said: Said) -> None:
    """Adds a message to the chat's burst, unless it is a repeat."""
    new = insert(messages).values(
        key=said.key,
        conversation_id=chat.conversation_id,
        position=said.position,
        text=without_controls(said.text).strip(),
        attachments=[file.model_dump() for file in said.attachments],
        after_staff=chat.after_staff,
        product_id=said.product_id,
        order_id=said.order_id,
    )
    if await connection.scalar(new.on_conflict_do_nothing().returning(messages.c.id)) is None:
        return
    pause = 0 if said.whole else channels.settings.burst_seconds
    ours = messages.c.conversation_id == chat.conversation_id
    began = sa.select(sa.func.min(messages.c.at)).where(ours, UNSEALED).scalar_subquery()
    due = sa.func.least(from_now(pause), began + timedelta(seconds=pause * LONGEST_BURST))
    noted = update_of(chat.conversation_id).values(due_at=due, at=sa.func.now(), after_staff=False)
    await connection.execute(noted)
    asyncio.get_running_loop().call_later(pause + 0.01, channels.bursts_due.set)


async def publish_due(channels: Channels) -> None:
    """A burst is sealed in one commit and published after it, so a repeat has the same text."""
    await nap(channels.bursts_due, LOOK_SECONDS)
    while (await channels.run(_ANY_DUE))[0][0]:
        async with channels.gateway.engine.begin() as connection:
            await take_turns(connection, "channels:bursts")
            due = (await connection.execute(_DUE)).all()
            sealed = [(chat, await _seal(connection, chat)) for chat in due]
            lease = sa.update(chats).values(due_at=from_now(LEASE_SECONDS))
            taken = chats.c.conversation_id.in_([chat.conversation_id for chat in due])
            until = await connection.scalar(lease.where(taken).returning(chats.c.due_at))
        for chat, inquiries in sealed:
            for inquiry in inquiries:
                await channels.door.publish(inquiry)
            ours = messages.c.conversation_id == chat.conversation_id
            sent = messages.c.inquiry_id.in_([inquiry.inquiry_id for inquiry in inquiries])
            await channels.run(sa.update(messages).where(ours, sent).values(published=True))
        # A chat whose time has moved got another message meanwhile.
        await channels.run(
            sa.update(chats).where(taken, chats.c.due_at == until).values(due_at=None)
        )


async def _seal(connection: AsyncConnection, chat: Chat) -> list[Inquiry]:
    """The chat's inquiries that are not known to be on the stream, oldest first."""
    ours = messages.c.conversation_id == chat.conversation_id
    in_order = sa.select(messages).order_by(messages.c.position, messages.c.id)
    for part in _parts((await connection.execute(in_order.where(ours, UNSEALED))).all()):
        ids = [message.id for message in part]
        # The digits sort as the inquiries were sealed.
        inquiry_id = f"{chat.conversation_id}:{min(ids):012d}"
        await connection.execute(
            sa.update(messages).where(messages.c.id.in_(ids)).values(inquiry_id=inquiry_id)
        )
    waiting = await connection.execute(in_order.where(ours, ~UNSEALED, ~messages.c.published))
    by_inquiry = sorted(waiting, key=lambda message: message.inquiry_id)
    return [
        _inquiry(chat, inquiry_id, list(part))
        for inquiry_id, part in groupby(by_inquiry, lambda message: message.inquiry_id)
    ]


def _parts(burst: Sequence[sa.Row[Any]]) -> list[list[sa.Row[Any]]]:
    """One, unless the burst is more than an inquiry can hold."""
    parts: list[list[sa.Row[Any]]] = []
    for message in burst:
        longer = [*parts[-1], message] if parts else []
        files = sum(len(each.attachments) for each in longer)
        if longer and len(_text_of(longer)) <= MAX_TEXT_LENGTH and files <= MOST_ATTACHMENTS:
            parts[-1] = longer
        else:
            parts.append([message])
    return parts


def _text_of(part: Sequence[sa.Row[Any]]) -> str:
    # Not line breaks: those end sentences, and a burst is often one sentence in pieces.
    return " ".join(message.text for message in part if message.text)


def _inquiry(chat: Chat, inquiry_id: str, part: Sequence[sa.Row[Any]]) -> Inquiry:
    return Inquiry(
        inquiry_id=inquiry_id,
        conversation_id=chat.conversation_id,
        customer_id=chat.customer_id,
        text=_text_of(part),
        channel=chat.channel,
        attachments=[file for message in part for file in message.attachments],
        after_staff=any(message.after_staff for message in part),
        product_id=part[-1].product_id,
        order_id=part[-1].order_id,
    )

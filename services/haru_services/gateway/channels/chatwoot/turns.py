"""Whose turn it is in a conversation: Haru's, or that of Chatwoot's agents."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.chatwoot.format import NAME, OPENING
from haru_services.gateway.channels.core.tables import chats, deliveries, from_now, messages

# Events made before a conversation was opened can arrive after it, and still say "pending".
STRAGGLER_SECONDS = 30


def opening(thread: Thread) -> sa.ColumnElement[bool]:
    """The deliveries that are yet to open it. Haru is silent until they are sent or given up."""
    return sa.and_(
        deliveries.c.target == NAME,
        deliveries.c.lane == thread.name,
        deliveries.c.state == "pending",
        deliveries.c.body.contains(f'/{OPENING.path}"', autoescape=True),
    )


def is_with_staff(thread: Thread) -> sa.ColumnElement[bool]:
    lately = sa.exists().where(thread.chats, chats.c.silent_until > sa.func.now())
    return lately | sa.exists().where(opening(thread))


def has_an_agent(thread: Thread) -> sa.Exists:
    return sa.exists().where(thread.chats, chats.c.agent_there)


async def fall_silent(
    connection: AsyncConnection, thread: Thread, seconds: float = 0, *, agent_there: bool = False
) -> None:
    """What the customer is in the middle of saying is for staff now, who see it in Chatwoot."""
    silenced = sa.update(chats).values(
        silent_until=from_now(seconds), after_staff=True, agent_there=agent_there
    )
    theirs = await connection.scalars(
        silenced.where(thread.chats).returning(chats.c.conversation_id)
    )
    unsent = sa.update(messages).where(
        messages.c.conversation_id.in_(list(theirs)), bursts.UNSEALED
    )
    await connection.execute(unsent.values(inquiry_id="", published=True))


async def resume(connection: AsyncConnection, thread: Thread, *, after_staff: bool = False) -> None:
    spoken = chats.c.after_staff | sa.literal(after_staff)
    resumed = sa.update(chats).values(silent_until=None, agent_there=False, after_staff=spoken)
    await connection.execute(resumed.where(thread.chats))

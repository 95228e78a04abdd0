"""Playing conversations one after another against a scratch stack."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.store.tables import outbox
from haru_services.cli.client.streams import Client, Unanswered, connected
from haru_services.cli.evaluation.checkpoint import Checkpoint
from haru_services.cli.evaluation.conversations import Conversation
from haru_services.cli.evaluation.judging import Played, Result, judge
from haru_shared.db import postgres
from haru_shared.public import EVENTS, Event, Inquiry
from haru_shared.settings import Settings
from haru_shared.streams.entries import last_id, pages

ANSWER_SECONDS = 60
_UNSENT = sa.select(sa.exists().where(outbox.c.relayed_at.is_(None)))


async def play_all(
    settings: Settings,
    conversations: Iterable[Conversation],
    on_result: Callable[[Result], None] = lambda _: None,
) -> list[Result]:
    """Undoes each conversation before the next: never point this at a store in use."""
    results = []
    async with (
        connected(settings.redis_url) as client,
        AsyncExitStack() as cleanup,
    ):
        database = postgres.connect(settings.database_url, connections=1)
        cleanup.push_async_callback(database.dispose)
        checkpoint = Checkpoint(database, client.redis)
        await checkpoint.take()
        for conversation in conversations:
            results.append(judge(conversation, await _play(conversation, client, database)))
            await checkpoint.restore()
            on_result(results[-1])
    return results


async def _play(conversation: Conversation, client: Client, database: AsyncEngine) -> list[Played]:
    name = f"eval-{secrets.token_hex(6)}"
    played: list[Played] = []
    for number, turn in enumerate(conversation.turns, 1):
        inquiry = Inquiry(
            inquiry_id=f"{name}.{number}",
            conversation_id=name,
            customer_id=conversation.customer,
            text=turn.say,
            product_id=turn.product,
            order_id=turn.order,
        )
        last = await last_id(client.redis, EVENTS)
        try:
            reply = await client.ask(inquiry, ANSWER_SECONDS)
        except Unanswered as error:
            return [*played, Played(turn.say, None, problem=str(error))]
        await _outbox_drained(database)
        events = await _events_after(last, client.redis)
        earlier = {event.id for done in played for event in done.written}
        played.append(Played(turn.say, reply, _newly_written(events, inquiry, earlier)))
    return played


async def _outbox_drained(database: AsyncEngine) -> None:
    """So that a write which the reply kept quiet about is seen too."""
    async with asyncio.timeout(ANSWER_SECONDS), database.begin() as connection:
        while await connection.scalar(_UNSENT):  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def _events_after(entry_id: bytes, redis: Redis) -> list[Event]:
    found = pages(redis, EVENTS, 100, after=entry_id)
    return [Event.model_validate_json(entry.data) async for page in found for entry in page]


def _newly_written(events: list[Event], inquiry: Inquiry, earlier: set[str]) -> list[Event]:
    """The first event of each number. Later ones repeat it, or move a claim already made."""
    first: dict[str, Event] = {}
    for event in events:
        if event.inquiry_id == inquiry.inquiry_id and event.id not in earlier:
            first.setdefault(event.id, event)
    return list(first.values())

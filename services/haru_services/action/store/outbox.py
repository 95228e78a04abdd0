"""Relaying committed events to `haru:events`, at least once and each claim's in order."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import partial

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.store.outages import unless_outage
from haru_services.action.store.tables import outbox
from haru_shared.db.pipelines import BEGIN, COMMIT, Pipelines
from haru_shared.public import EVENTS

BATCH = 200
POLL_SECONDS = 1.0
REST_SECONDS = 0.25  # after a round, so that commits which follow closely share the next
REDIS_SECONDS = 5.0  # rows are not kept locked through an outage

# Ids do not commit in order, so rows are marked; remembering the last id would lose some.
# A second relay waits for these rows rather than skip them, or it could overtake the first.
_TAKE = f"""
    UPDATE outbox SET relayed_at = now()
    WHERE id = ANY (ARRAY(
        SELECT id FROM outbox WHERE relayed_at IS NULL ORDER BY id LIMIT {BATCH} FOR UPDATE
    ))
    RETURNING id, event
"""


async def keep_relaying(writer: Pipelines, redis: Redis, committed: asyncio.Event) -> None:
    while True:
        committed.clear()
        await unless_outage(partial(relay, writer, redis))
        await asyncio.sleep(REST_SECONDS)
        # The poll finds what another worker committed and did not live to send.
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await committed.wait()


async def publish(redis: Redis, events: list[str]) -> None:
    async with redis.pipeline() as in_order:
        for event in events:
            in_order.xadd(EVENTS, {"data": event})
        await in_order.execute()


async def relay(writer: Pipelines, redis: Redis) -> None:
    """Send all that is unsent. Rows count as sent only once Redis has them."""
    while True:
        async with writer.lend() as pipeline:
            if rows := await pipeline.run(BEGIN, (_TAKE,)):
                rows.sort(key=lambda row: int(row[0]))
                async with asyncio.timeout(REDIS_SECONDS):
                    await publish(redis, [event for _, event in rows])
            await pipeline.run(COMMIT)
        if len(rows) < BATCH:
            return


async def prune(engine: AsyncEngine, keep: timedelta) -> None:
    async with engine.begin() as connection:
        await connection.execute(outbox.delete().where(outbox.c.relayed_at < sa.func.now() - keep))

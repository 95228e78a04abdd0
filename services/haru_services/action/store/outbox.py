"""Relaying committed events to `haru:events`, at least once and each claim's in order."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import partial

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.store.outages import unless_outage
from haru_services.action.store.tables import outbox
from haru_shared.db.pipelines import BEGIN, COMMIT, Pipelines
from haru_shared.public import EVENTS
from haru_shared.streams.bus import Bus, Script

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

_PUBLISH = Script(
    "for _, event in ipairs(ARGV) do redis.call('XADD', KEYS[1], '*', 'data', event) end"
)


async def keep_relaying(writer: Pipelines, bus: Bus, committed: asyncio.Event) -> None:
    while True:
        committed.clear()
        await unless_outage(partial(relay, writer, bus))
        await asyncio.sleep(REST_SECONDS)
        # The poll finds what another worker committed and did not live to send.
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await committed.wait()


async def relay(writer: Pipelines, bus: Bus) -> None:
    """Send all that is unsent. Rows count as sent only once Redis has them."""
    while True:
        async with writer.lend() as pipeline:
            if rows := await pipeline.run(BEGIN, (_TAKE,)):
                rows.sort(key=lambda row: int(row[0]))
                async with asyncio.timeout(REDIS_SECONDS):
                    await bus.run(_PUBLISH, [EVENTS], *(event for _, event in rows))
            await pipeline.run(COMMIT)
        if len(rows) < BATCH:
            return


async def prune(engine: AsyncEngine, keep: timedelta) -> None:
    async with engine.begin() as connection:
        await connection.execute(outbox.delete().where(outbox.c.relayed_at < sa.func.now() - keep))

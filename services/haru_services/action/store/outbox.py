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
from haru_shared.db.postgres import transaction
from haru_shared.public import EVENTS
from haru_shared.streams import rewinds

BATCH = 200
POLL_SECONDS = 1.0
REST_SECONDS = 0.25  # after a round, so that commits which follow closely share the next
REDIS_SECONDS = 5.0  # rows are not kept locked through an outage

# Ids do not commit in order, so rows are marked; remembering the last id would lose some.
_UNSENT = sa.select(outbox.c.id).where(outbox.c.relayed_at.is_(None)).order_by(outbox.c.id)
_BATCH = sa.func.array(_UNSENT.limit(BATCH).with_for_update().correlate(None).scalar_subquery())
_TAKE = (
    outbox.update()
    .where(outbox.c.id == sa.any_(_BATCH))
    .values(relayed_at=sa.func.now(), batch=sa.bindparam("this"))
    .returning(outbox.c.id, outbox.c.event.cast(sa.Text))
)
# Relays take turns, or a second could overtake the first.
_TURN = sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext("haru relay")))

# Redis counts the batches that it holds. One that has gone back in time counts too few.
BATCHES = "haru:relayed"
_TAKE_BACK = (
    outbox.update()
    .where(outbox.c.batch > sa.bindparam("held"), outbox.c.relayed_at.is_not(None))
    .values(relayed_at=None, batch=None)
)
_PUBLISH = """
if tonumber(redis.call('GET', KEYS[2]) or 0) ~= tonumber(ARGV[1]) then return 0 end
for n = 2, #ARGV do redis.call('XADD', KEYS[1], '*', 'data', ARGV[n]) end
return redis.call('INCR', KEYS[2])
"""


async def keep_relaying(engine: AsyncEngine, redis: Redis, committed: asyncio.Event) -> None:
    while True:
        committed.clear()
        await unless_outage(partial(relay, engine, redis))
        await asyncio.sleep(REST_SECONDS)
        # The poll finds what another worker committed and did not live to send.
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await committed.wait()


async def publish(redis: Redis, events: list[str], held: int) -> None:
    if not await redis.register_script(_PUBLISH)([EVENTS, BATCHES], [held, *events]):
        raise ConnectionResetError("Redis changed during a relay")


async def relay(engine: AsyncEngine, redis: Redis) -> None:
    """Send all that is unsent. Rows count as sent only once Redis has them."""
    while True:
        async with transaction(engine) as connection:
            await connection.execute(_TURN)
            async with asyncio.timeout(REDIS_SECONDS):
                held = int(await redis.get(BATCHES) or 0)
            lost = (await connection.execute(_TAKE_BACK, {"held": held})).rowcount
            if rows := sorted(await connection.execute(_TAKE, {"this": held + 1})):
                async with asyncio.timeout(REDIS_SECONDS):
                    await publish(redis, [event for _, event in rows], held)
        if lost:
            await rewinds.note(redis, f"Redis had lost {lost} events, which were published again.")
        if len(rows) < BATCH:
            return


async def prune(engine: AsyncEngine, keep: timedelta) -> None:
    async with engine.begin() as connection:
        await connection.execute(outbox.delete().where(outbox.c.relayed_at < sa.func.now() - keep))

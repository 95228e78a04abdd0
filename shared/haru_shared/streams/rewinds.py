"""Telling the operator that a store went back in time: in the log, and in `haru status`."""

import logging
import time
from datetime import UTC, datetime
from typing import Any

import redis
from redis.asyncio import Redis

log = logging.getLogger(__name__)

KEY = "haru:rewinds"
SHOWN_SECONDS = 7 * 24 * 60 * 60
MOST_KEPT = 5


async def note(client: Redis, what: str) -> None:
    log.warning("A store went back in time. %s", what)
    async with client.pipeline() as together:
        together.zadd(KEY, {what: time.time()})
        together.zremrangebyrank(KEY, 0, -MOST_KEPT - 1)
        together.expire(KEY, SHOWN_SECONDS)
        await together.execute()


def lately(client: redis.Redis) -> list[str]:
    found: Any = client.zrangebyscore(KEY, time.time() - SHOWN_SECONDS, "+inf", withscores=True)
    return [
        f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC. {what.decode()}"
        for what, at in found
    ]

"""A redis-py client that waits out an outage, and how to end the tasks that use one."""

import asyncio
import logging
import math
import time
from typing import Any
from urllib.parse import parse_qsl, urlencode

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff, NoBackoff

from haru_shared import outages
from haru_shared.streams.sentinels import Sentinels

log = logging.getLogger(__name__)

CONNECTIONS = 16
RETRY_SECONDS = 0.2
WARN_EVERY_SECONDS = 30
BLOCK_MS = 1000  # of a read; well under redis-py's socket timeout
_SHAPING = ("protocol", "legacy_responses", "decode_responses")


def connect(url: str) -> Redis:
    """A command whose answer was lost is sent again, so each must be safe to run twice."""
    return _client(url, max_connections=CONNECTIONS, timeout=None, retry=patience())


def connect_impatient(url: str, seconds: float, connections: int = CONNECTIONS) -> Redis:
    """For a caller who must be told of an outage. The next command finds the server anew."""
    return _client(
        url,
        max_connections=connections,
        timeout=seconds,
        socket_timeout=seconds,
        socket_connect_timeout=seconds,
        retry=Retry(NoBackoff(), 0, (RedisError,)),
    )


def _client(url: str, **options: Any) -> Redis:
    if sentinels := Sentinels.named_in(url := plain_url(url)):
        return Redis.from_pool(sentinels.pool(**options))
    return Redis.from_pool(BlockingConnectionPool.from_url(url, **options))


def plain_url(url: str, *without: str) -> str:
    """Keeps every option but those that change the shape of answers, which the code relies on."""
    address, _, query = url.partition("?")
    kept = [(name, value) for name, value in parse_qsl(query) if name not in _SHAPING + without]
    return f"{address}?{urlencode([*kept, ('protocol', 2)])}"


def patience() -> Retry:
    warned_at = -math.inf

    def is_outage(error: Exception) -> bool:
        nonlocal warned_at
        if (outage := outages.of_redis(error)) is None:
            return False
        if time.monotonic() - warned_at > WARN_EVERY_SECONDS:
            warned_at = time.monotonic()
            log.warning("%s (%s); retrying", outage.cause, type(error).__name__)
        return True

    return Retry(ConstantBackoff(RETRY_SECONDS), -1, (RedisError,), is_outage)


async def cancel(*tasks: "asyncio.Task[Any]") -> None:
    """Until they end: before Python 3.12, redis-py can miss a cancellation while it sends."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=1)

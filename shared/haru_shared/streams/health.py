"""What keeps a worker from doing its work just now, for `/readyz` and `haru status`."""

import asyncio
from collections.abc import Awaitable, Callable

from redis.asyncio import Redis

from haru_shared import outages
from haru_shared.presence import PROBE_KEY

# Gives what is wrong and what to do about it, or nothing. It answers within a few seconds.
Check = Callable[[], Awaitable[str]]

PATIENCE_SECONDS = 2.0


async def redis_problem(impatient: Redis) -> str:
    """By a write: a Redis that is full or read-only still answers a ping."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await impatient.set(PROBE_KEY, "", px=1)
    except Exception as error:
        return str(outages.of_redis(error) or outages.Outage.REDIS_SILENT)
    return ""


async def problems_of(checks: dict[str, Check]) -> dict[str, str]:
    found = await asyncio.gather(*(check() for check in checks.values()))
    return dict(zip(checks, found, strict=True))


async def readiness(checks: dict[str, Check], *, serving: bool) -> dict[str, object]:
    """The body of `/readyz`."""
    found = await problems_of(checks)
    problems = [problem for problem in found.values() if problem]
    return {
        "ready": serving and not problems,
        **{name: not problem for name, problem in found.items()},
        **({"problems": problems} if problems else {}),
    }

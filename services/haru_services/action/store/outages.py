"""Background jobs that wait out an outage of Postgres or Redis."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from haru_shared.db.postgres import is_outage
from haru_shared.outages import cause_of

log = logging.getLogger(__name__)

Result = TypeVar("Result")


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        await unless_outage(job)
        await asyncio.sleep(seconds)


async def unless_outage(job: Callable[[], Awaitable[Result]]) -> Result | None:
    try:
        return await job()
    except Exception as error:
        if not is_outage(error):
            raise
        log.warning("A background job waits out an outage (%s)", cause_of(error))
        await asyncio.sleep(1)
        return None

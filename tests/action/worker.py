"""Asking a running action worker, as the supervisor and the console do."""

import asyncio
from contextlib import asynccontextmanager

from pydantic import TypeAdapter

from haru_shared.messages.actions import ActionReport
from haru_shared.messages.staff import StaffReport
from haru_shared.streams.calls import Caller
from haru_shared.streams.connection import connect
from haru_shared.streams.names import ACTION_REQUESTS, STAFF_REQUESTS
from tests.support.harness import running_haru


@asynccontextmanager
async def action_worker(redis_url, database_url):
    async with running_haru(redis_url, database_url, services=["action"]) as haru:
        haru.redis = connect(redis_url)
        caller = Caller(haru.redis, redis_url, "test")
        haru.ask = lambda request: caller.ask(ACTION_REQUESTS, request, TypeAdapter(ActionReport))
        haru.staff = lambda request: caller.ask(STAFF_REQUESTS, request, TypeAdapter(StaffReport))
        listening = asyncio.create_task(caller.listen())
        try:
            yield haru
        finally:
            listening.cancel()
            await asyncio.wait([listening])
            await haru.redis.aclose()

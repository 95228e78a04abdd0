import asyncio
from contextlib import asynccontextmanager

import pytest

from haru_services.cli.launcher.embedded.redis_server import RedisServer
from haru_shared.settings import Settings
from tests.support.harness import RunningWorker
from tests.support.servers import embedded


@pytest.fixture
def own_redis():
    with embedded(RedisServer, fsync="always") as server:
        yield server


@pytest.fixture
async def start_worker():
    """`await start_worker(url, register)` runs a worker with the handlers that `register` adds."""
    started = []

    async def start(redis_url, register, service="doubler"):
        @asynccontextmanager
        async def wire(worker):
            register(worker)
            yield

        settings = Settings(redis_url=redis_url, reclaim_seconds=0.4)
        started.append(RunningWorker(service, settings, wire))
        return await started[-1].ready()

    yield start
    await asyncio.gather(*(running.stop() for running in started), return_exceptions=True)

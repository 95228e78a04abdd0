import asyncio

import pytest
from redis import Redis, ResponseError

from haru_services.action.setup import set_up
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer
from haru_shared.streams.connection import connect
from tests.support.harness import running_haru, until
from tests.support.servers import embedded


async def test_an_action_worker_that_starts_while_postgres_is_down_waits_for_it(redis_url, caplog):
    with embedded(PostgresServer, durable=False) as postgres:
        set_up(postgres.url, None)
        postgres.stop()
        async with running_haru(redis_url, postgres.url, services=[]) as haru:
            starting = asyncio.create_task(haru.start("action"))
            await until(lambda: "outage" in caplog.text or starting.done())

            await asyncio.to_thread(postgres.start)

            assert (await starting).worker.is_serving


@pytest.mark.parametrize("in_transaction", [False, True])
async def test_a_command_waits_while_redis_is_busy_with_a_long_script(caplog, in_transaction):
    with embedded(RedisServer, fsync="no") as server, Redis.from_url(server.url) as admin:
        admin.config_set("busy-reply-threshold", 1)
        scripted, patient = connect(server.url), connect(server.url)
        script = asyncio.create_task(scripted.eval("while true do end", 0))
        counts = []

        async def count_until_busy():
            while not caplog.records:
                if in_transaction:
                    counts.extend(await patient.pipeline().incr("count").execute())
                else:
                    counts.append(await patient.incr("count"))

        counting = asyncio.create_task(count_until_busy())
        try:
            await until(lambda: caplog.records or counting.done())
        finally:
            admin.script_kill()
        await counting
        [killed] = await asyncio.gather(script, return_exceptions=True)
        await asyncio.gather(scripted.aclose(), patient.aclose())

    assert isinstance(killed, ResponseError)
    assert counts == list(range(1, len(counts) + 1))

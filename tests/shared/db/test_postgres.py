import asyncio
import signal
from contextlib import aclosing

import psutil
import pytest
import sqlalchemy as sa
import uvloop

from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_shared.db import postgres
from tests.support.servers import embedded


@pytest.fixture
async def engine(database_url):
    engine = postgres.connect(database_url)
    yield engine
    await engine.dispose()


async def run(engine, *statements):
    async with postgres.transaction(engine) as connection:
        results = [await connection.execute(sa.text(statement)) for statement in statements]
        return results[-1].scalar()


@pytest.mark.parametrize("statement", ["UPDATE stock SET units = 0", "DELETE FROM orders"])
async def test_a_reader_cannot_write(database_url, statement):
    async with aclosing(postgres.Reader(database_url)) as reader:
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            await reader.rows(sa.text(statement))


async def test_the_options_of_a_url_hold(database_url):
    options = "application_name=shop&keepalives=1&options=-c%20work_mem%3D7MB"
    joint = "&" if "?" in database_url else "?"
    url = database_url.replace("postgresql:", "postgres:") + joint + options
    settings = sa.select(*map(sa.func.current_setting, ["application_name", "work_mem"]))

    async with aclosing(postgres.Reader(url)) as reader:
        assert await reader.rows(settings) == [("shop", "7MB")]


async def test_lost_connections_are_one_outage_and_then_replaced(engine):
    await asyncio.gather(*(run(engine, "SELECT pg_sleep(0.01)") for _ in range(8)))
    end_all = """
        SELECT pg_terminate_backend(pid), pg_sleep(0.01) FROM pg_stat_activity
        WHERE datname = current_database() AND backend_type = 'client backend'
        ORDER BY pid = pg_backend_pid()
    """

    with pytest.raises(sa.exc.DBAPIError) as failure:
        await run(engine, end_all)

    assert postgres.is_outage(failure.value)
    assert await asyncio.gather(*(run(engine, "SELECT 1") for _ in range(8))) == [1] * 8


async def test_a_transaction_left_idle_loses_its_locks_and_ends_as_an_outage(engine):
    assert await run(engine, "SHOW idle_in_transaction_session_timeout") == "15s"
    lock = "SELECT pg_advisory_xact_lock(1)"

    with pytest.raises(sa.exc.DBAPIError) as failure:
        async with postgres.transaction(engine) as frozen:
            await frozen.execute(
                sa.text(f"{lock}, set_config('idle_in_transaction_session_timeout', '20', true)")
            )
            await run(engine, lock)

    assert postgres.is_outage(failure.value)


async def test_a_long_silence_is_an_outage(engine, monkeypatch):
    await run(engine, "SELECT 1")
    with monkeypatch.context() as impatient, pytest.raises(TimeoutError) as failure:
        impatient.setattr(postgres, "SILENCE_SECONDS", 0.05)
        await run(engine, "SELECT pg_sleep(60)")

    assert postgres.is_outage(failure.value)
    assert await run(engine, "SELECT 'next'") == "next"


def test_a_backend_that_dies_with_a_statement_unread_is_an_outage_on_uvloop():
    async def lose_a_statement(engine):
        backend = psutil.Process(await run(engine, "SELECT pg_backend_pid()"))
        backend.suspend()
        unread = asyncio.create_task(run(engine, "SELECT 1"))
        await asyncio.sleep(0.05)
        backend.send_signal(signal.SIGQUIT)
        backend.resume()
        backend.wait(60)  # blocks the loop, so that its last words and the reset arrive as one
        await unread

    with (
        embedded(PostgresServer, durable=False) as server,
        pytest.raises(sa.exc.DBAPIError) as lost,
    ):
        uvloop.run(lose_a_statement(postgres.connect(server.url)))

    assert postgres.is_outage(lost.value)

import asyncio
import signal
from contextlib import closing

import psutil
import psycopg
import pytest
import uvloop

from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_shared.db import postgres
from haru_shared.db.pipelines import BEGIN, COMMIT, Pipelines
from tests.support.servers import embedded

UNITS = "SELECT sum(units) FROM stock"


@pytest.fixture
async def writer(database_url):
    with closing(Pipelines(database_url)) as pipelines:
        yield pipelines


async def test_rows_are_text_and_may_outgrow_the_sockets_buffers(writer):
    large = "하루".encode() * 1_000_000

    async with writer.lend() as pipeline:
        echo = ("SELECT CAST($1 AS text), NULL, '' FROM generate_series(1, 2)", large)
        assert await pipeline.run(echo, echo) == [[large, None, b""]] * 2


@pytest.mark.parametrize("statement", ["UPDATE stock SET units = 0", "DELETE FROM orders"])
async def test_a_reader_cannot_write(database_url, statement):
    with (
        closing(Pipelines(database_url, read_only=True)) as reader,
        pytest.raises(psycopg.errors.InsufficientPrivilege),
    ):
        await reader.rows(statement)


async def test_text_with_a_nul_is_refused_rather_than_cut_short(writer):
    with pytest.raises(psycopg.DataError):
        await writer.rows("SELECT tier FROM customers WHERE customer_id = $1", b"C001\0x")


async def test_the_options_of_a_url_hold(database_url):
    options = "application_name=shop&keepalives=1&options=-c%20work_mem%3D7MB"
    joint = "&" if "?" in database_url else "?"
    url = database_url.replace("postgresql:", "postgres:") + joint + options
    with closing(Pipelines(url)) as pipelines:
        settings = "SELECT current_setting('application_name'), current_setting('work_mem')"
        assert await pipelines.rows(settings) == [[b"shop", b"7MB"]]


async def test_an_error_undoes_its_transaction_and_quotes_no_row(writer):
    before = await writer.rows(UNITS)
    unlabelled = ("INSERT INTO addresses VALUES ('C001', NULL, $1)", "하루로 12".encode())

    with pytest.raises(psycopg.errors.NotNullViolation) as failure:
        async with writer.lend() as pipeline:
            await pipeline.run(BEGIN, ("UPDATE stock SET units = 0",), unlabelled, COMMIT)

    assert "하루로" not in str(failure.value)
    assert not postgres.is_outage(failure.value)
    assert await writer.rows(UNITS) == before


async def test_a_cancelled_statement_never_answers_the_next(writer):
    await writer.rows("SELECT")
    slow = asyncio.create_task(writer.rows("SELECT 'slow', pg_sleep(0.2)"))
    await asyncio.sleep(0)
    slow.cancel()
    await asyncio.wait([slow])

    assert await writer.rows("SELECT 'next'") == [[b"next"]]


async def test_lost_connections_are_one_outage_and_then_replaced(writer):
    await asyncio.gather(*(writer.rows("SELECT pg_sleep(0.01)") for _ in range(8)))

    with pytest.raises(psycopg.Error) as failure:
        await writer.rows("""
            SELECT pg_terminate_backend(pid), pg_sleep(0.01) FROM pg_stat_activity
            WHERE datname = current_database() AND backend_type = 'client backend'
            ORDER BY pid = pg_backend_pid()
        """)

    assert postgres.is_outage(failure.value)
    assert await asyncio.gather(*(writer.rows("SELECT 1") for _ in range(8))) == [[[b"1"]]] * 8


async def test_a_transaction_left_idle_loses_its_locks_and_ends_as_an_outage(writer):
    assert await writer.rows("SHOW idle_in_transaction_session_timeout") == [[b"15s"]]
    lock = "SELECT pg_advisory_xact_lock(1)"

    with pytest.raises(psycopg.Error) as failure:
        async with writer.lend() as frozen:
            await frozen.run(
                BEGIN, ("SET LOCAL idle_in_transaction_session_timeout = 20",), (lock,)
            )
            await writer.rows(lock)
            await frozen.run(COMMIT)

    assert postgres.is_outage(failure.value)


async def test_a_connection_that_stays_silent_is_an_outage_and_is_replaced(writer, monkeypatch):
    with monkeypatch.context() as impatient, pytest.raises(psycopg.OperationalError):
        impatient.setattr("haru_shared.db.pipelines.SILENCE_SECONDS", 0.05)
        await writer.rows("SELECT pg_sleep(30)")

    assert await writer.rows("SELECT 'next'") == [[b"next"]]


def test_a_backend_that_dies_with_a_statement_unread_is_an_outage_on_uvloop(monkeypatch):
    monkeypatch.setattr("haru_shared.db.pipelines.SILENCE_SECONDS", 3600)

    async def lose_a_statement(pipelines):
        [[pid]] = await pipelines.rows("SELECT pg_backend_pid()")
        backend = psutil.Process(int(pid))
        backend.suspend()
        unread = asyncio.create_task(pipelines.rows("SELECT"))
        await asyncio.sleep(0.05)
        backend.send_signal(signal.SIGQUIT)
        backend.resume()
        backend.wait(60)  # blocks the loop, so that its last words and the reset arrive as one
        await asyncio.wait_for(unread, 60)

    with embedded(PostgresServer, durable=False) as server, pytest.raises(psycopg.OperationalError):
        uvloop.run(lose_a_statement(Pipelines(server.url)))

import os
import shutil
import signal

import psycopg
import pytest
from redis import Redis

from haru_services.cli.launcher.embedded.folders import make_passage, remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer


@pytest.fixture
def awkward_home(tmp_path):
    """Below a closed folder, too deep for a socket, and with a name that needs quoting."""
    tmp_path.chmod(0o700)
    home = tmp_path / ("하루 가게, " + "deep" * 30)
    make_passage(home)
    yield home
    remove_socket_folder(home)


@pytest.mark.parametrize("has_record", [True, False])
@pytest.mark.parametrize("later", ["Redis server v=7.0.15", "Valkey server v=99.0.0"])
def test_a_home_opens_with_the_redis_that_wrote_it(awkward_home, monkeypatch, later, has_record):
    first = RedisServer(awkward_home, fsync="no")
    first.start()
    Redis.from_url(first.url).set("kept", "하루")
    first.stop()
    if not has_record:
        (first.data / "written-by").unlink()
    installed = awkward_home / f"{later.split()[0].lower()}-server"
    installed.write_text(f"#!/bin/sh\necho {later}\n")
    installed.chmod(0o755)
    if shutil.which(installed.name):
        pytest.skip("the machine's own program wrote the home, and would be hidden")
    monkeypatch.setenv("PATH", f"{awkward_home}:{os.environ['PATH']}")

    again = RedisServer(awkward_home, fsync="no")
    again.start()
    try:
        assert Redis.from_url(again.url).get("kept") == "하루".encode()
    finally:
        again.stop()


def kill(server):
    os.kill(server.child.pid, signal.SIGKILL)
    server.child.wait(10)


def test_redis_keeps_its_entries_and_its_url_through_a_kill(awkward_home):
    first = RedisServer(awkward_home, fsync="always")
    first.start()
    Redis.from_url(first.url).xadd("stream", {"data": "하루"})
    kill(first)

    second = RedisServer(awkward_home, fsync="always")
    second.start()
    try:
        assert Redis.from_url(first.url).xlen("stream") == 1
    finally:
        second.stop()


def test_postgres_keeps_its_rows_through_a_kill_and_loosens_no_folder(awkward_home):
    server = PostgresServer(awkward_home, durable=False)
    server.start()
    with psycopg.connect(server.url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT '하루' AS word")
    kill(server)

    server.start()
    try:
        with psycopg.connect(server.url) as connection:
            assert connection.execute("SELECT word FROM kept").fetchall() == [("하루",)]
            connection.execute("CHECKPOINT")
        assert awkward_home.parent.stat().st_mode & 0o777 == 0o700
    finally:
        server.stop()


@pytest.mark.parametrize(
    ("kind", "options"), [(RedisServer, {"fsync": "no"}), (PostgresServer, {"durable": False})]
)
def test_a_server_left_running_by_a_crash_is_replaced(awkward_home, kind, options):
    orphan, server = kind(awkward_home, **options), kind(awkward_home, **options)
    orphan.start()

    server.start()
    try:
        assert orphan.child.wait(10) == 0
        assert server.is_running()
    finally:
        server.stop()


def test_the_shared_fixtures_are_real_and_empty(redis_url, empty_database_url):
    assert Redis.from_url(redis_url).dbsize() == 0
    with psycopg.connect(empty_database_url) as connection:
        assert not connection.execute("SELECT * FROM pg_stat_user_tables").fetchall()

import asyncio
import re
import socket
from contextlib import aclosing
from urllib.parse import urlsplit

import httpx2
import pytest
import sqlalchemy as sa
from redis import Redis, ResponseError

from benchmarks.chaos.replicas import Replicas
from haru_services.action.setup import SetupError, set_up
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer
from haru_shared.db import pools
from haru_shared.db.postgres import Reader
from haru_shared.public import INQUIRIES, REPLIES
from haru_shared.streams.connection import connect
from haru_shared.streams.names import ACTION_REQUESTS
from haru_shared.streams.sentinels import Sentinels
from tests.cli.variables import ROOT
from tests.support.faults import end_sessions, set_read_only, sql
from tests.support.gateway import start_gateway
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


CANCEL = "무드등 주문 취소해 주세요"


@pytest.fixture
def status_says(haru_command):
    async def wait(haru, words, exit_code=1):
        async def says_so():
            done = await haru_command(haru, "status")
            return words in done.output and done.exit_code == exit_code

        await until(says_so)

    return wait


@pytest.fixture
def own_redis():
    with embedded(RedisServer, fsync="no") as server, Redis.from_url(server.url) as server.admin:
        yield server


async def test_a_request_waits_while_postgres_is_read_only(start_haru, status_says, caplog):
    haru = await start_haru(reclaim_seconds=0.5)
    ready = f"{await start_gateway(haru)}/readyz"
    set_read_only(haru.database_url, "on")
    end_sessions(haru.database_url)

    await status_says(haru, "action, gateway: Postgres is read-only. Promote it")
    asked = asyncio.create_task(haru.say(CANCEL))
    await until(lambda: "A request waits out an outage (Postgres is read-only)" in caplog.text)
    async with httpx2.AsyncClient(trust_env=False) as client:
        refused = await client.get(ready)
    set_read_only(haru.database_url, "off")  # which no open session notices

    assert [each.kind for each in (await asked).confirmations] == ["cancel"]
    assert (refused.status_code, refused.json()["postgres"], haru.dead) == (503, False, [])
    await status_says(haru, "yes", exit_code=0)


@pytest.mark.parametrize(
    ("fault", "mend", "words"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "Redis is full"),
        ("REPLICAOF 127.0.0.1 {port}", "REPLICAOF NO ONE", "Redis is a read-only replica"),
        (
            "CONFIG SET min-replicas-to-write 1",
            "CONFIG SET min-replicas-to-write 0",
            "Redis has fewer replicas",
        ),
    ],
)
async def test_workers_wait_while_redis_takes_no_writes(
    own_redis, database_url, status_says, caplog, fault, mend, words
):
    with socket.create_server(("127.0.0.1", 0)) as mute_master:
        async with running_haru(own_redis.url, database_url) as haru:
            await start_gateway(haru)
            own_redis.admin.execute_command(
                *fault.format(port=mute_master.getsockname()[1]).split()
            )
            asked = asyncio.create_task(haru.say(CANCEL))
            await status_says(haru, words)
            await until(lambda: caplog.text.count(words) > len(haru.workers))
            own_redis.admin.execute_command(*mend.split())

            assert len(await haru.events_of(await asked)) == 1
            assert all(running.worker.is_serving for running in haru.workers)


async def test_a_worker_that_starts_in_a_full_redis_makes_room(own_redis, database_url):
    admin = own_redis.admin
    for number in range(1, 200):
        admin.xadd(REPLIES, {"data": "x" * 100_000}, id=f"{number}-0")  # from long ago
    admin.config_set("maxmemory", admin.info()["used_memory"] // 2)

    async with running_haru(own_redis.url, database_url, services=["order"]):
        await until(lambda: not admin.xlen(REPLIES))


async def test_a_group_that_was_deleted_is_made_again(haru):
    await haru.say("안녕하세요")
    with Redis.from_url(haru.redis_url) as admin:
        admin.xgroup_destroy(INQUIRIES, "supervisor")
        admin.delete(ACTION_REQUESTS)

    assert (await haru.say(CANCEL)).outcome == "acted"
    assert len(haru.answers) == 2


async def test_with_no_connection_left_status_says_so_and_the_request_waits(redis_url, status_says):
    with embedded(PostgresServer, durable=False) as postgres:
        sql(postgres.url, "CREATE ROLE shop LOGIN CREATEROLE CONNECTION LIMIT 15")
        sql(postgres.url, "CREATE DATABASE shop OWNER shop")
        url = postgres.url.replace("haru@/haru", "shop@/shop")
        set_up(url, None)
        async with running_haru(redis_url, url, reclaim_seconds=0.5) as haru:
            sql(postgres.url, "ALTER ROLE shop CONNECTION LIMIT 0")
            end_sessions(postgres.url.replace("@/haru", "@/shop"))
            asked = asyncio.create_task(haru.say(CANCEL))
            await status_says(haru, "Postgres has no free connection")
            sql(postgres.url, "ALTER ROLE shop CONNECTION LIMIT 15")

            assert (await asked).outcome == "acted"


async def test_a_pool_keeps_to_its_setting_and_gives_idle_connections_back(
    database_url, monkeypatch
):
    monkeypatch.setenv("HARU_DATABASE_CONNECTIONS", "3")
    monkeypatch.setattr(pools, "IDLE_SECONDS", 0.1)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    async with aclosing(Reader(database_url)) as reader:
        slowly = sa.text("SELECT pg_backend_pid(), pg_sleep(0.05)")
        found = await asyncio.gather(*(reader.rows(slowly) for _ in range(9)))

        assert len({pid for [(pid, _)] in found}) == 3
        await until(lambda: len(sql(database_url, f"SELECT pid {others}")) <= 1)
        assert await reader.problem() == ""


async def test_haru_follows_a_sentinel_to_the_new_master(tmp_path, database_url, status_says):
    replicas = Replicas(tmp_path, fsync="no")
    try:
        await asyncio.to_thread(replicas.start)
        async with running_haru(f"{replicas.url}/2?client_name=shop", database_url) as haru:
            await haru.say("운동화 검정 270으로 교환하면 배송비 얼마예요?")
            await asyncio.to_thread(replicas.start_replica)

            await asyncio.to_thread(replicas.fail_over)

            assert [event.kind for event in await haru.events_of(await haru.say("네"))] == [
                "exchange"
            ]
            await status_says(haru, "yes", exit_code=0)
            readers = [c for c in replicas.master.admin.client_list() if c["cmd"] == "xreadgroup"]
            assert {(client["name"], client["db"]) for client in readers} == {("shop", "2")}
    finally:
        replicas.stop()


def test_a_sentinel_url_holds_a_login_for_the_master_and_one_for_the_sentinels():
    named = Sentinels.named_in(
        "rediss+sentinel://haru:p%40ss@one,[::1]:5/shop/3?sentinel_password=s&ssl_ca_certs=/ca.pem"
    )

    assert (named.addresses, named.master) == ([("one", 26379), ("::1", 5)], "shop")
    assert named.options == {
        "username": "haru",
        "password": "p@ss",
        "db": 3,
        "ssl_ca_certs": "/ca.pem",
    }
    assert (
        named.own_options.items()
        >= {"password": "s", "ssl": True, "ssl_ca_certs": "/ca.pem"}.items()
    )
    with pytest.raises(ValueError, match="MASTER"):
        Sentinels.named_in("redis+sentinel://one:26379")


async def test_the_manuals_acl_is_enough(own_redis, database_url, haru_command, tmp_path):
    [acl] = re.findall(r"^ACL SETUSER .*", (ROOT / "docs/running.md").read_text(), re.MULTILINE)
    own_redis.admin.execute_command(*acl.split())

    async with running_haru(
        own_redis.url.replace("://", "://haru:PASSWORD@"), database_url
    ) as haru:
        await start_gateway(haru)
        await haru.events_of(await haru.say(CANCEL))
        for words in (["status"], ["doctor"], ["backup", tmp_path / "shop.zip"]):
            assert (await haru_command(haru, *words)).exit_code == 0

    assert own_redis.admin.acl_log() == []


def test_a_database_that_is_not_utf8_is_refused_in_one_line(empty_database_url):
    sql(
        empty_database_url, "CREATE DATABASE ascii ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0"
    )

    with pytest.raises(SetupError, match=r"^The database's encoding is SQL_ASCII[^\n]*$"):
        set_up(urlsplit(empty_database_url)._replace(path="/ascii").geturl(), None)


async def test_only_the_start_of_a_huge_entry_is_kept(haru):
    await haru.send(b"\xff" * 3_000_000)

    [dead] = await until(lambda: haru.dead)

    assert "3000000 bytes" in dead.reason
    assert dead.entry == "\\xff" * 4096

import asyncio
import random
import shutil
import socket
import subprocess

import pytest
from redis import Redis, ResponseError

from haru_shared.streams.bus import Bus
from tests.support.harness import until


async def test_a_silent_connection_is_replaced_and_its_command_sent_again(redis_url, monkeypatch):
    monkeypatch.setattr("haru_shared.streams.bus.SILENCE_SECONDS", 0.2)
    reader, blocked = Bus(redis_url), set()

    def blocked_on_a_second_connection():
        blocked.update(client["id"] for client in redis.client_list() if client["cmd"] == "blpop")
        return len(blocked) > 1

    with Redis.from_url(redis_url, protocol=2) as redis:
        answer = reader.call("BLPOP", "nothing", 0)
        await until(blocked_on_a_second_connection)
    answer.cancel()

    assert await asyncio.wait_for(reader.call("PING"), 30) == b"PONG"
    await reader.close()


async def test_answers_find_their_commands_past_errors_and_cancellations(redis_url):
    bus = Bus(redis_url)
    await bus.call("PING")
    first, unsent = bus.call("INCR", "n"), bus.call("INCR", "n")
    unsent.cancel()
    wrong, abandoned, last = bus.call("LPOP", "n"), bus.call("GET", "n"), bus.call("INCR", "n")
    await asyncio.sleep(0)
    abandoned.cancel()

    assert (await first, await last) == (1, 2)
    with pytest.raises(ResponseError, match="WRONGTYPE"):
        await wrong
    await bus.close()


async def test_a_value_larger_than_any_buffer_goes_and_comes_whole(redis_url):
    bus, value = Bus(redis_url), random.Random(1).randbytes(8_000_000)

    assert await asyncio.gather(bus.call("SET", "k", value), bus.call("GET", "k")) == [b"OK", value]
    await bus.close()


async def test_no_command_runs_in_a_database_other_than_the_one_named(own_redis):
    bus = Bus(f"{own_redis.url}?db=99")

    with pytest.raises(ResponseError, match="out of range"):
        await bus.call("SET", "k", 1)

    assert Redis.from_url(own_redis.url).dbsize() == 0
    await bus.close()


@pytest.mark.parametrize("scheme", ["redis", "rediss"])
async def test_an_operators_url_may_name_a_user_a_database_and_tls(own_redis, scheme, tmp_path):
    redis, query = Redis.from_url(own_redis.url), ""
    redis.acl_setuser("haru", True, passwords=["+p@ss"], commands=["+@all"], keys=["*"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    redis.config_set("bind", "127.0.0.1")
    if scheme == "rediss":
        if not (redis.config_get("tls-port") and shutil.which("openssl")):
            pytest.skip("needs openssl, and a Redis built with TLS")
        pem = str(tmp_path / "server.pem")
        make = [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=haru",
            "-addext",
        ]
        make += ["subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
        await asyncio.to_thread(subprocess.run, make, check=True, capture_output=True)
        redis.config_set("tls-cert-file", pem, "tls-key-file", pem, "tls-auth-clients", "no")
        query = f"?ssl_ca_certs={pem}"
    redis.config_set("tls-port" if query else "port", port)
    bus = Bus(f"{scheme}://haru:p%40ss@127.0.0.1:{port}/3{query}")

    client = await asyncio.wait_for(bus.call("CLIENT", "INFO"), 60)

    assert {b"user=haru", b"db=3"} <= set(client.split())
    await bus.close()


async def test_commands_wait_while_a_password_is_refused(own_redis, caplog):
    redis = Redis.from_url(own_redis.url)
    bus = Bus(own_redis.url.replace("://", "://haru:secret@"))

    answer = bus.call("ACL", "WHOAMI")
    await until(lambda: "AuthenticationError" in caplog.text)
    redis.acl_setuser("haru", True, passwords=["+secret"], commands=["+@all"])

    assert await asyncio.wait_for(answer, 60) == b"haru"
    await bus.close()


@pytest.mark.parametrize(("login", "user"), [("haru", b"haru"), (":secret", b"default")])
async def test_a_url_may_hold_a_user_or_a_password_alone(own_redis, login, user):
    redis = Redis.from_url(own_redis.url)
    redis.acl_setuser("haru", True, nopass=True, commands=["+@all"])
    redis.config_set("requirepass", "secret")
    bus = Bus(own_redis.url.replace("://", f"://{login}@") + "?client_name=shop")

    client = await asyncio.wait_for(bus.call("CLIENT", "INFO"), 60)

    assert {b"user=" + user, b"name=shop"} <= set(client.split())
    await bus.close()

import asyncio
import shutil
import socket
import subprocess

import pytest
from pydantic import TypeAdapter
from redis import Redis, ResponseError

from haru_shared.streams.connection import cancel, connect
from tests.support.harness import until


def with_options(url, options):
    return f"{url}{'&' if '?' in url else '?'}{options}"


async def test_a_silent_connection_is_replaced_and_its_command_sent_again(redis_url):
    reader, blocked = connect(with_options(redis_url, "socket_timeout=0.2")), set()

    def blocked_on_a_second_connection():
        blocked.update(client["id"] for client in redis.client_list() if client["cmd"] == "blpop")
        return len(blocked) > 1

    with Redis.from_url(redis_url, protocol=2) as redis:
        answer = asyncio.create_task(reader.blpop("nothing"))
        await until(blocked_on_a_second_connection)
    await cancel(answer)

    assert await asyncio.wait_for(reader.ping(), 30)
    await reader.aclose()


@pytest.mark.parametrize(
    "options", ["", "&protocol=3&decode_responses=True", "&max_connections=1&timeout=30"]
)
async def test_a_workers_every_connection_honours_the_urls_options(
    own_redis, start_worker, options
):
    seen = []

    async def note(number, _entry_id):
        seen.append(number)

    def register(worker):
        for stream in ("one", "two"):
            worker.follow(stream, TypeAdapter(int), note, group="readers")

    await start_worker(f"{own_redis.url}?client_name=shop&db=2{options}", register)
    with Redis.from_url(f"{own_redis.url}?client_name=test&db=2") as admin:
        admin.xadd("two", {"data": 7})

        assert await until(lambda: seen) == [7]
        clients = [client for client in admin.client_list() if client["name"] != "test"]
    assert {(client["name"], client["db"]) for client in clients} == {("shop", "2")}
    assert "xreadgroup" in {client["cmd"] for client in clients}


async def test_no_command_runs_in_a_database_other_than_the_one_named(own_redis):
    patient = connect(f"{own_redis.url}?db=99")

    with pytest.raises(ResponseError, match="out of range"):
        await patient.set("k", 1)

    assert Redis.from_url(own_redis.url).dbsize() == 0
    await patient.aclose()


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
    patient = connect(f"{scheme}://haru:p%40ss@127.0.0.1:{port}/3{query}")

    client = await asyncio.wait_for(patient.client_info(), 60)

    assert (client["user"], client["db"]) == ("haru", 3)
    await patient.aclose()


async def test_commands_wait_while_a_password_is_refused(own_redis, caplog):
    redis = Redis.from_url(own_redis.url)
    patient = connect(own_redis.url.replace("://", "://haru:secret@"))

    answer = asyncio.create_task(patient.acl_whoami())
    await until(lambda: "AuthenticationError" in caplog.text)
    redis.acl_setuser("haru", True, passwords=["+secret"], commands=["+@all"])

    assert await asyncio.wait_for(answer, 60) == "haru"
    await patient.aclose()


@pytest.mark.parametrize(("login", "user"), [("haru", "haru"), (":secret", "default")])
async def test_a_url_may_hold_a_user_or_a_password_alone(own_redis, login, user):
    redis = Redis.from_url(own_redis.url)
    redis.acl_setuser("haru", True, nopass=True, commands=["+@all"])
    redis.config_set("requirepass", "secret")
    patient = connect(own_redis.url.replace("://", f"://{login}@") + "?client_name=shop")

    client = await asyncio.wait_for(patient.client_info(), 60)

    assert (client["user"], client["name"]) == (user, "shop")
    await patient.aclose()

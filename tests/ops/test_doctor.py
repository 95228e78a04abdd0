from types import SimpleNamespace

from redis import Redis

from haru_services.cli.launcher.embedded.redis_server import RedisServer
from tests.support.servers import embedded


def lines_of(done):
    return [" ".join(line.split()) for line in done.output.splitlines()]


async def test_doctor_says_what_is_wrong_with_each_server_and_what_to_do(
    empty_database_url, haru_command, monkeypatch
):
    with embedded(RedisServer, fsync="no") as server, Redis.from_url(server.url) as admin:
        admin.config_set("maxmemory", "1gb", "maxmemory-policy", "allkeys-lru")
        servers = SimpleNamespace(redis_url=server.url, database_url=empty_database_url)

        done = await haru_command(servers, "doctor")

    assert done.exit_code == 1
    assert lines_of(done) == [
        "redis Redis may evict Haru's keys. Set maxmemory-policy to noeviction.",
        "postgres The store is not set up. Run `haru setup`.",
        "qdrant not used",
        "gemini not used: GEMINI_API_KEY is not set",
    ]


async def test_servers_that_are_down_are_named_by_doctor_and_by_status(
    redis_url, haru_command, tmp_path
):
    nowhere = f"postgresql:///none?host={tmp_path}"

    doctor = await haru_command(
        SimpleNamespace(redis_url="cache:6379", database_url=nowhere), "doctor"
    )
    status = await haru_command(
        SimpleNamespace(redis_url=redis_url, database_url=nowhere), "status"
    )

    assert (doctor.exit_code, status.exit_code) == (1, 1)
    assert lines_of(doctor)[0].startswith("redis HARU_REDIS_URL: ")
    assert lines_of(doctor)[1].startswith("postgres Postgres does not answer. Start it")
    assert lines_of(status)[-1].startswith("Postgres does not answer. Start it")

from types import SimpleNamespace

from redis import Redis

from haru_services.cli.launcher.embedded.redis_server import RedisServer
from tests.support.gemini import StandIn, failure
from tests.support.servers import embedded


def lines_of(done):
    return [" ".join(line.split()) for line in done.output.splitlines()]


async def test_doctor_says_what_is_wrong_with_each_server_and_what_to_do(
    empty_database_url, haru_command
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


async def test_doctor_makes_one_call_of_each_kind_to_gemini(haru_command, monkeypatch):
    async with StandIn() as gemini:
        gemini.script["embed"] = failure(404, status="NOT_FOUND", message="no such model")
        for name, value in gemini.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("HARU_GEMINI_CALL_SECONDS", "30")

        done = await haru_command(SimpleNamespace(redis_url="", database_url=""), "doctor")

    *_, generation, embedding = lines_of(done)
    assert (done.exit_code, [request.task for request in gemini.requests]) == (
        1,
        ["check", "embed"],
    )
    assert generation.startswith("generation ok")
    assert "no such model" in embedding and "Set HARU_GEMINI_EMBEDDING_MODEL" in embedding

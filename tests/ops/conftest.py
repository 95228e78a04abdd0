import asyncio

import pytest
from click.testing import CliRunner

from haru_services.cli.main import main
from haru_shared.streams.connection import connect


@pytest.fixture
async def redis(redis_url):
    redis = connect(redis_url)
    yield redis
    await redis.aclose()


@pytest.fixture
def haru_command(tmp_path):
    """`await haru_command(servers, "status")` runs it on whatever has the two URLs."""

    async def run(servers, *words):
        env = {
            "HARU_HOME": str(tmp_path / "no-home"),
            "HARU_REDIS_URL": servers.redis_url,
            "HARU_DATABASE_URL": servers.database_url,
        }
        arguments = list(map(str, words))
        return await asyncio.to_thread(
            CliRunner().invoke, main, arguments, env=env, catch_exceptions=False
        )

    return run

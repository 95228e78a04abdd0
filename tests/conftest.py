"""Fixtures that every area shares. A server starts when the first test asks for it."""

import os
from contextlib import AsyncExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.harness import running_haru
from tests.support.processes import Commands
from tests.support.servers import Databases, Keyspaces, run_postgres, run_redis

settings.register_profile(
    "haru",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("haru")

# No test may reach the developer's own servers, or spend their key.
for name in list(os.environ):
    if name.startswith(("HARU_", "GEMINI_", "GOOGLE_API_KEY")) and name != "HARU_PROGRAMS_DIR":
        del os.environ[name]
# The tests already keep every core busy.
os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@pytest.fixture(scope="session")
def keyspaces():
    with run_redis() as url:
        yield Keyspaces(url)


@pytest.fixture(scope="session")
def databases():
    with run_postgres() as url:
        yield Databases(url)


@pytest.fixture
def redis_url(keyspaces):
    """An empty Redis."""
    with keyspaces.empty() as url:
        yield url


@pytest.fixture
def empty_database_url(databases):
    """A database with no tables."""
    url = databases.empty()
    yield url
    databases.drop(url)


@pytest.fixture
def database_url(databases):
    """A migrated database that holds the demo shop."""
    url = databases.holding(None)
    yield url
    databases.drop(url)


@pytest.fixture(scope="session")
def make_database(databases):
    """`make_database(shop_dir)` gives the URL of a new database that holds that shop."""
    return databases.holding


@pytest.fixture
async def start_haru(keyspaces, databases):
    """`await start_haru(shop_dir, today=…, services=…, env=…, any_setting=…)` gives a `Haru`."""
    async with AsyncExitStack() as cleanup:

        async def start(shop_dir=None, **options):
            redis_url = cleanup.enter_context(keyspaces.empty())
            database_url = databases.holding(shop_dir)
            cleanup.callback(databases.drop, database_url)
            haru = running_haru(redis_url, database_url, **options)
            return await cleanup.enter_async_context(haru)

        yield start


@pytest.fixture
async def haru(start_haru):
    """The four workers in this process, serving the demo shop."""
    return await start_haru()


@pytest.fixture
def commands(tmp_path):
    """The real `haru` command in a new home: `commands.up()`, `commands.run("status")`."""
    commands = Commands(tmp_path / "home")
    yield commands
    commands.close()

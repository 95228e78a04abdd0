"""The whole product behind PgBouncer in transaction mode, with one server connection for all."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from haru_services.cli.launcher.embedded.programs import postgres_user
from tests.support.harness import running_haru
from tests.support.processes import wait_for

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
SESSION = """
    SELECT pg_backend_pid(), current_user,
        (SELECT json_object_agg(name, setting) FROM pg_settings),
        (SELECT count(*) FROM pg_prepared_statements),
        (SELECT count(*) FROM pg_listening_channels()),
        (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()),
        (SELECT count(*) FROM pg_class WHERE relnamespace = pg_my_temp_schema())
"""

pytestmark = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")


@pytest.fixture
def pooled_url(database_url):
    server = " ".join(f"{name}={value}" for name, value in conninfo_to_dict(database_url).items())
    with tempfile.TemporaryDirectory(prefix="haru-test-") as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(
            f"[databases]\nshop = {server}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 1\n"
        )
        if user := postgres_user():  # it refuses root, as Postgres does
            for path in (folder, config):
                os.chown(path, user["user"], user["group"])
        with subprocess.Popen([PGBOUNCER, "--quiet", config], cwd="/", **user) as pooler:
            try:
                wait_for(Path(folder, ".s.PGSQL.6432").exists, seconds=30)
                yield f"postgresql://haru@/shop?host={folder}&port=6432"
            finally:
                pooler.terminate()


def session_of_next_client(url):
    with psycopg.connect(url) as client:
        return client.execute(SESSION).fetchone()


async def test_a_claim_is_filed_and_the_pools_next_client_is_untouched(redis_url, pooled_url):
    before = session_of_next_client(pooled_url)

    async with running_haru(redis_url, pooled_url) as haru:
        policy = await haru.say("제주도 사는데 돈 더 내나요?", customer="C004")
        filed = await haru.say("후드티 네이비 XL로 교환해 주세요", customer="C002")
        [event] = await haru.events_of(filed)

    assert policy.citations
    assert (event.kind, event.status) == ("exchange", "accepted")
    assert session_of_next_client(pooled_url) == before

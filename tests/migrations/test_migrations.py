import importlib
import subprocess
import sys
from urllib.parse import urlsplit

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import haru_migrations
from haru_shared.db.postgres import driver_url

# Every module that declares tables, each with a `metadata`.
TABLE_MODULES = [
    "haru_shared.db.tables",
    "haru_services.action.store.tables",
    "haru_services.gateway.tables",
    "haru_services.action.imports.tables",
    "haru_services.gateway.channels.core.tables",
    "haru_services.connector.core.tables",
]


@pytest.mark.filterwarnings("ignore:Computed default")  # Postgres respells the expression
def test_the_migrations_build_exactly_the_declared_tables(empty_database_url):
    declared = {importlib.import_module(name).metadata for name in TABLE_MODULES}
    engine = sa.create_engine(driver_url(empty_database_url), poolclass=sa.NullPool)

    haru_migrations.upgrade(empty_database_url)

    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, list(declared)) == []


def test_two_processes_can_upgrade_at_once(empty_database_url):
    program = "import sys, haru_migrations; input(); haru_migrations.upgrade(sys.argv[1])"
    command = [sys.executable, "-c", program, empty_database_url]
    both = [subprocess.Popen(command, stdin=subprocess.PIPE) for _ in range(2)]

    for process in both:
        process.stdin.write(b"\n")
        process.stdin.close()

    assert [process.wait(120) for process in both] == [0, 0]


def test_an_ordinary_owner_can_become_the_reader_who_can_only_read(empty_database_url):
    address = urlsplit(empty_database_url)
    name = address.path.lstrip("/")
    with psycopg.connect(empty_database_url, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {name} LOGIN CREATEROLE PASSWORD 'test'")
        admin.execute(f"ALTER DATABASE {name} OWNER TO {name}")
        if admin.execute("SELECT to_regrole('haru_reader')").fetchone()[0]:
            # As its creator would hold it.
            modern = admin.info.server_version >= 160000
            rights = "ADMIN TRUE, SET FALSE, INHERIT FALSE" if modern else "ADMIN OPTION"
            admin.execute(f"GRANT haru_reader TO {name} WITH {rights}")
    url = address._replace(netloc=f"{name}:test@{address.netloc.rpartition('@')[2]}").geturl()

    haru_migrations.upgrade(url)

    with psycopg.connect(url, autocommit=True) as owner:
        owner.execute("SET ROLE haru_reader")
        assert owner.execute("SELECT count(*) FROM orders").fetchone() == (0,)
        for forbidden in (
            "DELETE FROM orders",
            "SELECT FROM outbox",
            "SELECT FROM idempotency_keys",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                owner.execute(forbidden)

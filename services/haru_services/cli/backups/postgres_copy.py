"""Postgres through `pg_dump` and `pg_restore`, and what a restored ledger needs to carry on."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import click
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from haru_services.action.store.tables import outbox
from haru_services.cli.launcher.connections import postgres_at
from haru_services.cli.launcher.embedded.programs import find_postgres_tool
from haru_shared.db.postgres import connect_blocking, encoding_problem
from haru_shared.db.tables import READER_ROLE, claim_numbers

# Customers were told numbers after the backup was taken, and none may be given out again.
NUMBERS_SKIPPED = 100_000


@dataclass(frozen=True)
class PostgresCopy:
    url: str
    engine: sa.Engine

    @classmethod
    @contextmanager
    def of(cls, url: str) -> Iterator["PostgresCopy"]:
        with postgres_at(url) as plain:
            yield cls(plain, connect_blocking(plain))

    @property
    def major(self) -> int:
        return int(self._value("SHOW server_version_num")) // 10_000

    def now(self) -> datetime:
        now: datetime = self._value("SELECT now()")
        return now

    def is_empty(self) -> bool:
        return not self._value("SELECT count(*) FROM pg_tables WHERE schemaname = current_schema")

    def save(self, file: Path) -> None:
        self._run("pg_dump", "--format=custom", f"--file={file}")

    def load(self, file: Path) -> None:
        with self.engine.connect() as connection:
            if problem := encoding_problem(connection):
                raise click.ClickException(problem)
        self._provide_reader_role()
        self._run("pg_restore", "--no-owner", "--single-transaction", str(file.absolute()))

    def carry_on_from(self, taken_at: datetime) -> None:
        # Events relayed between the two snapshots are marked here but are not in Redis.
        lately = outbox.c.relayed_at > taken_at - timedelta(seconds=30)
        skipped = claim_numbers.next_value() + NUMBERS_SKIPPED
        with self.engine.begin() as connection:
            connection.execute(outbox.update().where(lately).values(relayed_at=None))
            connection.execute(sa.select(sa.func.setval(claim_numbers.name, skipped)))
            connection.execute(sa.text("ANALYZE"))

    def _provide_reader_role(self) -> None:
        """A role belongs to the cluster, so a dump holds its grants and not the role."""
        if self._value(f"SELECT to_regrole('{READER_ROLE}') IS NULL"):
            self._execute(f"CREATE ROLE {READER_ROLE} NOLOGIN")
        needed = "SET" if self.major >= 16 else "MEMBER"
        if not self._value(f"SELECT pg_has_role('{READER_ROLE}', '{needed}')"):
            self._execute(f"GRANT {READER_ROLE} TO CURRENT_USER")

    def _execute(self, statement: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(sa.text(statement))

    def _value(self, query: str) -> Any:
        with self.engine.begin() as connection:
            return connection.scalar(sa.text(query))

    def _run(self, tool: str, *arguments: str) -> None:
        parts: dict[str, Any] = conninfo_to_dict(self.url)
        # Any user of the machine can read a command line.
        secret = {"PGPASSWORD": parts.pop("password")} if "password" in parts else {}
        program = find_postgres_tool(tool, self.major)
        done = subprocess.run(
            [program, "--no-password", f"--dbname={make_conninfo(**parts)}", *arguments],
            env=os.environ | secret,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise click.ClickException(f"{tool} failed: {done.stderr.strip()}")

"""Postgres on a private socket."""

import os
import shutil
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from haru_services.cli.launcher.children import Child
from haru_services.cli.launcher.embedded.folders import others_can_enter, socket_folder
from haru_services.cli.launcher.embedded.programs import find_postgres, postgres_user
from haru_services.cli.launcher.embedded.server import START_SECONDS, Server

PORT = 5432  # only names the socket
OWNER = DATABASE = "haru"


class PostgresServer(Server):
    name = "postgres"

    def __init__(self, home: Path, *, durable: bool = True) -> None:
        super().__init__(home, socket_folder(home) / "postgres" / f".s.PGSQL.{PORT}")
        self.url = self._url_of(DATABASE)
        self._durable = durable
        made_by = self.data / "PG_VERSION"
        self._programs = find_postgres(int(made_by.read_text()) if made_by.exists() else None)

    def _url_of(self, database: str) -> str:
        return f"postgresql://{OWNER}@/{database}?host={self.socket.parent}&port={PORT}"

    def _launch(self, log: IO[bytes]) -> Child:
        if not self.data.exists():
            self._initialise(log)
        _make_private(self.socket.parent)
        # Nothing listens, so these are stale; their pid may be some other process's by now.
        for lock in (self.data / "postmaster.pid", Path(f"{self.socket}.lock")):
            lock.unlink(missing_ok=True)
        options = {
            "listen_addresses": "",
            "port": PORT,
            "unix_socket_directories": self.socket.parent,
            "max_connections": 300,  # each scaled worker has a pool
            "fsync": "on" if self._durable else "off",
            # Failed statements and their details quote customers' data.
            "log_error_verbosity": "terse",
            "log_min_error_statement": "panic",
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        return self._run("postgres", self.data, arguments, log)

    def _initialise(self, log: IO[bytes]) -> None:
        """Under another name until it is whole, so that a crash leaves no half-made data."""
        draft = self.data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        _make_private(draft)
        arguments = [f"--username={OWNER}", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        arguments += [] if self._durable else ["--no-sync"]
        self.child = self._run("initdb", draft, arguments, log)
        if self.child.wait(START_SECONDS) != 0:
            raise self._failure()
        draft.rename(self.data)

    def _run(self, program: str, data: Path, arguments: Sequence[str], log: IO[bytes]) -> Child:
        user, handle = postgres_user(), os.open(data, os.O_RDONLY)
        # An open handle takes `nobody` past closed folders above the data, loosening none.
        shut_out = user and not others_can_enter(data.parent)
        path = f"/proc/self/fd/{handle}" if shut_out else str(data)
        try:
            return Child(
                [str(self._programs / program), "-D", path, *arguments],
                stop_with=signal.SIGINT,  # on SIGTERM it would wait for its clients
                pass_fds=[handle],
                cwd="/",
                env={"LC_ALL": "C", "PATH": os.defpath},
                stdout=log,
                stderr=log,
                **user,
            )
        finally:
            os.close(handle)

    def _answers(self) -> bool:
        import sqlalchemy as sa  # slow to import, and most commands start no server

        from haru_shared.db.postgres import connect_blocking

        engine = connect_blocking(self._url_of("postgres"))
        with suppress(sa.exc.OperationalError), engine.connect() as admin:
            admin.execution_options(isolation_level="AUTOCOMMIT")
            if DATABASE not in admin.scalars(sa.text("SELECT datname FROM pg_database")).all():
                admin.execute(sa.text(f"CREATE DATABASE {DATABASE}"))
            return True
        return False

    def _stop_orphan(self) -> None:
        with suppress(OSError, ValueError, IndexError):
            os.kill(int((self.data / "postmaster.pid").read_text().split()[0]), signal.SIGINT)


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    if user := postgres_user():
        os.chown(folder, user["user"], user["group"])

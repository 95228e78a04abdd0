"""Everything that `haru up` runs: the servers, the shop's setup and the workers."""

import json
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click
from redis import RedisError

from haru_services.cli.launcher.connections import open_redis
from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer
from haru_services.cli.launcher.embedded.server import Server
from haru_services.cli.launcher.home import Home, Launched
from haru_services.cli.launcher.preparation import check_redis, load_shop
from haru_services.cli.launcher.readiness import Readiness, examine
from haru_services.cli.launcher.signals import interruptible, uninterrupted
from haru_services.cli.launcher.worker_process import WorkerProcess
from haru_services.cli.settings import LauncherSettings
from haru_shared import presence
from haru_shared.messages.shop import SHOP_KEY
from haru_shared.settings import Settings
from haru_shared.streams.names import CONNECTOR_REQUESTS

TEND_SECONDS = 0.1
STOP_SECONDS = 12.0  # a worker gives the work in hand 8
FAILURES_AT_START = 3
WORKERS_LOG = "logs/workers.log"


class Stack:
    def __init__(self, settings: Settings, *, scratch: bool = False) -> None:
        """A scratch stack's data is thrown away, so its servers do not wait for the disk."""
        self.home, self._scratch = Home(settings), scratch
        self.settings = settings.model_copy(update={"home": self.home.path})
        self._servers: list[Server] = []
        self._workers: list[WorkerProcess] = []

    @contextmanager
    def running(
        self,
        shop_dir: Path | None,
        services: Sequence[str],
        environment: Mapping[str, str],
        log: IO[bytes] | None = None,
    ) -> Iterator[None]:
        """The caller holds the home."""
        try:
            self._start_servers()
            check_redis(self.settings.redis_url)
            load_shop(self.settings.database_url, shop_dir)
            self._forget_workers(lambda _: True)
            self._environment, self._log = {**environment, **_variables(self.settings)}, log
            self.launch(services)
            yield
        finally:
            with uninterrupted():
                self._stop()

    @contextmanager
    def servers_only(self) -> Iterator[None]:
        """The caller holds the home."""
        try:
            self._start_servers()
            yield
        finally:
            with uninterrupted():
                self._stop()

    def launch(self, services: Sequence[str]) -> None:
        self._workers += (WorkerProcess(name, self._environment, self._log) for name in services)
        self._record()

    def needs_connector(self) -> bool:
        """Whether a platform is connected, or an owner is about to connect one."""
        with suppress(RedisError), open_redis(self.settings.redis_url) as redis:
            shop: Any = redis.get(SHOP_KEY)
            return bool(json.loads(shop or "{}").get("platforms") or redis.xlen(CONNECTOR_REQUESTS))
        return False

    def wait_until_ready(self) -> Readiness:
        while (readiness := examine(self.settings)).problem:
            self.tend()
            for worker in self._workers:
                if worker.failures >= FAILURES_AT_START:
                    raise click.ClickException(f"The {worker.service} worker cannot start.")
            time.sleep(TEND_SECONDS)
        return readiness

    def tend(self) -> None:
        """Starts again whatever has ended."""
        for server in self._servers:
            if not server.is_running():
                _tell(f"{server.name} ended; starting it again.")
                try:
                    server.start()
                except click.ClickException as error:  # a full disk, say, which may pass
                    _tell(error.message)
        for worker in self._workers:
            if (code := worker.just_ended()) is not None:
                _tell(f"The {worker.service} worker ended ({code}); starting it again.")
                self._forget_workers(worker.child.pid.__eq__)
            if worker.is_due():
                worker.start()
                self._record()

    def _start_servers(self) -> None:
        if not self.settings.redis_url:
            fsync = "no" if self._scratch else LauncherSettings().redis_fsync
            self.settings.redis_url = self._start(RedisServer(self.home.path, fsync=fsync))
        if not self.settings.database_url:
            postgres = PostgresServer(self.home.path, durable=not self._scratch)
            self.settings.database_url = self._start(postgres)

    def _start(self, server: Server) -> str:
        self._servers.append(server)
        server.start()
        return server.url

    def _record(self) -> None:
        urls = self.settings.model_dump(include={"redis_url", "database_url"})
        self.home.record(Launched(**urls, pids=[worker.child.pid for worker in self._workers]))

    def _forget_workers(self, gone: Callable[[int], bool]) -> None:
        host = socket.gethostname()
        with suppress(RedisError), open_redis(self.settings.redis_url) as redis:
            presence.forget(redis, lambda worker: worker.host == host and gone(worker.pid))

    def _stop(self) -> None:
        self.home.forget()
        # From the outside in, so that a turn in hand still finds the workers that it asks.
        for layer in (("gateway",), ("supervisor", "connector"), ("order", "policy", "action")):
            children = [worker.child for worker in self._workers if worker.service in layer]
            deadline = time.monotonic() + STOP_SECONDS
            for child in children:
                child.ask_to_stop()
            for child in children:
                child.wait(max(deadline - time.monotonic(), 0))
        for server in self._servers:
            server.stop()
        if self._servers:
            remove_socket_folder(self.home.path)


@contextmanager
def temporary_stack(
    settings: Settings,
    shop_dir: Path | None,
    services: Sequence[str],
    *,
    environment: Mapping[str, str] = os.environ,
    scratch: bool = False,
) -> Iterator[Settings]:
    """A ready stack that is tended in the background, with its workers' logs in the home."""
    stack, done = Stack(settings, scratch=scratch), threading.Event()
    log_path = stack.home.path / WORKERS_LOG

    def keep_tending() -> None:
        while not done.wait(TEND_SECONDS):
            stack.tend()

    with ExitStack() as cleanup:
        cleanup.enter_context(interruptible())
        cleanup.enter_context(stack.home.held())
        log_path.parent.mkdir(mode=0o700, exist_ok=True)
        log = cleanup.enter_context(log_path.open("wb"))
        cleanup.enter_context(stack.running(shop_dir, services, environment, log))
        try:
            stack.wait_until_ready()
        except click.ClickException as error:
            last = "\n".join(log_path.read_text(errors="replace").splitlines()[-5:])
            raise click.ClickException(f"{error.message} The log ends:\n{last}") from None
        tender = threading.Thread(target=keep_tending, daemon=True)
        tender.start()
        cleanup.callback(tender.join)
        cleanup.callback(done.set)
        yield stack.settings
        stack.home.close_to_guests()


def _variables(settings: Settings) -> dict[str, str]:
    values = settings.model_dump().items()
    return {f"HARU_{name.upper()}": "" if value is None else str(value) for name, value in values}


def _tell(message: str) -> None:
    with suppress(OSError):  # a closed terminal is no reason to stop serving
        click.echo(message, err=True)

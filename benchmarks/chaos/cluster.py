"""Servers and workers of a run's own, in a temporary folder. No other process is signalled."""

import asyncio
import multiprocessing
import os
import signal
import socket
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

import psutil
import psycopg

from benchmarks.chaos.launcher import run_worker
from benchmarks.chaos.posting import API_KEY, Poster
from benchmarks.chaos.replicas import Replicas
from benchmarks.chaos.workload import Request, Workload
from haru_services.action.setup import set_up
from haru_services.cli.commands.worker import THREAD_VARIABLES
from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import DATABASE, OWNER, PostgresServer
from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_shared import presence
from haru_shared.public import INQUIRIES, Inquiry
from haru_shared.streams import backlog
from haru_shared.streams.connection import cancel, connect

Found = TypeVar("Found")

SERVICES = (*CORE_SERVICES, "gateway")
ROLE = "shop"  # and its database
PATIENCE_SECONDS = 180
# Workers are forked from a process that has imported them, or a run would be mostly imports.
_FORKS = multiprocessing.get_context("forkserver")
_PRELOADED = [run_worker.__module__, *(f"haru_services.{name}.service" for name in SERVICES)]


class Stalled(Exception):
    pass


async def until(what: str, found: Callable[[], Awaitable[Found | None]]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := await found()):
        if time.monotonic() > deadline:
            raise Stalled(f"waited {PATIENCE_SECONDS} s for {what}")
        await asyncio.sleep(0.05)
    return value


class Cluster:
    def __init__(self, home: Path, settings: dict[str, str], *, seams: bool, keyless: bool) -> None:
        self.redis, self.postgres = Replicas(home / "redis"), PostgresServer(home)
        # The workers are no superuser, or no limit on connections would hold for them.
        self.database_url = self.postgres.url.replace(f"@/{DATABASE}", f"@/{ROLE}")
        self.workers_url = self.database_url.replace(f"//{OWNER}@", f"//{ROLE}@")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.poster = Poster(port, lambda inquiry: self.lately.add(inquiry.conversation_id))
        self.lately: set[str] = set()  # the conversations written to since it was last emptied
        self.sent = 0
        self.client = connect(self.redis.url)
        self.traps, self.log = home / "traps", home / "workers.log"
        self.traps.mkdir()
        self.workers: dict[int, BaseProcess] = {}  # by pid; each is named after its service
        self.crashes: list[str] = []  # of workers that ended though no one killed them
        urls = {"home": home, "redis_url": self.redis.url, "database_url": self.workers_url}
        settings = settings | {"http_port": str(port), "api_key": API_KEY}
        variables = {f"HARU_{key.upper()}": str(value) for key, value in (settings | urls).items()}
        self._arguments = (variables, self.log, self.traps if seams else None, keyless)

    def start_worker(self, service: str) -> None:
        process = _FORKS.Process(target=run_worker, name=service, args=(service, *self._arguments))
        process.start()
        self.workers[process.pid or 0] = process

    def signal(self, pid: int, how: signal.Signals) -> None:
        if pid in self.workers and self.workers[pid].is_alive():
            os.kill(pid, how)

    def crash_postgres(self) -> None:
        assert self.postgres.child
        main = psutil.Process(self.postgres.child.pid)
        for process in (main, *main.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.postgres.child.wait(PATIENCE_SECONDS)

    def administer(self, *statements: str) -> None:
        writable = "-c default_transaction_read_only=off"
        with psycopg.connect(self.postgres.url, autocommit=True, options=writable) as admin:
            for statement in statements:
                admin.execute(statement)

    async def ready(self) -> dict[int, str]:
        """The consumer's name of each worker that serves, by pid."""
        names = [name.decode() for name in await self.client.smembers(presence.WORKERS)]
        found = await asyncio.gather(*(self.client.get(presence.key_of(n)) for n in names))
        pids = (value and presence.Presence.model_validate_json(value).pid for value in found)
        return {pid: name for pid, name in zip(pids, names, strict=True) if pid in self.workers}

    async def all_ready(self) -> dict[int, str] | None:
        return ready if len(ready := await self.ready()) == len(self.workers) else None

    async def send(self, requests: Iterable[Request]) -> None:
        async with self.client.pipeline() as in_order:
            for request in requests:
                self.sent += 1
                if request.over_http:
                    self.poster.post(request.inquiry)
                else:
                    self.lately.add(request.inquiry.conversation_id)
                    entry = request.inquiry.model_dump_json(exclude_defaults=True)
                    in_order.xadd(INQUIRIES, {"data": entry})
            await in_order.execute()

    async def waiting(self) -> int:
        """To be posted, and on all streams together."""
        unposted = self.poster.waiting
        survey = await self.client.register_script(backlog.SURVEY)(backlog.STREAMS)
        groups = (group for each in backlog.backlogs_in(survey) for group in each.groups)
        return unposted + sum(group.lag + group.pending for group in groups)

    async def drain_to(self, most: int) -> None:
        """A slow machine may take as long as it needs, if only the backlog keeps shrinking."""
        least = await self.waiting()

        async def has_shrunk() -> bool:
            nonlocal least
            before, least = least, min(least, await self.waiting())
            return least < before

        while least > most:
            await until("the backlog to shrink", has_shrunk)
            await asyncio.sleep(0.05)

    async def unanswered(self) -> set[str]:
        """The conversations that have an inquiry on the stream which is not answered yet."""
        [group] = await self.client.xinfo_groups(INQUIRIES)
        held = await self.client.xpending_range(INQUIRIES, group["name"], "-", "+", 100_000)
        entries: Any = await self.client.xrange(INQUIRIES, b"(" + group["last-delivered-id"])
        for row in held:
            entries += await self.client.xrange(INQUIRIES, row["message_id"], row["message_id"])
        return {Inquiry.model_validate_json(each[b"data"]).conversation_id for _, each in entries}

    async def keep_restarting(self) -> None:
        while True:
            await asyncio.sleep(0.1)
            for pid, process in list(self.workers.items()):
                if (code := process.exitcode) is not None:
                    if code != -signal.SIGKILL:
                        self.crashes.append(f"{process.name} ended with {code}")
                    self.start_worker(self.workers.pop(pid).name)

    def kill_workers(self) -> None:
        for process in self.workers.values():
            process.kill()
            process.join()


@asynccontextmanager
async def running(
    workload: Workload, settings: dict[str, str], *, seams: bool = False, keyless: bool = False
) -> AsyncIterator[Cluster]:
    """Two of each worker, on servers that sync every write to disk."""
    os.environ.update(dict.fromkeys(THREAD_VARIABLES, "1"))
    _FORKS.set_forkserver_preload(_PRELOADED)
    async with AsyncExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="haru-chaos-")))
        cleanup.callback(remove_socket_folder, home)
        cluster = Cluster(home, settings, seams=seams, keyless=keyless)
        for server in (cluster.redis, cluster.postgres):
            cleanup.callback(server.stop)
            server.start()
        cluster.administer(
            f"CREATE ROLE {ROLE} LOGIN CREATEROLE", f"CREATE DATABASE {ROLE} OWNER {ROLE}"
        )
        set_up(cluster.workers_url, workload.write_shop(home / "shop"))
        cleanup.push_async_callback(cluster.client.aclose)
        cleanup.callback(cluster.kill_workers)
        for service in (SERVICES if workload.has_a_gateway else CORE_SERVICES) * 2:
            cluster.start_worker(service)
        cleanup.push_async_callback(cancel, asyncio.create_task(cluster.poster.keep_posting()))
        cleanup.callback(asyncio.create_task(cluster.keep_restarting()).cancel)
        await until("the workers to start", cluster.all_ready)
        yield cluster

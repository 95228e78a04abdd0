"""`/metrics`, `/healthz` and `/readyz`, served on the worker's own loop: a stuck one fails them."""

import asyncio
import errno
import json
import socket
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from haru_shared.monitoring import CannotListen
from haru_shared.monitoring.metrics import Metrics
from haru_shared.public import EVENTS
from haru_shared.streams import backlog
from haru_shared.streams.worker import Worker

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

PORTS_TRIED = 100
PATIENCE_SECONDS = 2.0
LONGEST_REQUEST = 16 * 1024
JSON, METRICS = "application/json", "text/plain; version=0.0.4; charset=utf-8"


@asynccontextmanager
async def listening(worker: Worker, host: str, first_port: int) -> AsyncIterator[None]:
    probes, listener = Probes(worker), _listen(host, first_port)
    worker.meter, worker.metrics_port = probes.metrics, listener.getsockname()[1]
    server = await asyncio.start_server(probes.serve, sock=listener, limit=LONGEST_REQUEST)
    try:
        yield
    finally:
        server.close()
        await probes.close()


def _listen(host: str, first_port: int) -> socket.socket:
    family, cause = socket.AF_INET6 if ":" in host else socket.AF_INET, ""
    for port in range(first_port, min(first_port + PORTS_TRIED, 65536)):
        try:
            return socket.create_server((host, port), family=family)
        except OSError as error:
            cause = error.strerror or ""
            if error.errno != errno.EADDRINUSE:
                break
    raise CannotListen(
        f"Metrics cannot be served on {host}, from port {first_port} ({cause})."
        " Set HARU_METRICS_HOST or HARU_METRICS_PORT."
    )


class Probes:
    def __init__(self, worker: Worker) -> None:
        self._worker, self.metrics = worker, Metrics(worker.service)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.LimitOverrunError):
            head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
            method, _, rest = head.partition(b" ")
            status, kind, body = await self._page(method, rest.split(b" ")[0].split(b"?")[0])
            writer.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: {kind}\r\n"
                f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode()
                + body
            )
        writer.close()

    async def close(self) -> None:
        if "_engine" in vars(self):
            await self._engine.dispose()

    async def _page(self, method: bytes, path: bytes) -> tuple[HTTPStatus, str, bytes]:
        match method, path:
            case b"GET", b"/healthz":
                return HTTPStatus.OK, JSON, b'{"alive": true}'
            case b"GET", b"/readyz":
                found = await self._worker.readiness()
                status = HTTPStatus.OK if found["ready"] else HTTPStatus.SERVICE_UNAVAILABLE
                return status, JSON, json.dumps(found).encode()
            case b"GET", b"/metrics":
                return HTTPStatus.OK, METRICS, await self._metrics()
        return HTTPStatus.NOT_FOUND, JSON, b'{"error": "GET /metrics, /healthz or /readyz"}'

    async def _metrics(self) -> bytes:
        readiness, survey, unrelayed = await asyncio.gather(
            self._worker.readiness(),
            _or_none(self._worker.redis.register_script(backlog.SURVEY)(backlog.STREAMS)),
            _or_none(self._unrelayed()),
        )
        backlogs = backlog.backlogs_in(survey or [])
        return self.metrics.page(bool(readiness["ready"]), backlogs, unrelayed or {})

    async def _unrelayed(self) -> dict[str, int]:
        if self._worker.service != "action":
            return {}
        unsent = "SELECT count(*) FROM outbox WHERE relayed_at IS NULL"
        async with self._engine.connect() as connection:
            return {EVENTS: (await connection.exec_driver_sql(unsent)).scalar_one()}

    @cached_property
    def _engine(self) -> "AsyncEngine":
        from haru_shared.db import postgres

        return postgres.connect(self._worker.settings.database_url, connections=1)


async def _or_none(reading: Awaitable[Any]) -> Any:
    try:
        return await asyncio.wait_for(reading, PATIENCE_SECONDS)
    except Exception:
        return None

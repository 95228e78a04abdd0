"""Metrics, probes and traces around any service. Each loads only when a setting asks for it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from pydantic import Field

from haru_shared import tracing
from haru_shared.settings import EnvSettings
from haru_shared.streams.worker import Wiring, Worker


class CannotListen(Exception):
    pass


class MonitoringSettings(EnvSettings):
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(None, ge=0, le=65535)  # each worker takes the next free one


def monitored(wire: Wiring) -> Wiring:
    @asynccontextmanager
    async def wire_monitored(worker: Worker) -> AsyncIterator[None]:
        settings = MonitoringSettings()
        async with AsyncExitStack() as cleanup:
            cleanup.enter_context(tracing.exporting(worker.service, worker.name))
            if settings.metrics_port is not None:
                from haru_shared.monitoring.probes import listening

                where = (settings.metrics_host, settings.metrics_port)
                await cleanup.enter_async_context(listening(worker, *where))
            await cleanup.enter_async_context(wire(worker))
            yield

    return wire_monitored

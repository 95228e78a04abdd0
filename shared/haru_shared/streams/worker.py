"""A worker process: its subscriptions, its background loops, and a graceful stop."""

import asyncio
import gc
import logging
import os
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from functools import cached_property, partial
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from redis import RedisError

from haru_shared import presence
from haru_shared.settings import Settings
from haru_shared.streams import health
from haru_shared.streams.broker import keep_subscribed
from haru_shared.streams.calls import Caller
from haru_shared.streams.connection import cancel, connect, connect_impatient
from haru_shared.streams.consumer import Consumer, Handler
from haru_shared.streams.handlers import following, reporting
from haru_shared.streams.meter import Meter
from haru_shared.streams.reports import Reports
from haru_shared.streams.retention import RetentionSettings, keep_trimming

log = logging.getLogger(__name__)

In = TypeVar("In")
Loop = Callable[[], Coroutine[Any, Any, None]]

GRACE_SECONDS = 8.0
CHECK_SECONDS = 1.0
COLLECT_EVERY = 20_000  # new objects; at the default of 700, turns in flight are scanned in vain


class Worker:
    def __init__(self, service: str, settings: Settings) -> None:
        self.service, self.settings = service, settings
        self.name = f"{service}-{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(3)}"
        self.redis = connect(settings.redis_url)
        # Renewals must not queue behind the work, or a busy worker would be taken for dead.
        self.upkeep = connect(settings.redis_url)
        self.stopping = asyncio.Event()
        self.meter = Meter()
        self.metrics_port: int | None = None
        self._started = asyncio.Event()
        self._consumers: list[Consumer] = []
        self._loops: list[Loop] = []
        self._retention = RetentionSettings()
        self._impatient = connect_impatient(settings.redis_url, health.PATIENCE_SECONDS)
        self._checks: dict[str, health.Check] = {}
        self._problem: str | None = None

    @property
    def is_serving(self) -> bool:
        return self._started.is_set() and not self.stopping.is_set()

    @cached_property
    def caller(self) -> Caller:
        """For asking other workers. Take it before `run`."""
        caller = Caller(self.redis, self.settings.redis_url, self.name)
        self.keep_running(caller.listen)
        return caller

    def consume(
        self, stream: str, handler: Handler, *, group: str, capacity: int, name: str = ""
    ) -> None:
        """Give each entry to `handler`, which acknowledges it. Up to `capacity` run at once.

        Workers that give the same `name` are one consumer.
        """
        seconds = self.settings.reclaim_seconds
        consumer = Consumer(
            self.upkeep,
            stream,
            group,
            name or self.name,
            handler,
            capacity=capacity,
            reclaim_seconds=seconds,
        )
        self._consumers.append(consumer)
        self.keep_running(consumer.keep_up)

    def serve(
        self,
        stream: str,
        request: TypeAdapter[In],
        handle: Callable[[In], Awaitable[BaseModel]],
        *,
        is_outage: Callable[[BaseException], bool] = lambda _: False,
        capacity: int = 64,
    ) -> None:
        """Report on each request. One that meets an outage stays pending and comes again."""
        reports = Reports(self.redis, stream, self.service)
        handler = reporting(reports, request, handle, is_outage, self.meter)
        self.consume(stream, handler, group=self.service, capacity=capacity)

    def follow(
        self,
        stream: str,
        model: TypeAdapter[In],
        handle: Callable[[In, str], Awaitable[None]],
        *,
        group: str,
        capacity: int = 64,
    ) -> None:
        """Call `handle(value, entry_id)` at least once for each entry, in no fixed order."""
        handler = following(self.redis, stream, group, model, handle)
        self.consume(stream, handler, group=group, capacity=capacity)

    def keep_running(self, loop: Loop) -> None:
        """Run it beside the subscriptions. If it raises, the process exits, to be restarted."""
        self._loops.append(loop)

    def depend_on(self, name: str, check: health.Check) -> None:
        """The worker counts as ready only while `check` finds nothing wrong."""
        self._checks[name] = check

    async def readiness(self) -> dict[str, object]:
        redis: health.Check = partial(health.redis_problem, self._impatient)
        return await health.readiness({"redis": redis, **self._checks}, serving=self.is_serving)

    async def run(self) -> None:
        """Serve until `stopping` is set."""
        consumers = self._consumers
        reading = asyncio.create_task(
            keep_subscribed(self.settings.redis_url, consumers, self._started)
        )
        own = (self._announce, self._keep_checking)
        loops = [self._once_started(loop) for loop in (*self._loops, *own)]
        tasks = [reading, *map(asyncio.create_task, [*loops, self._trim()])]
        for task in tasks:
            task.add_done_callback(lambda _: self.stopping.set())
        try:
            await self.stopping.wait()
            await asyncio.gather(cancel(reading), *(c.finish(GRACE_SECONDS) for c in consumers))
        finally:
            await cancel(*tasks)
            with suppress(RedisError):
                await self._impatient.delete(presence.key_of(self.name))
            clients = (self.redis, self.upkeep, self._impatient)
            # The work is done, so a connection that is slow to close is no failure.
            await asyncio.gather(*(client.aclose() for client in clients), return_exceptions=True)
        for task in tasks:
            if not task.cancelled():
                task.result()

    async def _once_started(self, loop: Loop) -> None:
        await self._started.wait()
        await loop()

    async def _trim(self) -> None:
        """At once and on its own connection: in a full Redis, all else waits for the room."""
        async with connect(self.settings.redis_url) as redis:
            await keep_trimming(redis, self._retention)

    async def _check(self) -> None:
        problems = (await health.problems_of(self._checks)).values()
        problem = " ".join(filter(None, problems)) or None
        if problem != self._problem:
            log.warning("%s", f"Not ready: {problem}" if problem else "Ready again")
        self._problem = problem

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            await self._check()

    async def _announce(self) -> None:
        await self._check()
        here = presence.Presence(
            service=self.service,
            pid=os.getpid(),
            host=socket.gethostname(),
            metrics_port=self.metrics_port,
        )
        key = presence.key_of(self.name)
        if not self._problem:
            log.info("Ready")
        while True:
            value = here.model_copy(update={"problem": self._problem}).model_dump_json()
            async with self.upkeep.pipeline() as together:
                together.set(key, value, ex=presence.LIFETIME_SECONDS)
                together.sadd(presence.WORKERS, self.name)
                await together.execute()
            await asyncio.sleep(1)


# Each service has one, `haru_services.NAME.service.wire`: it opens what the service needs,
# registers its handlers on the worker, yields while the worker runs, and closes up.
Wiring = Callable[[Worker], AbstractAsyncContextManager[None]]


async def run_until_signalled(service: str, settings: Settings, wire: Wiring) -> None:
    worker = Worker(service, settings)
    async with wire(worker):
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, worker.stopping.set)
        gc.freeze()  # what start-up loaded is here to stay
        gc.set_threshold(COLLECT_EVERY)
        await worker.run()

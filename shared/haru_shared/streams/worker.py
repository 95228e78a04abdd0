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

from haru_shared import presence
from haru_shared.settings import Settings
from haru_shared.streams.bus import Bus
from haru_shared.streams.calls import Caller
from haru_shared.streams.consumer import Consumer, Handler, Prepare
from haru_shared.streams.handlers import following, reporting
from haru_shared.streams.meter import Meter
from haru_shared.streams.reports import QuickReports, Reports
from haru_shared.streams.retention import RetentionSettings, keep_trimming

log = logging.getLogger(__name__)

In = TypeVar("In")
Loop = Callable[[], Coroutine[Any, Any, None]]

GRACE_SECONDS = 8.0
COLLECT_EVERY = 20_000  # new objects; at the default of 700, turns in flight are scanned in vain


class Worker:
    def __init__(self, service: str, settings: Settings) -> None:
        self.service, self.settings = service, settings
        self.name = f"{service}-{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(3)}"
        self.bus = Bus(settings.redis_url)
        self.stopping = asyncio.Event()
        self.meter = Meter()
        self.metrics_port: int | None = None
        self._started = False
        self._urgent: list[Consumer] = []
        self._followed: list[Consumer] = []
        self._loops: list[Loop] = [partial(keep_trimming, self.bus, RetentionSettings())]

    @property
    def is_serving(self) -> bool:
        return self._started and not self.stopping.is_set()

    @cached_property
    def caller(self) -> Caller:
        """For asking other workers. Take it before `run`."""
        caller = Caller(self.bus, self.settings.redis_url, self.name)
        self.keep_running(caller.listen)
        return caller

    def consume(
        self,
        stream: str,
        handler: Handler,
        *,
        group: str,
        capacity: int,
        urgent: bool = False,
        prepare: Prepare | None = None,
    ) -> None:
        """Someone waits on an `urgent` stream's entries, so it is read by the shortest way."""
        seconds = self.settings.reclaim_seconds
        consumer = Consumer(
            self.bus,
            stream,
            group,
            self.name,
            handler,
            capacity=capacity,
            reclaim_seconds=seconds,
            prepare=prepare,
        )
        (self._urgent if urgent else self._followed).append(consumer)
        self.keep_running(consumer.keep_up)

    def serve(
        self,
        stream: str,
        request: TypeAdapter[In],
        handle: Callable[[In], Awaitable[BaseModel]],
        *,
        is_outage: Callable[[BaseException], bool] = lambda _: False,
        capacity: int = 64,
        read_only: bool = False,
    ) -> None:
        """Report on each request. One that meets an outage stays pending and comes again."""
        reports = Reports(self.bus, stream, self.service)
        if read_only:
            # Cleared well before another worker would take them for abandoned.
            reports = QuickReports(
                self.bus, stream, self.service, self.settings.reclaim_seconds / 8
            )
            self.keep_running(reports.keep_clearing)
        handler = reporting(reports, request, handle, is_outage, self.meter)
        self.consume(stream, handler, group=self.service, capacity=capacity, urgent=True)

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
        handler = following(self.bus, stream, group, model, handle)
        self.consume(stream, handler, group=group, capacity=capacity)

    def keep_running(self, loop: Loop) -> None:
        """Run it beside the subscriptions. If it raises, the process exits, to be restarted."""
        self._loops.append(loop)

    async def run(self) -> None:
        """Serve until `stopping` is set."""
        if not await self._reach_redis():
            return
        consumers = [*self._urgent, *self._followed]
        for consumer in consumers:
            await consumer.create_group()
        stop_following = await self._start_following()
        readers = [asyncio.create_task(c.read(self.settings.redis_url)) for c in self._urgent]
        loops = [
            *readers,
            *(asyncio.create_task(loop()) for loop in (*self._loops, self._announce)),
        ]
        for task in loops:
            task.add_done_callback(lambda _: self.stopping.set())
        self._started = True
        log.info("Ready")
        try:
            await self.stopping.wait()
            for reader in readers:
                reader.cancel()
            await asyncio.gather(stop_following(), *(c.finish(GRACE_SECONDS) for c in consumers))
        finally:
            for task in loops:
                task.cancel()
            ends = await asyncio.gather(*loops, return_exceptions=True)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.bus.call("DEL", presence.key_of(self.name)), 1)
            await self.bus.close()
        if failure := next((end for end in ends if isinstance(end, Exception)), None):
            raise failure

    async def _start_following(self) -> Callable[[], Awaitable[None]]:
        """Returns what stops it. A worker that follows nothing is spared a slow import."""
        if not self._followed:
            return partial(asyncio.sleep, 0)
        from haru_shared.streams.broker import started_broker

        return (await started_broker(self.settings.redis_url, self._followed)).stop

    async def _reach_redis(self) -> bool:
        """False if told to stop first: the wait for Redis has no end of its own."""
        answer, stop = self.bus.call("PING"), asyncio.create_task(self.stopping.wait())
        await asyncio.wait([answer, stop], return_when=asyncio.FIRST_COMPLETED)
        stop.cancel()
        if answer.done():
            return bool(answer.result())
        await self.bus.close()
        return False

    async def _announce(self) -> None:
        here = presence.Presence(
            service=self.service,
            pid=os.getpid(),
            host=socket.gethostname(),
            metrics_port=self.metrics_port,
        )
        key, value = presence.key_of(self.name), here.model_dump_json()
        while True:
            await asyncio.gather(
                self.bus.call("SET", key, value, "EX", presence.LIFETIME_SECONDS),
                self.bus.call("SADD", presence.WORKERS, self.name),
            )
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

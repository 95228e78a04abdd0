"""The whole product on one event loop, against real Redis and Postgres."""

import asyncio
import importlib
import itertools
import json
import os
from contextlib import asynccontextmanager
from unittest import mock

from haru_services.cli.client.streams import connected
from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_shared import presence
from haru_shared.public import Dead, Event, Inquiry, Reply
from haru_shared.settings import Settings
from haru_shared.streams.worker import Worker

PATIENCE_SECONDS = 60


async def until(condition, seconds=PATIENCE_SECONDS):
    """Waits for `condition()`, plain or async, to give something true, and returns that."""
    async with asyncio.timeout(seconds):
        while True:
            found = condition()
            if found := await found if hasattr(found, "__await__") else found:
                return found
            await asyncio.sleep(0.01)


class RunningWorker:
    def __init__(self, service, settings, wire):
        self.worker, self._wired = Worker(service, settings), False
        self._task = asyncio.create_task(self._run(wire))

    async def _run(self, wire):
        async with wire(self.worker):
            self._wired = True
            await self.worker.run()

    async def ready(self):
        async def announced():
            if self._task.done():
                self._task.result()
            return await self.worker.redis.exists(presence.key_of(self.worker.name))

        await until(announced)
        return self

    async def stop(self):
        self.worker.stopping.set()
        if self._wired:
            await self._task
        else:  # it may be waiting for a service that never came
            self._task.cancel()
            await asyncio.wait([self._task])


class Haru:
    """`answers`, `notices`, `events` and `dead` hold what has appeared on the public streams."""

    def __init__(self, settings):
        self.settings, self.client = settings, None
        self.redis_url, self.database_url = settings.redis_url, settings.database_url
        self.answers, self.notices, self.events, self.dead = [], [], [], []
        self.workers = []
        self._numbers = itertools.count(1)

    async def say(self, text, *, customer="C001", conversation=None, inquiry_id=None, **fields):
        """The answer. Unless told otherwise, what one customer says is one conversation."""
        inquiry = Inquiry(
            inquiry_id=inquiry_id or f"inquiry-{next(self._numbers)}",
            conversation_id=conversation or f"with-{customer}",
            customer_id=customer,
            text=text,
            **fields,
        )
        return await self.client.ask(inquiry, PATIENCE_SECONDS)

    async def send(self, raw):
        """Puts bytes, text or a dict on haru:inquiries, and waits for nothing."""
        await self.client.send(json.dumps(raw) if isinstance(raw, dict) else raw)

    async def answer_to(self, inquiry_id):
        return await until(lambda: next((a for a in self.answers if a.inquiry_id == inquiry_id), 0))

    async def events_of(self, reply):
        """The first event of each of a reply's confirmations, once the outbox has sent them."""
        wanted = [confirmation.id for confirmation in reply.confirmations]
        await until(lambda: {event.id for event in self.events} >= set(wanted))
        return [next(event for event in self.events if event.id == number) for number in wanted]

    async def start(self, service):
        """Starts one more worker of this service."""
        wire = importlib.import_module(f"haru_services.{service}.service").wire
        running = RunningWorker(service, self.settings, wire)
        self.workers.append(running)
        return await running.ready()

    async def stop(self, *services):
        """Stops every worker of these services; with none named, of all."""
        chosen = [w for w in self.workers if not services or w.worker.service in services]
        self.workers = [running for running in self.workers if running not in chosen]
        await asyncio.gather(*(running.stop() for running in chosen))

    def take(self, seen):
        match seen:
            case Reply():
                (self.answers if seen.kind == "answer" else self.notices).append(seen)
            case Event():
                self.events.append(seen)
            case Dead():
                self.dead.append(seen)


@asynccontextmanager
async def running_haru(redis_url, database_url, *, services=CORE_SERVICES, env=None, **settings):
    """Each of `settings` becomes its `HARU_…` variable; `env` holds any other variable."""
    settings |= {"redis_url": redis_url, "database_url": database_url}
    variables = {f"HARU_{name.upper()}": str(v) for name, v in settings.items() if v is not None}
    with mock.patch.dict(os.environ, variables | (env or {})):
        haru = Haru(Settings())
        async with connected(redis_url, haru.take) as haru.client:
            try:
                # Together, as the supervisor waits for the settings that the action worker shares.
                await asyncio.gather(*map(haru.start, services))
                yield haru
            finally:
                await haru.stop()

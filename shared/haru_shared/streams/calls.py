"""Asking a worker: a request on its stream, and a report back on this process's own."""

import asyncio
import itertools
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from haru_shared import tracing
from haru_shared.logs import current_inquiry
from haru_shared.streams.bus import Arg, Bus, fields_of
from haru_shared.streams.names import reports_of

Report = TypeVar("Report")

RECHECK_SECONDS = 3.0
TRIM_EVERY = 200


class WorkerFailed(Exception):
    """The worker could not handle this request, for a reason other than an outage."""


@dataclass(slots=True)
class _Call:
    stream: str
    entry: tuple[Arg, ...]
    answer: "asyncio.Future[dict[bytes, bytes]]"
    entry_id: bytes | None = None  # None while it is on its way to the stream

    def send(self, bus: Bus) -> None:
        self.entry_id = None
        bus.call("XADD", self.stream, "*", *self.entry).add_done_callback(self._on_queued)

    def _on_queued(self, queued: "asyncio.Future[Any]") -> None:
        if (error := queued.exception()) is None:
            self.entry_id = queued.result()
        elif not self.answer.done():
            self.answer.set_exception(error)


class Caller:
    def __init__(self, bus: Bus, redis_url: str, name: str) -> None:
        self._bus, self._redis_url = bus, redis_url
        self._inbox = reports_of(name)
        self._numbers = itertools.count()
        self._waiting: dict[bytes, _Call] = {}

    async def ask(self, stream: str, request: BaseModel, report: TypeAdapter[Report]) -> Report:
        """Waits for as long as it takes. The worker may see the request more than once."""
        number = b"%d" % next(self._numbers)
        entry = ("data", to_json(request), "call", number, "reply_to", self._inbox)
        context: tuple[Arg, ...] = ("inquiry", current_inquiry.get(), *tracing.onward_fields())
        call = _Call(stream, entry + context, asyncio.get_running_loop().create_future())
        self._waiting[number] = call
        try:
            call.send(self._bus)
            fields = await call.answer
        finally:
            del self._waiting[number]
        if b"error" in fields:
            raise WorkerFailed(f"{stream}: {fields[b'error'].decode()}")
        return report.validate_json(fields[b"data"])

    async def listen(self) -> None:
        async with asyncio.TaskGroup() as loops:
            loops.create_task(self._take_reports())
            loops.create_task(self._resend_lost())

    async def _take_reports(self) -> None:
        reader, last_id, untrimmed = Bus(self._redis_url), b"0", 0
        try:
            while True:
                found = await reader.call("XREAD", "BLOCK", 1000, "STREAMS", self._inbox, last_id)
                for entry_id, flat in found[0][1] if found else []:
                    last_id, fields, untrimmed = entry_id, fields_of(flat), untrimmed + 1
                    call = self._waiting.get(fields[b"call"])
                    if call is not None and not call.answer.done():
                        call.answer.set_result(fields)
                await asyncio.sleep(0)  # what the reports lead to is sent before the next read
                # Reports hold personal data, so they go as soon as there is a lull.
                if untrimmed >= TRIM_EVERY or (untrimmed and not found):
                    await reader.call("XTRIM", self._inbox, "MINID", last_id)
                    await reader.call("XDEL", self._inbox, last_id)
                    untrimmed = 0
        finally:
            await reader.close()

    async def _resend_lost(self) -> None:
        """Workers delete a request as they report, so one that stays gone unanswered was lost."""
        gone: list[_Call] = []
        while True:
            waited = list(self._waiting.values())
            await asyncio.sleep(RECHECK_SECONDS)
            for call in gone:
                if not call.answer.done():
                    call.send(self._bus)
            lookups = [
                (call, self._bus.call("XRANGE", call.stream, call.entry_id, call.entry_id))
                for call in waited
                if call.entry_id and not call.answer.done()
            ]
            gone = [call for call, queued in lookups if not await queued]

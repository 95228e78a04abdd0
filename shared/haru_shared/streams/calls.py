"""Asking a worker: a request on its stream, and a report back on this process's own."""

import asyncio
import itertools
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from haru_shared import tracing
from haru_shared.logs import current_inquiry
from haru_shared.streams.bus import Arg, Bus, fields_of
from haru_shared.streams.names import reports_of

Report = TypeVar("Report")

RECHECK_SECONDS = 3.0
TRIM_EVERY = 200


class WorkerFailed(Exception):
    """The worker could not handle this request, for a reason other than an outage."""


class Caller:
    def __init__(self, bus: Bus, redis_url: str, name: str) -> None:
        self._bus, self._redis_url = bus, redis_url
        self._inbox = reports_of(name)
        self._numbers = itertools.count()
        self._waiting: dict[bytes, asyncio.Future[dict[bytes, bytes]]] = {}

    async def ask(self, stream: str, request: BaseModel, report: TypeAdapter[Report]) -> Report:
        """Waits for as long as it takes. The worker may see the request more than once."""
        call = b"%d" % next(self._numbers)
        answer = self._waiting[call] = asyncio.get_running_loop().create_future()
        entry = ("data", request.model_dump_json(), "call", call, "reply_to", self._inbox)
        context: list[Arg] = ["inquiry", current_inquiry.get(), *tracing.onward_fields()]
        try:
            while not answer.done():
                entry_id = await self._bus.call("XADD", stream, "*", *entry, *context)
                await self._wait_while_queued(answer, stream, entry_id)
        finally:
            del self._waiting[call]
        fields = answer.result()
        if b"error" in fields:
            raise WorkerFailed(f"{stream}: {fields[b'error'].decode()}")
        return report.validate_json(fields[b"data"])

    async def _wait_while_queued(
        self, answer: "asyncio.Future[Any]", stream: str, entry_id: bytes
    ) -> None:
        """Workers delete a request as they report, so one that is gone unanswered was lost."""
        queued = True
        while True:
            await asyncio.wait([answer], timeout=RECHECK_SECONDS)
            if answer.done() or not queued:
                return
            queued = bool(await self._bus.call("XRANGE", stream, entry_id, entry_id))

    async def listen(self) -> None:
        reader, last_id, untrimmed = Bus(self._redis_url), b"0", 0
        try:
            while True:
                found = await reader.call("XREAD", "BLOCK", 1000, "STREAMS", self._inbox, last_id)
                for entry_id, flat in found[0][1] if found else []:
                    last_id, fields, untrimmed = entry_id, fields_of(flat), untrimmed + 1
                    answer = self._waiting.get(fields[b"call"])
                    if answer is not None and not answer.done():
                        answer.set_result(fields)
                # Reports hold personal data, so they go as soon as there is a lull.
                if untrimmed >= TRIM_EVERY or (untrimmed and not found):
                    await reader.call("XTRIM", self._inbox, "MINID", last_id)
                    await reader.call("XDEL", self._inbox, last_id)
                    untrimmed = 0
        finally:
            await reader.close()

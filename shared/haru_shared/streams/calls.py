"""Asking a worker: a request on its stream, and a report back on this process's own."""

import asyncio
import itertools
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json
from redis.asyncio import Redis

from haru_shared import tracing
from haru_shared.logs import current_inquiry
from haru_shared.streams.connection import connect
from haru_shared.streams.entries import Entry, arrivals
from haru_shared.streams.names import reports_of

Report = TypeVar("Report")

RECHECK_SECONDS = 3.0
TRIM_EVERY = 200


class WorkerFailed(Exception):
    """The worker could not handle this request, for a reason other than an outage."""


class Caller:
    def __init__(self, redis: Redis, redis_url: str, name: str) -> None:
        self._redis, self._redis_url = redis, redis_url
        self._inbox = reports_of(name)
        self._numbers = itertools.count()
        self._waiting: dict[bytes, asyncio.Future[Entry]] = {}

    async def ask(self, stream: str, request: BaseModel, report: TypeAdapter[Report]) -> Report:
        """Waits for as long as it takes. The worker may see the request more than once."""
        number = b"%d" % next(self._numbers)
        fields: dict[Any, Any] = {
            "data": to_json(request),
            "call": number,
            "reply_to": self._inbox,
            "inquiry": current_inquiry.get(),
            **tracing.onward_fields(),
        }
        answer = self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            while not answer.done():
                entry_id = await self._redis.xadd(stream, fields)
                await self._until_answered_or_lost(answer, stream, entry_id)
        finally:
            del self._waiting[number]
        if error := answer.result().fields.get(b"error"):
            raise WorkerFailed(f"{stream}: {error.decode()}")
        return report.validate_json(answer.result().data)

    async def listen(self) -> None:
        last_id, untrimmed = b"0", 0
        async with connect(self._redis_url) as reader:
            while True:
                reports = await arrivals(reader, self._inbox, last_id)
                for report in reports:
                    last_id, untrimmed = report.id, untrimmed + 1
                    answer = self._waiting.get(report.fields[b"call"])
                    if answer is not None and not answer.done():
                        answer.set_result(report)
                # Reports hold personal data, so they go as soon as there is a lull.
                if untrimmed >= TRIM_EVERY or (untrimmed and not reports):
                    await reader.xtrim(self._inbox, minid=last_id, approximate=False)
                    await reader.xdel(self._inbox, last_id)
                    untrimmed = 0

    async def _until_answered_or_lost(
        self, answer: "asyncio.Future[Entry]", stream: str, entry_id: bytes | str
    ) -> None:
        """Workers delete a request as they report, so one that stays gone unanswered was lost."""
        gone = False
        while not answer.done():
            await asyncio.wait([answer], timeout=RECHECK_SECONDS)
            if gone or answer.done():
                return
            gone = not await self._redis.xrange(stream, entry_id, entry_id)

"""Typed handlers: one that reports on requests, and one that follows a stream."""

import logging
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json
from redis.asyncio import Redis

from haru_shared import outages, tracing
from haru_shared.logs import current_inquiry
from haru_shared.streams.consumer import Handler
from haru_shared.streams.entries import Entry
from haru_shared.streams.meter import Meter
from haru_shared.streams.reports import Reports

log = logging.getLogger(__name__)

In = TypeVar("In")


def reporting(
    reports: Reports,
    request: TypeAdapter[In],
    handle: Callable[[In], Awaitable[BaseModel]],
    is_outage: Callable[[BaseException], bool],
    meter: Meter,
) -> Handler:
    stream = reports.stream

    async def on_request(entry: Entry) -> None:
        fields, started = entry.fields, time.perf_counter()
        current_inquiry.set(fields.get(b"inquiry", b"").decode())
        try:
            with tracing.span(stream, fields):
                report = await handle(request.validate_json(fields[b"data"]))
            outcome = ("data", to_json(report))
        except Exception as error:
            if is_outage(error):
                log.warning("A request waits out an outage (%s)", outages.cause_of(error))
                meter.served(stream, "outage", time.perf_counter() - started)
                return
            log.exception("A request on %s failed", stream)
            outcome = ("error", type(error).__name__.encode())
        meter.served(stream, outcome[0], time.perf_counter() - started)
        await reports.send(entry, *outcome)

    return on_request


def following(
    redis: Redis,
    stream: str,
    group: str,
    model: TypeAdapter[In],
    handle: Callable[[In, str], Awaitable[None]],
) -> Handler:
    async def on_entry(entry: Entry) -> None:
        try:
            value = model.validate_json(entry.data)
        except ValidationError:
            log.warning("Passed over entry %s of %s: not valid", entry.id.decode(), stream)
        else:
            await handle(value, entry.id.decode())
        await redis.xack(stream, group, entry.id)

    return on_entry

"""Haru as any outside program sees it: inquiries in; replies, events and dead entries out."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from pydantic import ValidationError
from redis.asyncio import Redis

from haru_shared.public import DEAD, EVENTS, INQUIRIES, REPLIES, Dead, Event, Inquiry, Reply
from haru_shared.streams.connection import BLOCK_MS, cancel, connect
from haru_shared.streams.entries import last_id

Seen = Reply | Event | Dead
MODELS: dict[str, type[Seen]] = {REPLIES: Reply, EVENTS: Event, DEAD: Dead}


class Unanswered(Exception):
    """The inquiry went to haru:dead, or its answer did not come in time."""


class Client:
    def __init__(self, redis: Redis, on_seen: Callable[[Seen], None]) -> None:
        self.redis, self._on_seen = redis, on_seen
        self._waiting: dict[str, asyncio.Future[Reply | Dead]] = {}

    async def send(self, data: str | bytes) -> None:
        await self.redis.xadd(INQUIRIES, {"data": data})

    async def ask(self, inquiry: Inquiry, seconds: float | None) -> Reply:
        """One at a time for each inquiry id."""
        outcome = self._waiting[inquiry.inquiry_id] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(seconds):
                await self.send(inquiry.model_dump_json(exclude_defaults=True))
                found: Reply | Dead = await outcome
        except TimeoutError:
            raise Unanswered(f"no answer in {seconds:g} s; it may yet be served") from None
        finally:
            del self._waiting[inquiry.inquiry_id]
        if isinstance(found, Dead):
            raise Unanswered(found.reason)
        return found

    async def follow(self, reader: Redis, positions: dict[Any, Any]) -> None:
        while True:
            found: Any = await reader.xread(positions, block=BLOCK_MS)
            for name, entries in found:
                stream = name.decode()
                for positions[stream], fields in entries:
                    with suppress(ValidationError):  # anyone can write to a public stream
                        self._take(MODELS[stream].model_validate_json(fields.get(b"data", b"")))

    def _take(self, seen: Seen) -> None:
        self._on_seen(seen)
        if isinstance(seen, Event) or (isinstance(seen, Reply) and seen.kind != "answer"):
            return
        inquiry_id = seen.inquiry_id if isinstance(seen, Reply) else _inquiry_id_in(seen.entry)
        if (outcome := self._waiting.get(inquiry_id)) and not outcome.done():
            outcome.set_result(seen)


@asynccontextmanager
async def connected(
    redis_url: str, on_seen: Callable[[Seen], None] | None = None
) -> AsyncIterator[Client]:
    """`on_seen` gets every public entry from now on, whoever asked."""
    client, reader = Client(connect(redis_url), on_seen or (lambda _: None)), connect(redis_url)
    streams = MODELS if on_seen else (REPLIES, DEAD)
    positions = {stream: await last_id(reader, stream) for stream in streams}
    following = asyncio.create_task(client.follow(reader, positions))
    try:
        yield client
    finally:
        await cancel(following)
        await asyncio.gather(reader.aclose(), client.redis.aclose())


def _inquiry_id_in(entry: Any) -> str:
    """A dead entry holds what arrived: an object, its JSON text, or the stream's fields."""
    if isinstance(entry, str):
        with suppress(ValueError, RecursionError):
            entry = json.loads(entry)
    if not isinstance(entry, dict):
        return ""
    return str(entry.get("inquiry_id") or _inquiry_id_in(entry.get("data")))

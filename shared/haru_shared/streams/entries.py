"""A stream's entries, and reading them outside any consumer group."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from redis.asyncio import Redis

from haru_shared.streams.connection import BLOCK_MS


class Entry(NamedTuple):
    id: bytes
    fields: dict[bytes, bytes]

    @property
    def data(self) -> bytes:
        return self.fields.get(b"data", b"")


async def last_id(redis: Redis, stream: str) -> bytes:
    last: Any = await redis.xrevrange(stream, count=1)
    return Entry(*last[0]).id if last else b"0"


async def pages(
    redis: Redis, stream: str, size: int, after: bytes = b"0"
) -> AsyncIterator[list[Entry]]:
    while True:
        found: Any = await redis.xrange(stream, b"(" + after, count=size)
        if not found:
            return
        yield [Entry(*each) for each in found]
        after = found[-1][0]


async def arrivals(redis: Redis, stream: str, after: bytes) -> list[Entry]:
    """Waits a moment for some, and holds a connection meanwhile."""
    found: Any = await redis.xread({stream: after}, block=BLOCK_MS)
    return [Entry(*each) for _, entries in found for each in entries]


def fields_of(flat: Sequence[bytes]) -> dict[bytes, bytes]:
    """A script gives a hash as a flat list."""
    return dict(zip(flat[::2], flat[1::2], strict=True))

"""Waking whoever waits on a conversation, in any gateway.

A ring only says "look again". Waiters also look now and then, so a lost ring is a delay.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from redis import RedisError
from redis.asyncio import Redis

from haru_shared.streams.connection import connect
from haru_shared.streams.entries import arrivals

T = TypeVar("T")

RINGS = "haru:channels:rings"
LOOK_SECONDS = 5.0


async def nap(wake: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await wake.wait()
    wake.clear()


class Bell:
    def __init__(self, redis: Redis, redis_url: str, stopping: asyncio.Event) -> None:
        self._redis, self._redis_url, self._stopping = redis, redis_url, stopping
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._unrung: set[str] = set()
        self._due = asyncio.Event()

    def ring(self, conversations: Iterable[str]) -> None:
        self._unrung.update(conversations)
        self._due.set()

    async def keep_ringing(self) -> None:
        while await self._due.wait():
            self._due.clear()
            names, self._unrung = json.dumps(list(self._unrung)), set()
            with suppress(RedisError):
                await self._redis.xadd(RINGS, {"names": names}, maxlen=200)

    def is_awaited(self) -> bool:
        return bool(self._waiting)

    async def until(
        self, conversation_id: str, look: Callable[[], Awaitable[T]], seconds: float
    ) -> T:
        """What `look` gives once that is true, the time is up, or the gateway is stopping."""
        clock, rung = asyncio.get_running_loop().time, asyncio.Event()
        deadline = clock() + seconds
        self._waiting[conversation_id].add(rung)
        try:
            while True:
                found, left = await look(), deadline - clock()
                if found or left <= 0 or self._stopping.is_set():
                    return found
                await nap(rung, min(left, LOOK_SECONDS))
        finally:
            self._waiting[conversation_id].discard(rung)
            if not self._waiting[conversation_id]:
                del self._waiting[conversation_id]

    async def listen(self) -> None:
        reader, after = connect(self._redis_url), b"0"
        try:
            while True:
                for ring in await arrivals(reader, RINGS, after):
                    after = ring.id
                    self._wake(json.loads(ring.fields[b"names"]))
        finally:
            self._wake(list(self._waiting))
            await reader.aclose()

    def _wake(self, conversations: list[str]) -> None:
        for name in conversations:
            for rung in self._waiting.get(name, ()):
                rung.set()

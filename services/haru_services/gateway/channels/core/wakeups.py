"""Waking whoever waits on a conversation, in any gateway.

A ring only says "look again". Waiters also look now and then, so a lost ring is a delay.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from haru_shared.streams.bus import Bus

T = TypeVar("T")

RINGS = "haru:channels:rings"
LOOK_SECONDS = 5.0


async def nap(wake: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await wake.wait()
    wake.clear()


class Bell:
    def __init__(self, bus: Bus, redis_url: str, stopping: asyncio.Event) -> None:
        self._bus, self._redis_url, self._stopping = bus, redis_url, stopping
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def ring(self, conversations: Iterable[str]) -> None:
        names = json.dumps(list(conversations))
        sent = self._bus.call("XADD", RINGS, "MAXLEN", "~", 200, "*", "names", names)
        sent.add_done_callback(lambda done: done.cancelled() or done.exception())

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
        reader, last_id = Bus(self._redis_url), b"0"
        try:
            while True:
                found = await reader.call("XREAD", "BLOCK", 1000, "STREAMS", RINGS, last_id)
                for entry_id, (_, names) in found[0][1] if found else []:
                    last_id = entry_id
                    self._wake(json.loads(names))
        finally:
            self._wake(list(self._waiting))
            await reader.close()

    def _wake(self, conversations: list[str]) -> None:
        for name in conversations:
            for rung in self._waiting.get(name, ()):
                rung.set()

"""One consumer of a group: handles new entries, and takes over what dead consumers held."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from haru_shared.streams.connection import cancel
from haru_shared.streams.entries import Entry

log = logging.getLogger(__name__)

BATCH = 32
FORGET_AFTER_MS = 3_600_000

# Every start adds a name to the group. Deleting one drops what it holds, hence a script.
_FORGET_IDLE = """
for _, c in ipairs(redis.call('XINFO', 'CONSUMERS', KEYS[1], ARGV[1])) do
    local name, pending, idle = c[2], c[4], c[6]
    if pending == 0 and idle >= tonumber(ARGV[2]) then
        redis.call('XGROUP', 'DELCONSUMER', KEYS[1], ARGV[1], name)
    end
end
"""


# A handler acknowledges its entry itself, after the effect. One that it leaves comes again.
Handler = Callable[[Entry], Awaitable[None]]


class Consumer:
    def __init__(
        self,
        redis: Redis,
        stream: str,
        group: str,
        name: str,
        handler: Handler,
        *,
        capacity: int,
        reclaim_seconds: float,
    ) -> None:
        self._redis, self._handler = redis, handler
        self.stream, self.group, self.name = stream, group, name
        self._capacity, self._reclaim_seconds = capacity, reclaim_seconds
        self.batch = min(BATCH, capacity)
        self._in_hand: dict[bytes, asyncio.Task[None]] = {}
        self._room = asyncio.Event()
        self._stopping = False

    async def create_group(self) -> None:
        """From the stream's start: FastStream's own group would skip what is already there."""
        try:
            await self._redis.xgroup_create(self.stream, self.group, id="0", mkstream=True)
        except ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise
            await self._redis.register_script(_FORGET_IDLE)(
                [self.stream], [self.group, FORGET_AFTER_MS]
            )

    async def keep_up(self) -> None:
        """Renew the entries in hand, so that no one takes them, and take those left idle."""
        while True:
            try:
                if self._in_hand:
                    await self._redis.xclaim(
                        self.stream, self.group, self.name, 0, list(self._in_hand), justid=True
                    )
                await self._reclaim()
            except ResponseError as error:
                if "NOGROUP" not in str(error):  # its subscriber makes the group again
                    raise
            await asyncio.sleep(self._reclaim_seconds / 4)

    async def finish(self, seconds: float) -> None:
        """Take nothing new, and give the work in hand this long."""
        self._stopping = True
        self._room.set()
        if self._in_hand:
            _, unfinished = await asyncio.wait(self._in_hand.values(), timeout=seconds)
            await cancel(*unfinished)

    async def take(self, entries: Iterable[Entry]) -> None:
        self._start(entries)
        # Not returning holds back the next read, which leaves the backlog to other consumers.
        while len(self._in_hand) >= self._capacity and not self._stopping:
            self._room.clear()
            await self._room.wait()

    async def _reclaim(self) -> None:
        cursor, idle_ms = b"0-0", int(self._reclaim_seconds * 1000)
        # Room beyond capacity, or a consumer kept full by new entries would never reclaim.
        while not self._stopping and len(self._in_hand) < 2 * self._capacity:
            cursor, found, *_ = await self._redis.xautoclaim(
                self.stream, self.group, self.name, idle_ms, cursor, count=BATCH
            )
            self._start(Entry(*entry) for entry in found if entry[0])
            if cursor == b"0-0":
                return

    def _start(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.id not in self._in_hand and not self._stopping:
                self._in_hand[entry.id] = asyncio.create_task(self._handle(entry))

    async def _handle(self, entry: Entry) -> None:
        try:
            await self._handler(entry)
        except Exception:
            log.exception("An entry of %s failed and will come again", self.stream)
        finally:
            del self._in_hand[entry.id]
            self._room.set()

"""One consumer of a group: handles new entries, and takes over what dead consumers held."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from redis.exceptions import ResponseError

from haru_shared.streams.bus import Bus, Script, fields_of

log = logging.getLogger(__name__)

BATCH = 32
BLOCK_MS = 1000
FORGET_AFTER_MS = 3_600_000

# Every start adds a name to the group. Deleting one drops what it holds, hence a script.
_FORGET_IDLE = Script("""
for _, c in ipairs(redis.call('XINFO', 'CONSUMERS', KEYS[1], ARGV[1])) do
    local name, pending, idle = c[2], c[4], c[6]
    if pending == 0 and idle >= tonumber(ARGV[2]) then
        redis.call('XGROUP', 'DELCONSUMER', KEYS[1], ARGV[1], name)
    end
end
""")


@dataclass(frozen=True, slots=True)
class Entry:
    id: bytes
    fields: dict[bytes, bytes]
    prepared: Any = None  # what the consumer's `prepare` found for it


# A handler acknowledges its entry itself, after the effect. One that it leaves comes again.
Handler = Callable[[Entry], Awaitable[None]]
# Sends commands straight behind a read, on its connection, given the last id it gave before.
# It gives what it found for each entry, in stream order.
Prepare = Callable[[Bus, bytes], Awaitable[dict[bytes, Any]]]


class Consumer:
    def __init__(
        self,
        bus: Bus,
        stream: str,
        group: str,
        name: str,
        handler: Handler,
        *,
        capacity: int,
        reclaim_seconds: float,
        prepare: Prepare | None = None,
    ) -> None:
        self._bus, self._handler, self._prepare = bus, handler, prepare
        self.stream, self.group, self.name = stream, group, name
        self._capacity, self._reclaim_seconds = capacity, reclaim_seconds
        self.batch = min(BATCH, capacity)
        self._in_hand: dict[bytes, asyncio.Task[None]] = {}
        self._room = asyncio.Event()
        self._stopping = False

    async def create_group(self) -> None:
        """From the stream's start: FastStream's own group would skip what is already there."""
        try:
            await self._bus.call("XGROUP", "CREATE", self.stream, self.group, "0", "MKSTREAM")
        except ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise
            await self._bus.run(_FORGET_IDLE, [self.stream], self.group, FORGET_AFTER_MS)

    async def keep_up(self) -> None:
        """Renew the entries in hand, so that no one takes them, and take those left idle."""
        while True:
            if self._in_hand:
                await self._bus.call(
                    "XCLAIM", self.stream, self.group, self.name, 0, *self._in_hand, "JUSTID"
                )
            await self._reclaim()
            await asyncio.sleep(self._reclaim_seconds / 4)

    async def finish(self, seconds: float) -> None:
        """Take nothing new, and give the work in hand this long."""
        self._stopping = True
        self._room.set()
        if self._in_hand:
            _, unfinished = await asyncio.wait(self._in_hand.values(), timeout=seconds)
            for task in unfinished:
                task.cancel()

    async def read(self, redis_url: str) -> None:
        """Take new entries until cancelled, with nothing between the socket and the handler."""
        reader, last_id = Bus(redis_url), b"0-0"
        whose = ("GROUP", self.group, self.name, "COUNT", self.batch, "BLOCK", BLOCK_MS)
        try:
            while True:
                reading = reader.call("XREADGROUP", *whose, "STREAMS", self.stream, ">")
                prepared = await self._prepare(reader, last_id) if self._prepare else {}
                found = await reading
                # Also past an entry whose read was lost: it is left for reclaiming.
                last_id = next(reversed(prepared), last_id)
                if found:
                    await self.take(
                        [Entry(i, fields_of(f), prepared.get(i)) for i, f in found[0][1]]
                    )
        finally:
            await reader.close()

    async def take(self, entries: list[Entry]) -> None:
        self._start(entries)
        # The handlers, and then what they send, go first: the next read can be set up meanwhile.
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        # Not returning holds back the next read, which leaves the backlog to other consumers.
        while len(self._in_hand) >= self._capacity and not self._stopping:
            self._room.clear()
            await self._room.wait()

    async def _reclaim(self) -> None:
        cursor, idle_ms = b"0-0", int(self._reclaim_seconds * 1000)
        # Room beyond capacity, or a consumer kept full by new entries would never reclaim.
        while not self._stopping and len(self._in_hand) < 2 * self._capacity:
            cursor, found, *_ = await self._bus.call(
                "XAUTOCLAIM", self.stream, self.group, self.name, idle_ms, cursor, "COUNT", BATCH
            )
            self._start(Entry(entry[0], fields_of(entry[1])) for entry in found if entry)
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

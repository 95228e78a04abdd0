"""One consumer of a group: reads through FastStream, and takes over what dead consumers held."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from faststream import AckPolicy
from faststream.message import StreamMessage
from faststream.redis import RedisBroker, StreamSub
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


# A handler acknowledges its entry itself, after the effect. One that it leaves comes again.
Handler = Callable[[Entry], Awaitable[None]]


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
    ) -> None:
        self._bus, self._handler = bus, handler
        self.stream, self.group, self._name = stream, group, name
        self._capacity, self._reclaim_seconds = capacity, reclaim_seconds
        self._in_hand: dict[bytes, asyncio.Task[None]] = {}
        self._room = asyncio.Event()
        self._stopping = False

    def subscribe(self, broker: RedisBroker) -> None:
        subscription = StreamSub(
            self.stream,
            group=self.group,
            consumer=self._name,
            batch=True,
            max_records=min(BATCH, self._capacity),
            polling_interval=BLOCK_MS,
        )
        broker.subscriber(
            stream=subscription,
            ack_policy=AckPolicy.MANUAL,
            parser=_unparsed,
            decoder=_entries,
            no_reply=True,
        )(self._receive)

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
                    "XCLAIM", self.stream, self.group, self._name, 0, *self._in_hand, "JUSTID"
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

    async def _receive(self, batch: Any) -> None:
        self._start(batch.entries)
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
                "XAUTOCLAIM", self.stream, self.group, self._name, idle_ms, cursor, "COUNT", BATCH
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


@dataclass(frozen=True, slots=True)
class _Batch:
    entries: list[Entry]


async def _unparsed(raw: Any) -> StreamMessage[Any]:
    """FastStream's parser fails on bytes that are not UTF-8; such an entry belongs in haru:dead."""
    return StreamMessage(raw_message=raw, body=b"", correlation_id="-", message_id="-")


async def _entries(message: StreamMessage[Any]) -> Any:
    raw = message.raw_message
    return _Batch(list(map(Entry, raw["message_ids"], raw["data"])))

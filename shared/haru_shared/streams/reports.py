"""Sending a report to its caller's stream, and clearing the request away."""

import asyncio

from haru_shared.streams.bus import Bus, Script
from haru_shared.streams.consumer import Entry

_TELL = """
redis.call('XADD', KEYS[1], '*', 'call', ARGV[1], ARGV[2], ARGV[3])
redis.call('EXPIRE', KEYS[1], 600)
"""
_TELL_AND_CLEAR = Script(f"""{_TELL}
redis.call('XACK', KEYS[2], ARGV[4], ARGV[5])
redis.call('XDEL', KEYS[2], ARGV[5])
""")
_TELL_UNSAVED = Script(f"redis.set_repl(redis.REPL_NONE){_TELL}")


class Reports:
    """Both in one step, so that a request which was reported on is never carried out again."""

    def __init__(self, bus: Bus, stream: str, group: str) -> None:
        self._bus, self.stream, self._group = bus, stream, group

    async def send(self, request: Entry, field: str, value: bytes) -> None:
        keys, call = (request.fields[b"reply_to"], self.stream), request.fields[b"call"]
        await self._bus.run(_TELL_AND_CLEAR, keys, call, field, value, self._group, request.id)


class QuickReports(Reports):
    """For requests that only read, and so may be served again at any time.

    The report stays out of Redis's file, so no one waits for the disk; should Redis lose it, the
    caller asks again. Requests are cleared a little later, many at a time.
    """

    def __init__(self, bus: Bus, stream: str, group: str, clear_seconds: float) -> None:
        super().__init__(bus, stream, group)
        self._clear_seconds = clear_seconds
        self._served: list[bytes] = []
        self._any_served = asyncio.Event()

    async def send(self, request: Entry, field: str, value: bytes) -> None:
        fields = request.fields
        await self._bus.run(_TELL_UNSAVED, [fields[b"reply_to"]], fields[b"call"], field, value)
        self._served.append(request.id)
        self._any_served.set()

    async def keep_clearing(self) -> None:
        while await self._any_served.wait():
            await asyncio.sleep(self._clear_seconds)
            self._any_served.clear()
            served, self._served = self._served, []
            await asyncio.gather(
                self._bus.call("XDEL", self.stream, *served),
                self._bus.call("XACK", self.stream, self._group, *served),
            )

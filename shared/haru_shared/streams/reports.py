"""Sending a report to its caller's stream, and clearing the request away."""

from redis.asyncio import Redis

from haru_shared.streams.entries import Entry

_TELL_AND_CLEAR = """
redis.call('XADD', KEYS[1], '*', 'call', ARGV[1], ARGV[2], ARGV[3])
redis.call('EXPIRE', KEYS[1], 600)
redis.call('XACK', KEYS[2], ARGV[4], ARGV[5])
redis.call('XDEL', KEYS[2], ARGV[5])
"""


class Reports:
    """Both in one step, so that a request which was reported on is never carried out again."""

    def __init__(self, redis: Redis, stream: str, group: str) -> None:
        self.stream, self._group = stream, group
        self._tell_and_clear = redis.register_script(_TELL_AND_CLEAR)

    async def send(self, request: Entry, field: str, value: bytes) -> None:
        keys, call = (request.fields[b"reply_to"], self.stream), request.fields[b"call"]
        await self._tell_and_clear(keys, (call, field, value, self._group, request.id))

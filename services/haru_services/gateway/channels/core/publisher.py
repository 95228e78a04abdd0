"""The way onto haru:inquiries, and its limits. It fails fast when Redis is down."""

import math
import time

from haru_services.gateway.channels.core.problems import Refusal
from haru_shared.public import INQUIRIES, Inquiry
from haru_shared.streams.connection import connect_impatient

PATIENCE_SECONDS = 2
BACKLOG_FRESH_SECONDS = 0.25
BACKLOG_RETRY_SECONDS = 5

_COUNT = """
local count = redis.call('INCR', KEYS[1])
redis.call('EXPIRE', KEYS[1], ARGV[1], 'NX')
return {count, redis.call('PTTL', KEYS[1])}
"""

# Redis cannot tell a group's lag once entries have been deleted; then the unread are counted.
_BACKLOG = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
for _, flat in ipairs(redis.call('XINFO', 'GROUPS', KEYS[1])) do
  local group = {}
  for i = 1, #flat, 2 do group[flat[i]] = flat[i + 1] end
  if group.name == 'supervisor' then
    local after = '(' .. group['last-delivered-id']
    local unread = group.lag or #redis.call('XRANGE', KEYS[1], after, '+', 'COUNT', ARGV[1])
    return group.pending + unread
  end
end
return redis.call('XLEN', KEYS[1])
"""


class Door:
    def __init__(self, redis_url: str, max_backlog: int) -> None:
        self._redis = connect_impatient(redis_url, PATIENCE_SECONDS, connections=32)
        self._count = self._redis.register_script(_COUNT)
        self._measure = self._redis.register_script(_BACKLOG)
        self._max_backlog, self._backlog, self._measured_at = max_backlog, 0, -math.inf

    async def limit_rate(self, who: str, most: int, seconds: int = 60) -> None:
        count, left_ms = await self._count([f"haru:channels:rate:{who}"], [seconds])
        if count > most:
            detail = f"more than {most} requests in {seconds} seconds"
            raise Refusal(429, "rate_limited", detail, max(1, math.ceil(left_ms / 1000)))

    async def limit_backlog(self) -> None:
        now = time.monotonic()
        if now - self._measured_at > BACKLOG_FRESH_SECONDS:
            self._measured_at = now
            self._backlog = await self._measure([INQUIRIES], [self._max_backlog])
        if self._backlog >= self._max_backlog:
            detail = f"{self._max_backlog} or more inquiries are waiting; this one was not taken"
            raise Refusal(503, "overloaded", detail, BACKLOG_RETRY_SECONDS)

    async def publish(self, inquiry: Inquiry) -> None:
        await self._redis.xadd(INQUIRIES, {"data": inquiry.model_dump_json(exclude_defaults=True)})
        self._backlog += 1

    async def close(self) -> None:
        await self._redis.aclose()

"""Trimming streams by age, and never past an entry that some group has yet to acknowledge."""

import asyncio
from dataclasses import dataclass
from typing import Any

from pydantic import PositiveFloat
from redis.asyncio import Redis

from haru_shared import presence
from haru_shared.public import DEAD, EVENTS, INQUIRIES, REPLIES
from haru_shared.settings import EnvSettings
from haru_shared.streams.names import TRACES

COPIED_TRACE_SECONDS = 60.0
ROUND_SECONDS = (0.5, 30.0)  # least and most

# `XTRIM … ACKED` would do, but needs Redis 8.2. A call drops a bounded number of entries.
_TRIM = """
local function before(a, b)
  local a_ms, a_seq = a:match('(%d+)-(%d+)')
  local b_ms, b_seq = b:match('(%d+)-(%d+)')
  if a_ms ~= b_ms then return tonumber(a_ms) < tonumber(b_ms) end
  return tonumber(a_seq) < tonumber(b_seq)
end

local stream = KEYS[1]
if redis.call('EXISTS', stream) == 0 then return 0 end
local groups = redis.call('XINFO', 'GROUPS', stream)
local now = redis.call('TIME')
local oldest = now[1] * 1000 + now[2] / 1000 - (#groups > 0 and ARGV[1] or ARGV[2])
local keep = string.format('%d-0', math.max(oldest, 0))
local awaited = ARGV[3] ~= ''
for _, flat in ipairs(groups) do
  local group = {}
  for i = 1, #flat, 2 do group[flat[i]] = flat[i + 1] end
  if group.name == ARGV[3] then awaited = false end
  local pending = redis.call('XPENDING', stream, group.name, '-', '+', 1)[1]
  local unread = redis.call('XRANGE', stream, '(' .. group['last-delivered-id'], '+', 'COUNT', 1)[1]
  if pending and before(pending[1], keep) then keep = pending[1] end
  if unread and before(unread[1], keep) then keep = unread[1] end
end
if awaited then return 0 end
local dropped = redis.call('XTRIM', stream, 'MINID', '~', keep, 'LIMIT', 10000)
return dropped > 0 and dropped or redis.call('XTRIM', stream, 'MINID', keep)
"""


class RetentionSettings(EnvSettings):
    stream_days: PositiveFloat = 7

    @property
    def seconds(self) -> float:
        return self.stream_days * 24 * 60 * 60


@dataclass(frozen=True)
class Retention:
    stream: str
    seconds: float
    seconds_with_no_group: float
    awaited_group: str = ""  # nothing goes until this group exists


def retentions(seconds: float) -> list[Retention]:
    return [
        Retention(INQUIRIES, seconds, seconds, awaited_group="supervisor"),
        *(Retention(stream, seconds, seconds) for stream in (REPLIES, EVENTS, DEAD)),
        Retention(TRACES, min(seconds, COPIED_TRACE_SECONDS), seconds),
    ]


async def trim(redis: Redis, rule: Retention) -> None:
    periods = (int(rule.seconds * 1000), int(rule.seconds_with_no_group * 1000))
    while await redis.register_script(_TRIM)([rule.stream], [*periods, rule.awaited_group]):
        pass


async def keep_trimming(redis: Redis, settings: RetentionSettings) -> None:
    least, most = ROUND_SECONDS
    while True:
        for rule in retentions(settings.seconds):
            await trim(redis, rule)
        names: Any = await redis.smembers(presence.WORKERS)
        for name in names:
            if not await redis.exists(presence.key_of(name.decode())):
                await redis.srem(presence.WORKERS, name)
        await asyncio.sleep(min(max(settings.seconds / 10, least), most))

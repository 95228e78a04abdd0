"""How far each consumer group is behind, for `haru status` and the metrics."""

from dataclasses import dataclass
from typing import Any

from haru_shared.public import DEAD, EVENTS, INQUIRIES, REPLIES
from haru_shared.streams import names

STREAMS = (INQUIRIES, REPLIES, EVENTS, DEAD, names.TRACES, *names.REQUESTS)

# Once entries have been deleted Redis may not know the lag; then it is counted, up to a limit.
SURVEY = """
local now, rows = redis.call('TIME'), {}
local function age(entry)
  if not entry then return 0 end
  return math.max(now[1] * 1000 + now[2] / 1000 - entry[1]:match('%d+'), 0)
end
for _, stream in ipairs(KEYS) do
  if redis.call('EXISTS', stream) == 1 then
    local groups = {}
    for _, flat in ipairs(redis.call('XINFO', 'GROUPS', stream)) do
      local group = {}
      for i = 1, #flat, 2 do group[flat[i]] = flat[i + 1] end
      local after = '(' .. group['last-delivered-id']
      local unread = redis.call('XRANGE', stream, after, '+', 'COUNT', group.lag and 1 or 10000)
      local pending = redis.call('XPENDING', stream, group.name, '-', '+', 1)
      groups[#groups + 1] = {
        group.name, unread[1] and (group.lag or #unread) or 0, group.pending,
        math.max(age(pending[1]), age(unread[1])),
      }
    end
    rows[#rows + 1] = {stream, redis.call('XLEN', stream), groups}
  end
end
return rows
"""


@dataclass(frozen=True)
class Group:
    name: str
    lag: int  # entries not yet read
    pending: int  # read, and not yet acknowledged
    oldest_seconds: float  # the age of the oldest of either kind


@dataclass(frozen=True)
class Backlog:
    stream: str
    entries: int
    groups: list[Group]


def backlogs_in(survey: Any) -> list[Backlog]:
    return [
        Backlog(stream.decode(), entries, [_group(*group) for group in groups])
        for stream, entries, groups in survey
    ]


def _group(name: bytes, lag: int, pending: int, oldest_ms: int) -> Group:
    return Group(name.decode(errors="replace"), lag, pending, oldest_ms / 1000)

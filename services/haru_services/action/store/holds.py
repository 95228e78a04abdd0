"""Giving staff back the conversations that they held, when Redis has gone back in time.

The supervisor keeps holds in Redis and reaches no other store. The console keeps a copy.
"""

from datetime import timedelta

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_shared.db.postgres import transaction
from haru_shared.settings import ConversationSettings
from haru_shared.streams import rewinds

_HELD = sa.text("""
    SELECT conversation_id, customer_id, held_by, greatest(takeovers, 1),
        CAST(extract(epoch FROM at + :lifetime) AS bigint)
    FROM conversations WHERE held_by IS NOT NULL AND at + :lifetime > now() + interval '1 minute'
""")
# Handing back leaves the count of takeovers as it is, so only a loss lowers it.
_RESTORE = """
local restored = 0
for n = 1, #ARGV, 5 do
  local key = 'haru:conversation:' .. ARGV[n]
  if tonumber(redis.call('HGET', key, 'takeovers') or 0) < tonumber(ARGV[n + 3]) then
    redis.call('HSET', key, 'customer', ARGV[n + 1], 'held_by', ARGV[n + 2],
               'takeovers', ARGV[n + 3])
    redis.call('EXPIREAT', key, ARGV[n + 4], 'NX')
    restored = restored + 1
  end
end
return restored
"""


class Holds:
    def __init__(self, engine: AsyncEngine, redis: Redis) -> None:
        self._engine, self._redis = engine, redis
        self._lifetime = timedelta(days=ConversationSettings().conversation_days)

    async def restore(self) -> None:
        async with transaction(self._engine) as connection:
            held = await connection.execute(_HELD, {"lifetime": self._lifetime})
        values = [value for row in held for value in row]
        if values and (count := await self._redis.register_script(_RESTORE)((), values)):
            what = f"Redis had lost that staff hold {count} conversations. They hold them again."
            await rewinds.note(self._redis, what)

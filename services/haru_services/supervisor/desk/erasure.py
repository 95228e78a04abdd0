"""Erasing what the supervisor holds about one customer. Each step can be repeated."""

from typing import Any

from redis.asyncio import Redis

from haru_prompts.screens.console_messages import ERASED_REPLY
from haru_services.supervisor import keys
from haru_shared.messages.desk import Forget
from haru_shared.public import Reply
from haru_shared.streams.entries import fields_of

# No index leads from a customer to their inquiries, so all are read, a few at a time.
_THEIR_REPLIES = """
local page, found = redis.call('SCAN', ARGV[1], 'MATCH', 'haru:inquiry:*', 'COUNT', 500), {}
for _, key in ipairs(page[2]) do
  local reply = redis.call('HGET', key, 'reply')
  if reply and cjson.decode(reply).customer_id == ARGV[2] then
    found[#found + 1] = key
    found[#found + 1] = reply
  end
end
return {page[1], found}
"""
# A record that has just expired must not come back with no expiry.
_REPLACE_REPLY = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'reply', ARGV[1]) end
"""


async def forget(redis: Redis, request: Forget) -> None:
    await redis.delete(keys.memory(request.customer_id))
    if request.conversations:
        names: Any = await redis.zrange(keys.conversations_of(request.customer_id), 0, -1)
        for name in names:
            # Whose conversation it is stays, so that no one else can write into it.
            await redis.hdel(keys.conversation(name.decode()), "state")
    if request.replies:
        await _blank_replies(redis, request.customer_id)


async def _blank_replies(redis: Redis, customer_id: str) -> None:
    """Not deleted: an inquiry that is sent again would be served anew if it found no reply."""
    cursor = None
    while cursor != b"0":
        cursor, found = await redis.register_script(_THEIR_REPLIES)((), [cursor or 0, customer_id])
        for key, stored in fields_of(found).items():
            blank = {"text": ERASED_REPLY, "choices": []}
            reply = Reply.model_validate_json(stored).model_copy(update=blank)
            await redis.register_script(_REPLACE_REPLY)([key], [reply.model_dump_json()])

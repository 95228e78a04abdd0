"""Staff's requests about conversations: taking one, replying in it, handing it back."""

from typing import Any
from uuid import uuid4

from redis.asyncio import Redis

from haru_prompts.modes import mode_names
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor import keys
from haru_services.supervisor.desk.erasure import forget
from haru_services.supervisor.desk.notices import Notices
from haru_services.supervisor.state.agenda import say
from haru_shared.messages import desk
from haru_shared.messages.desk import DeskReport, DeskRequest
from haru_shared.public import Inquiry, Outcome, Reply, without_controls
from haru_shared.streams.current_shop import CurrentShop

# Two people taking one conversation at once give one holder.
_TAKE = """
local holder = redis.call('HGET', KEYS[1], 'held_by')
if redis.call('EXISTS', KEYS[1]) == 1 and (not holder or ARGV[2] == '1') then
  redis.call('HSET', KEYS[1], 'held_by', ARGV[1])
  redis.call('HINCRBY', KEYS[1], 'takeovers', 1)
end
if redis.call('HGET', KEYS[1], 'held_by') == ARGV[1] then
  redis.call('HSET', KEYS[1], 'held_at', redis.call('TIME')[1])
end
"""
# Replying takes the conversation again, so `held_at` is its holder's last sign of life.
_LAPSE = """
if redis.call('HGET', KEYS[1], 'held_by') ~= ARGV[1] then return false end
local now = redis.call('TIME')[1]
redis.call('HSETNX', KEYS[1], 'held_at', now)
if now - redis.call('HGET', KEYS[1], 'held_at') < tonumber(ARGV[2]) then return false end
redis.call('HDEL', KEYS[1], 'held_by', 'held_at')
return 1
"""


class Desk:
    def __init__(self, redis: Redis, shop: CurrentShop, notices: Notices) -> None:
        self._redis, self._shop, self._notices = redis, shop, notices

    async def on_request(self, request: DeskRequest) -> DeskReport:
        if isinstance(request, desk.Recall):
            memory: Any = await self._redis.lrange(keys.memory(request.customer_id), 0, -1)
            latest = await self._notices.latest_conversation(request.customer_id)
            return DeskReport(memory=memory, latest_conversation=latest)
        if isinstance(request, desk.Forget):
            await forget(self._redis, request)
            return DeskReport(replies_blanked=request.replies)
        key = keys.conversation(request.conversation_id)
        customer, holder = await self._fields(key, "customer", "held_by")
        if customer is None:
            return await self._report(key, "no_conversation")
        match request:
            case desk.Take(staff=staff, force=force):
                await self._redis.register_script(_TAKE)([key], [staff, int(force)])
                report = await self._report(key)
                return (
                    report
                    if report.held_by == staff
                    else await self._report(key, "held_by_another")
                )
            case desk.HandBack() | desk.StaffReply() if holder != request.staff.encode():
                return await self._report(key, "held_by_another" if holder else "not_held")
            case desk.HandBack():
                await self._redis.hdel(key, "held_by", "held_at")
            case desk.Lapse():
                await self._lapse(key, request, customer.decode())
            case desk.StaffReply():
                await self._notices.publish(_staff_notice(request, customer.decode()))
            case desk.SetMode(mode=None):
                await self._redis.hdel(key, "mode")
            case desk.SetMode(mode=str(mode)):
                if mode not in mode_names(self._shop.value.modes):
                    return await self._report(key, "no_mode")
                await self._redis.hset(key, "mode", mode)
        return await self._report(key)

    async def _lapse(self, key: str, request: desk.Lapse, customer_id: str) -> None:
        if await self._redis.register_script(_LAPSE)([key], [request.staff, request.idle_seconds]):
            notice_id = f"lapsed:{uuid4().hex}"
            about = Inquiry(
                inquiry_id=notice_id,
                conversation_id=request.conversation_id,
                customer_id=customer_id,
                text="",
            )
            await self._notices.send(about, notice_id, [say(S.HANDED_BACK)])

    async def _fields(self, key: str, *names: str) -> list[Any]:
        return await self._redis.hmget(key, names)

    async def _report(self, key: str, problem: Any = None) -> DeskReport:
        holder, takeovers, mode = await self._fields(key, "held_by", "takeovers", "mode")
        modes = mode_names(self._shop.value.modes)
        return DeskReport(
            problem=problem, held_by=holder, takeovers=takeovers or 0, mode=mode, modes=modes
        )


def _staff_notice(request: desk.StaffReply, customer_id: str) -> Reply:
    return Reply(
        inquiry_id=f"staff:{request.key}",
        conversation_id=request.conversation_id,
        customer_id=customer_id,
        kind="notice",
        notice_id=f"staff:{request.key}",
        author="staff",
        outcome=Outcome.HELD,
        text=without_controls(request.text),
    )

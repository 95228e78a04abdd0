"""Staff's requests about conversations: taking one, replying in it, handing it back."""

from typing import Any

from redis.asyncio import Redis

from haru_prompts.modes import mode_names
from haru_services.supervisor import keys
from haru_services.supervisor.desk.erasure import forget
from haru_services.supervisor.desk.notices import Notices
from haru_shared.messages import desk
from haru_shared.messages.desk import DeskReport, DeskRequest
from haru_shared.public import Outcome, Reply, without_controls
from haru_shared.streams.current_shop import CurrentShop

# Two people taking one conversation at once give one holder.
_TAKE = """
local holder = redis.call('HGET', KEYS[1], 'held_by')
if redis.call('EXISTS', KEYS[1]) == 1 and (not holder or ARGV[2] == '1') then
  redis.call('HSET', KEYS[1], 'held_by', ARGV[1])
  redis.call('HINCRBY', KEYS[1], 'takeovers', 1)
end
"""


class Desk:
    def __init__(self, redis: Redis, shop: CurrentShop, notices: Notices) -> None:
        self._redis, self._shop, self._notices = redis, shop, notices

    async def on_request(self, request: DeskRequest) -> DeskReport:
        if isinstance(request, desk.Recall):
            memory: Any = await self._redis.lrange(keys.memory(request.customer_id), 0, -1)
            return DeskReport(memory=memory)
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
                await self._redis.hdel(key, "held_by")
            case desk.StaffReply():
                await self._notices.publish(_staff_notice(request, customer.decode()))
            case desk.SetMode(mode=None):
                await self._redis.hdel(key, "mode")
            case desk.SetMode(mode=str(mode)):
                if mode not in mode_names(self._shop.value.modes):
                    return await self._report(key, "no_mode")
                await self._redis.hset(key, "mode", mode)
        return await self._report(key)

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

"""Notices: a delay, and each move that staff make on a customer's claim."""

import asyncio
from datetime import date
from typing import Any

from redis.asyncio import Redis

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor import keys
from haru_services.supervisor.desk.claim_news import news_of
from haru_services.supervisor.reply.compose import compose
from haru_services.supervisor.reply.platform_news import platform_news
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.korean.reply_rules import MOST_SENTENCES
from haru_shared.messages.desk import TRIAL_CHANNEL
from haru_shared.public import DELAY_NOTICE, REPLIES, Event, Inquiry, Reply

_ONCE = """
if redis.call('SET', KEYS[1], 1, 'NX', 'EX', ARGV[2]) then
  redis.call('XADD', KEYS[2], '*', 'data', ARGV[1])
end
"""
REMEMBERED_SECONDS = 8 * 24 * 60 * 60


class Notices:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._sending: set[asyncio.Task[None]] = set()

    async def publish(self, notice: Reply) -> None:
        """Once for each `notice_id`."""
        where = (keys.noticed(notice.notice_id or ""), REPLIES)
        await self._redis.register_script(_ONCE)(
            where, [notice.model_dump_json(), REMEMBERED_SECONDS]
        )

    async def send(self, about: Inquiry | Event, notice_id: str, facts: list[Fact]) -> None:
        notice = Reply(
            inquiry_id=about.inquiry_id,
            conversation_id=about.conversation_id,
            customer_id=about.customer_id,
            kind="notice",
            notice_id=notice_id,
            text=compose(facts, date.today(), MOST_SENTENCES).text,
        )
        await self.publish(notice)

    def say_late(self, inquiry: Inquiry) -> None:
        notice_id = DELAY_NOTICE + inquiry.inquiry_id
        task = asyncio.create_task(self.send(inquiry, notice_id, [say(S.LATE)]))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def on_event(self, event: Event, _entry_id: str) -> None:
        if not (facts := platform_news(event) or news_of(event)):
            return
        # A claim that staff filed for a caller belongs to no conversation.
        where = event.conversation_id or await self.latest_conversation(event.customer_id)
        if where:
            await self.send(
                event.model_copy(update={"conversation_id": where}), event.event_id, facts
            )

    async def latest_conversation(self, customer_id: str) -> str | None:
        names: Any = await self._redis.zrevrange(keys.conversations_of(customer_id), 0, 50)
        theirs = (name.decode() for name in names)
        return next((name for name in theirs if not name.startswith(f"{TRIAL_CHANNEL}:")), None)

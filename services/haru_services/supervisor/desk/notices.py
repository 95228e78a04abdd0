"""Notices: a delay, and each move that staff make on a customer's claim."""

import asyncio
from datetime import date

from redis.asyncio import Redis

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor import keys
from haru_services.supervisor.reply.compose import compose
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.korean.reply_rules import MOST_SENTENCES
from haru_shared.public import REPLIES, Event, Inquiry, Kind, Reply, Status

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
        task = asyncio.create_task(self.send(inquiry, f"late:{inquiry.inquiry_id}", [say(S.LATE)]))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def on_event(self, event: Event, _entry_id: str) -> None:
        if event.by == "staff" and event.conversation_id:
            await self.send(event, event.event_id, _facts_of(event))


def _facts_of(event: Event) -> list[Fact]:
    claim, number = nouns.KINDS[event.kind], nouns.NUMBER.format(event.id)
    if event.detail.get("entered"):
        return [say(S.ENTERED, claim=claim, number=number)]
    facts = [say(S.CLAIM, claim=claim, number=number, standing=nouns.STANDINGS[event.status])]
    if note := event.detail.get("note"):
        facts.append(say(S.STAFF_NOTE, text=str(note)))
    amount = event.detail.get("amount")
    refundable = event.kind in (Kind.RETURN, Kind.CANCEL) and isinstance(amount, int)
    if refundable and event.status in (Status.APPROVED, Status.RECEIVED):
        facts.append(say(S.REFUND_AMOUNT, amount=event.detail["amount"]))
    return facts

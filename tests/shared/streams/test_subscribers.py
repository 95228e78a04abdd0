import json
from functools import partial

from faststream import BaseMiddleware
from faststream.redis import RedisBroker

from haru_shared.public import INQUIRIES
from haru_shared.streams import broker, names


async def test_an_inquiry_reaches_all_four_workers_through_faststream(start_haru, monkeypatch):
    carried = {}

    class Witness(BaseMiddleware):
        async def consume_scope(self, call_next, message):
            batch = message.raw_message
            carried.setdefault(batch["channel"], []).extend(f[b"data"] for f in batch["data"])
            return await call_next(message)

    monkeypatch.setattr(broker, "RedisBroker", partial(RedisBroker, middlewares=[Witness]))
    haru = await start_haru()
    texts = ["무드등 주문 취소해 주세요", "적립금은 언제 소멸되나요?"]

    replies = [await haru.say(text, conversation=text) for text in texts]

    assert [reply.consulted for reply in replies] == [["order", "action"], ["policy"]]
    assert [json.loads(data)["text"] for data in carried[INQUIRIES]] == texts
    assert {names.ORDER_REQUESTS, names.POLICY_REQUESTS, names.ACTION_REQUESTS} <= set(carried)

"""Customers on the public streams. They share the cores with Haru, so they do the least."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from uuid import uuid4

import uvloop
from pydantic_core import from_json, to_json

from benchmarks.peer.load import Ask, Round, play
from benchmarks.peer.mix import Turn
from haru_shared.public import INQUIRIES, REPLIES
from haru_shared.streams.bus import Bus

PATIENCE_SECONDS = 60


@asynccontextmanager
async def asking(redis_url: str) -> AsyncIterator[Ask]:
    writer, reader = Bus(redis_url), Bus(redis_url)
    waiting: dict[str, asyncio.Future[str]] = {}
    ids = map(f"{uuid4().hex}-{{}}".format, itertools.count())

    def ask(customer: str, turn: Turn) -> asyncio.Future[str]:
        inquiry = {"conversation_id": customer, "customer_id": customer, "text": turn.text}
        inquiry["inquiry_id"] = inquiry_id = next(ids)
        writer.call("XADD", INQUIRIES, "*", "data", to_json(inquiry))
        return waiting.setdefault(inquiry_id, asyncio.get_running_loop().create_future())

    async def listen(last_id: bytes) -> None:
        while True:
            found = await reader.call("XREAD", "BLOCK", 1000, "STREAMS", REPLIES, last_id)
            for entry_id, (_, data) in found[0][1] if found else []:
                last_id, reply = entry_id, from_json(data)
                if reply["kind"] == "answer" and reply["inquiry_id"] in waiting:
                    waiting.pop(reply["inquiry_id"]).set_result(reply["text"])

    last = await reader.call("XREVRANGE", REPLIES, "+", "-", "COUNT", 1)
    listening = asyncio.create_task(listen(last[0][0] if last else b"0"))
    try:
        yield ask
    finally:
        listening.cancel()
        await asyncio.gather(reader.close(), writer.close())


def play_on_streams(
    redis_url: str, customers: Iterator[int], at_once: int, seconds: float
) -> Round:
    async def run() -> Round:
        async with asking(redis_url) as ask, asyncio.timeout(seconds + PATIENCE_SECONDS):
            return await play(ask, customers, at_once, seconds)

    return uvloop.run(run())

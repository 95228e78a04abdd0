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
from haru_shared.streams.connection import cancel, connect
from haru_shared.streams.entries import arrivals, last_id

PATIENCE_SECONDS = 60


@asynccontextmanager
async def asking(redis_url: str) -> AsyncIterator[Ask]:
    redis = connect(redis_url)
    unsent: asyncio.Queue[bytes] = asyncio.Queue()
    waiting: dict[str, asyncio.Future[str]] = {}
    ids = map(f"{uuid4().hex}-{{}}".format, itertools.count())

    def ask(customer: str, turn: Turn) -> asyncio.Future[str]:
        inquiry = {"conversation_id": customer, "customer_id": customer, "text": turn.text}
        inquiry["inquiry_id"] = inquiry_id = next(ids)
        unsent.put_nowait(to_json(inquiry))
        return waiting.setdefault(inquiry_id, asyncio.get_running_loop().create_future())

    async def send() -> None:
        while True:
            together = redis.pipeline(transaction=False).xadd(
                INQUIRIES, {"data": await unsent.get()}
            )
            while not unsent.empty():
                together.xadd(INQUIRIES, {"data": unsent.get_nowait()})
            await together.execute()

    async def listen(after: bytes) -> None:
        while True:
            for entry in await arrivals(redis, REPLIES, after):
                after, reply = entry.id, from_json(entry.data)
                if reply["kind"] == "answer" and reply["inquiry_id"] in waiting:
                    waiting.pop(reply["inquiry_id"]).set_result(reply["text"])

    tasks = [asyncio.create_task(loop) for loop in (listen(await last_id(redis, REPLIES)), send())]
    try:
        yield ask
    finally:
        await cancel(*tasks)
        await redis.aclose()


def play_on_streams(
    redis_url: str, customers: Iterator[int], at_once: int, seconds: float
) -> Round:
    async def run() -> Round:
        async with asking(redis_url) as ask, asyncio.timeout(seconds + PATIENCE_SECONDS):
            return await play(ask, customers, at_once, seconds)

    return uvloop.run(run())

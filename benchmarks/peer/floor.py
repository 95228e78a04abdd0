"""The floor: Haru's stream hops and a write's one commit, on Haru's plumbing, with no logic."""

import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from subprocess import Popen

import psycopg
import uvloop
from pydantic import TypeAdapter

from benchmarks.peer.mix import BY_TEXT
from haru_shared.public import INQUIRIES, REPLIES, Inquiry, Reply
from haru_shared.settings import Settings
from haru_shared.streams.entries import Entry
from haru_shared.streams.worker import Worker, run_until_signalled

HOPS = {"order": ["order"], "policy": ["policy"], "action": ["order", "action"]}
INQUIRY = TypeAdapter(Inquiry)


@contextmanager
def floor_on(redis_url: str, database_url: str) -> Iterator[None]:
    with psycopg.connect(database_url) as connection:
        connection.execute("CREATE TABLE floor (inquiry_id text PRIMARY KEY)")
    with ExitStack() as cleanup:
        for service in ("supervisor", *HOPS):
            process = Popen([sys.executable, "-m", __name__, service, redis_url, database_url])
            cleanup.enter_context(process)
            cleanup.callback(process.terminate)
        yield


@asynccontextmanager
async def _relaying(worker: Worker) -> AsyncIterator[None]:
    redis, caller = worker.redis, worker.caller

    async def on_inquiry(entry: Entry) -> None:
        inquiry = INQUIRY.validate_json(entry.fields[b"data"])
        turn = BY_TEXT[inquiry.text]
        for hop in HOPS[turn.worker]:
            await caller.ask(f"floor:{hop}", inquiry, INQUIRY)
        reply = Reply(inquiry_id=inquiry.inquiry_id, conversation_id="", text=turn.expected)
        both = redis.pipeline().xadd(REPLIES, {"data": reply.model_dump_json()})
        await both.xack(INQUIRIES, worker.service, entry.id).execute()

    worker.consume(INQUIRIES, on_inquiry, group=worker.service, capacity=512)
    yield


@asynccontextmanager
async def _echoing(worker: Worker) -> AsyncIterator[None]:
    url = worker.settings.database_url
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:

        async def echo(inquiry: Inquiry) -> Inquiry:
            if worker.service == "action":
                await connection.execute("INSERT INTO floor VALUES (%s)", [inquiry.inquiry_id])
            return inquiry

        worker.serve(f"floor:{worker.service}", INQUIRY, echo)
        yield


if __name__ == "__main__":
    name, redis_url, database_url = sys.argv[1:]
    settings = Settings(redis_url=redis_url, database_url=database_url)
    uvloop.run(run_until_signalled(name, settings, _echoing if name in HOPS else _relaying))

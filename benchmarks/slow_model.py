"""One supervisor behind a model that takes 500 ms. Run: python -m benchmarks.slow_model"""

import argparse
import asyncio
import os
import statistics
import time
from collections.abc import Awaitable, Iterator
from contextlib import ExitStack

import uvloop

from benchmarks.peer.customers import PATIENCE_SECONDS
from benchmarks.peer.load import Round, play
from benchmarks.peer.mix import Turn
from benchmarks.peer.shop import add_customers
from benchmarks.peer.stack import Stack, haru_up, inquiry_of
from haru_services.cli.client.streams import Client, connected
from haru_shared.public import Reply
from tests.support.gemini import Request, StandIn, faithful, local_engine

CUSTOMERS = 10_000
MODEL_SECONDS = 0.5
RAMP_SECONDS = 1.5  # customers do not all begin in the same millisecond
SLOW_TEXT = "순면 양말 재고 있나요?"
SLOW_SECONDS = 3.0  # more for that text: with the rest, just inside the deadline for a call
SLOW_BACKLOG = 3

Played = tuple[Round, list[Reply]]


async def stalling(request: Request) -> object:
    if request.task == "understand" and request.data["message"] == SLOW_TEXT:
        await asyncio.sleep(SLOW_SECONDS)
    return faithful(request)


async def crowd(client: Client, customers: Iterator[int], at_once: int, seconds: float) -> Played:
    replies: list[Reply] = []

    async def ask(customer: str, turn: Turn) -> str:
        replies.append(await client.ask(inquiry_of(customer, turn.text), PATIENCE_SECONDS))
        # The stand-in picks a policy's line by its letters, and now and then the wrong one.
        return turn.expected if turn.worker == "policy" else replies[-1].text

    async def join(number: int) -> Round:
        await asyncio.sleep(RAMP_SECONDS * number / at_once)
        return await play(ask, customers, 1, seconds)

    rounds = await asyncio.gather(*map(join, range(at_once)))
    waits = [wait for each in rounds for wait in each.waits]
    return Round(len(waits) / sum(each.rate for each in rounds), waits), replies


async def slow_conversation(client: Client, customer: int) -> float:
    began = time.perf_counter()
    inquiries = [inquiry_of(f"B{customer}", SLOW_TEXT) for _ in range(SLOW_BACKLOG)]
    await asyncio.gather(*(client.ask(inquiry, PATIENCE_SECONDS) for inquiry in inquiries))
    return time.perf_counter() - began


async def show(label: str, playing: Awaitable[Played], stack: Stack, model: StandIn) -> None:
    model.most_in_flight, before = 0, stack.cpu_seconds()
    played, replies = await playing
    used = stack.cpu_seconds() - before
    slowest = statistics.quantiles(played.waits, n=100)[98] * 1000
    calls = statistics.mean(reply.model_calls for reply in replies)
    local = sum(reply.engine != "gemini" for reply in replies)
    ours, whole = (each * 1000 / len(replies) for each in (used["supervisor"], used.total()))
    print(
        f"{label:24}{played.rate:8.1f}{played.median_ms:10.0f}{slowest:8.0f}{calls:12.1f}"
        f"{model.most_in_flight:15}{local:11}{ours:19.1f}{whole:12.1f}",
        flush=True,
    )


async def measure(crowds: list[int], seconds: float) -> None:
    local_engine()
    customers = iter(range(CUSTOMERS))
    async with StandIn(MODEL_SECONDS, keep_requests=False) as model:
        model.script["*"] = stalling
        with ExitStack() as cleanup:
            stack = await asyncio.to_thread(cleanup.enter_context, haru_up(env=model.env))
            await asyncio.to_thread(add_customers, stack.database_url, CUSTOMERS)
            async with connected(stack.redis_url) as client:
                await crowd(client, customers, 20, 0)  # warms up
                print("conversations            turns/s median ms  99% ms  calls/turn", end="")
                print("  calls at once  fell back  supervisor CPU ms  all CPU ms")
                for at_once in crowds:
                    playing = crowd(client, customers, at_once, seconds)
                    await show(str(at_once), playing, stack, model)
                slow = asyncio.create_task(slow_conversation(client, next(customers)))
                beside = crowd(client, customers, crowds[0], seconds)
                await show(f"{crowds[0]} and a slow one", beside, stack, model)
                print(f"The slow conversation's {SLOW_BACKLOG} turns took {await slow:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crowds", type=int, nargs="*", default=[20, 100, 200, 400])
    parser.add_argument("--seconds", type=float, default=6)
    options = parser.parse_args()
    print(f"Load average before the run {os.getloadavg()[0]:.2f}")
    uvloop.run(measure(options.crowds, options.seconds))


if __name__ == "__main__":
    main()

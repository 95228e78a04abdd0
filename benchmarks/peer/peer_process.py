"""The peer on every core. Its customers live in its own processes, so it pays for no transport."""

import asyncio
import gc
import os
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from multiprocessing import get_context
from typing import Any

import uvloop

from benchmarks.peer.load import Ask, Round, play
from benchmarks.peer.mix import Turn
from haru_shared.streams.worker import COLLECT_EVERY

SETUPS = (
    "library defaults",
    "tuned, saving each step",
    "tuned, saving each turn",
    "tuned, saving nothing",
)

CORES = os.cpu_count() or 1


class Peer:
    def __init__(self, processes: list[ProcessPoolExecutor], database_url: str) -> None:
        self._processes, self._database_url = processes, database_url

    def play(self, setup: str, customers: range, at_once: int, seconds: float) -> Round:
        busy = self._processes[:at_once]
        run = partial(_play, self._database_url, setup, at_once // len(busy), seconds)
        parts = [process.submit(run, customers[n :: len(busy)]) for n, process in enumerate(busy)]
        rounds = [part.result() for part in parts]
        waits = [wait for each in rounds for wait in each.waits]
        # The sum of the processes' rates, so that one that ends early costs the peer nothing.
        return Round(len(waits) / sum(each.rate for each in rounds), waits)


@contextmanager
def peer_on(database_url: str) -> Iterator[Peer]:
    for name in ("LANGSMITH", "LANGCHAIN"):
        os.environ[f"{name}_TRACING"] = os.environ[f"{name}_TRACING_V2"] = "false"
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ExitStack() as cleanup:
        pools = [ProcessPoolExecutor(1, get_context("spawn")) for _ in range(CORES)]
        for pool in pools:
            cleanup.enter_context(pool)
            pool.submit(_start, database_url).result()  # in turn: each sets up the same tables
        yield Peer(pools, database_url)


def _play(url: str, setup: str, at_once: int, seconds: float, who: range) -> Round:
    runner, asks = _started(url)
    return runner.run(play(asks[setup], iter(who), at_once, seconds))


def _start(url: str) -> None:
    _started(url)


@cache
def _started(url: str) -> tuple[asyncio.Runner, dict[str, Ask]]:
    runner = asyncio.Runner(loop_factory=uvloop.new_event_loop)
    asks = runner.run(_open(url))
    gc.freeze()  # both as Haru's workers do
    gc.set_threshold(COLLECT_EVERY)
    return runner, asks


async def _open(url: str) -> dict[str, Ask]:
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg import AsyncConnection
    from psycopg.rows import dict_row

    from benchmarks.peer.graph import build
    from haru_services.action.ledger import Ledger
    from haru_services.order.lookup import Lookup
    from haru_services.order.store import Store
    from haru_services.policy.library import Library
    from haru_services.policy.search.vectors import open_qdrant
    from haru_shared.db.postgres import Reader

    reader = Reader(url)
    warnings.filterwarnings("ignore", message="create_react_agent")  # the library itself uses it
    tools = (
        Lookup(Store(reader)),
        Library(reader, open_qdrant("")),
        Ledger(url, None),
    )
    # A saver runs one statement at a time whatever it is given, so a pool would add nothing.
    saver = AsyncPostgresSaver(
        await AsyncConnection.connect(
            url, autocommit=True, prepare_threshold=0, row_factory=dict_row
        )
    )
    await saver.setup()
    plain, tuned = build(*tools, tuned=False), build(*tools, tuned=True)
    asks = (
        partial(_ask, plain.compile(checkpointer=saver), "async"),
        partial(_ask, tuned.compile(checkpointer=saver), "async"),
        partial(_ask, tuned.compile(checkpointer=saver), "exit"),
        partial(_ask, tuned.compile(), None),
    )
    return dict(zip(SETUPS, asks, strict=True))


async def _ask(graph: Any, durability: str | None, customer: str, turn: Turn) -> str:
    state = await graph.ainvoke(
        {"messages": [("user", turn.text)]},
        {"configurable": {"thread_id": customer}},
        durability=durability,
    )
    return state["messages"][-1].text

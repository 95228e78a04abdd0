"""A scratch shop with both stand-ins, and connectors that run as processes of their own."""

import asyncio
import json
import multiprocessing
import os
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx2
import psycopg
from pydantic import BaseModel, TypeAdapter

from haru_services.cli.main import main
from haru_services.connector.core.ledger import Ledger
from haru_services.connector.core.platform import Platform
from haru_services.connector.core.schedule import Schedule
from haru_services.connector.jobs import boards
from haru_services.connector.platforms.naver.store import Naver
from haru_shared.messages.connector import Connect, Consented
from haru_shared.streams.calls import Caller
from haru_shared.streams.connection import cancel, connect
from haru_shared.streams.names import CONNECTOR_REQUESTS
from haru_shared.vault import seal
from tests.support.harness import running_haru
from tests.support.platforms import cafe24, naver
from tests.support.platforms.stand_in import now
from tests.support.servers import Databases, run_postgres, run_redis

# The product has no such hooks: they are wrapped round it.
SEAMS = {
    "before a job is prompted": ("before", [(Schedule, "prompt")]),
    "after a job is taken": ("after", [(Schedule, "take")]),
    "before a call is noted": ("before", [(Schedule, "save")]),
    "before a call": ("before", [(Platform, "send"), (Naver, "send")]),
    "after a call": ("after", [(Platform, "send"), (Naver, "send")]),
    "before the ledger is told": ("before", [(Ledger, "tell")]),
    "after the ledger is told": ("after", [(Ledger, "tell")]),
    "before a job ends": ("before", [(Schedule, "finish")]),
    "before a post moves on": ("before", [(boards, "_move")]),
}
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "haru_services.connector.service"])


def _run_connector(variables: dict[str, str], seam: str | None, passes: int) -> None:
    os.environ.update(variables)
    when, places = SEAMS[seam] if seam else ("", [])

    def wrap(function: Any) -> Any:
        async def wrapped(*arguments: Any, **options: Any) -> Any:
            nonlocal passes
            if when == "before" and (passes := passes - 1) < 0:
                os.kill(os.getpid(), signal.SIGKILL)
            result = await function(*arguments, **options)
            if when == "after" and (passes := passes - 1) < 0:
                os.kill(os.getpid(), signal.SIGKILL)
            return result

        return wrapped

    for owner, name in places:
        setattr(owner, name, wrap(getattr(owner, name)))
    main(["worker", "connector"])


@dataclass
class Rig:
    cafe24: cafe24.Cafe24
    naver: naver.Naver
    caller: Caller
    database: psycopg.Connection[Any]
    processes: list[Any] = field(default_factory=list)

    def start_connector(self, seam: str | None = None, passes: int = 0) -> Any:
        """With a seam, it kills itself there after passing it so many times."""
        ours = {name: value for name, value in os.environ.items() if name.startswith("HARU_")}
        process = _FORKS.Process(target=_run_connector, args=(ours, seam, passes), daemon=True)
        process.start()
        self.processes.append(process)
        return process

    def kill_connectors(self) -> None:
        for process in self.processes:
            process.kill()
            process.join()
        self.processes.clear()

    def value(self, query: str) -> Any:
        row = self.database.execute(query).fetchone()
        return row and row[0]

    async def ask(self, stream: str, request: BaseModel) -> dict[str, Any]:
        return await self.caller.ask(stream, request, TypeAdapter(dict[str, Any]))

    async def connect(self, name: str) -> None:
        fields = seal(json.dumps({"cafe24": cafe24, "naver": naver}[name].FIELDS))
        begin = Connect(actor="o", platform=name, sealed_fields=fields, redirect_uri="/back")
        handled = await self.ask(CONNECTOR_REQUESTS, begin)
        if url := handled["consent_url"]:
            async with httpx2.AsyncClient(trust_env=False, timeout=60) as browser:
                back = httpx2.URL((await browser.get(url)).headers["location"]).params
            consent = Consented(actor="o", state=back["state"], sealed_code=seal(back["code"]))
            handled = await self.ask(CONNECTOR_REQUESTS, consent)
        assert not handled["problem"], handled


@asynccontextmanager
async def running_rig(services: list[str], **settings: object) -> AsyncIterator[Rig]:
    for name in [name for name in os.environ if name.startswith(("HARU_", "GEMINI_", "GOOGLE_"))]:
        if name != "HARU_PROGRAMS_DIR":  # never the operator's own servers or key
            del os.environ[name]
    async with AsyncExitStack() as cleanup:
        redis_url = cleanup.enter_context(run_redis())
        database_url = Databases(cleanup.enter_context(run_postgres())).holding(None)
        mall = await cleanup.enter_async_context(cafe24.Cafe24())
        store = await cleanup.enter_async_context(naver.Naver())
        settings |= {"cafe24_url": mall.url, "naver_url": store.url, "today": now().date()}
        settings |= {"secret_key": "k" * 32, "log_level": "warning"}
        await cleanup.enter_async_context(
            running_haru(redis_url, database_url, services=services, **settings)
        )
        caller = Caller(await cleanup.enter_async_context(connect(redis_url)), redis_url, "rig")
        cleanup.push_async_callback(cancel, asyncio.create_task(caller.listen()))
        database = cleanup.enter_context(psycopg.connect(database_url, autocommit=True))
        rig = Rig(mall, store, caller, database)
        cleanup.callback(rig.kill_connectors)
        yield rig

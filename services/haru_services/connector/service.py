"""The connector: Haru's hands in the shop's platforms."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import httpx2
from pydantic import TypeAdapter

from haru_services.connector import requests, runner
from haru_services.connector.accounts import Accounts
from haru_services.connector.context import Connector
from haru_services.connector.core.ledger import Ledger
from haru_services.connector.core.schedule import Schedule
from haru_services.connector.core.settings import ConnectorSettings
from haru_shared.db import postgres
from haru_shared.messages.connector import ConnectorRequest
from haru_shared.streams.current_shop import CurrentShop
from haru_shared.streams.names import CONNECTOR_REQUESTS
from haru_shared.streams.worker import Worker

COMPARE_SECONDS = 30.0


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    async with AsyncExitStack() as cleanup:
        settings, redis = ConnectorSettings(), worker.redis
        engine = postgres.connect(worker.settings.database_url)
        cleanup.push_async_callback(engine.dispose)
        worker.depend_on("postgres", partial(postgres.problem_of, engine, writing=True))
        http = await cleanup.enter_async_context(httpx2.AsyncClient(trust_env=False, timeout=None))
        connector = Connector(
            settings,
            redis,
            engine,
            await CurrentShop.wait_for(redis),
            Ledger(worker.caller),
            Accounts(engine, redis, http, settings),
            Schedule(engine, settings.platform_timeout_seconds),
        )
        handle = partial(requests.handle, connector)
        adapter: TypeAdapter[ConnectorRequest] = TypeAdapter(ConnectorRequest)
        worker.serve(CONNECTOR_REQUESTS, adapter, handle, is_outage=postgres.is_outage, capacity=16)
        worker.keep_running(partial(runner.keep_following, connector))
        worker.keep_running(partial(runner.keep_working, connector))
        worker.keep_running(connector.shop.keep_current)
        worker.keep_running(partial(_keep_announced, connector))
        yield


async def _keep_announced(connector: Connector) -> None:
    """A worker may have died between storing an account and saying so."""
    while True:
        try:
            if await connector.accounts.names() != connector.shop.value.platforms:
                await requests.announce(connector, "connector")
        except Exception as error:
            if not postgres.is_outage(error):
                raise
        await asyncio.sleep(COMPARE_SECONDS)

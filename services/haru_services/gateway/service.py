"""The gateway: Haru over HTTP, for the shop's staff and for its channels."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI

from haru_services.gateway import channels, health, listening, nudges
from haru_services.gateway.address import URL_KEY, HttpSettings
from haru_services.gateway.console import app as console
from haru_services.gateway.context import Gateway
from haru_services.gateway.records import copying, retention
from haru_shared.db import postgres
from haru_shared.streams.current_shop import CurrentShop
from haru_shared.streams.worker import Worker


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    async with AsyncExitStack() as cleanup:
        redis, http = worker.redis, HttpSettings()
        listener = cleanup.enter_context(await listening.listen(redis, http))
        url = listening.url_of(listener)
        engine = postgres.connect(worker.settings.database_url)
        cleanup.push_async_callback(engine.dispose)
        gateway = Gateway(worker, engine, worker.caller, await CurrentShop.wait_for(redis))

        # The docs pages are off: they load their scripts from a CDN.
        app = FastAPI(title="Haru", version=version("haru"), docs_url=None, redoc_url=None)
        app.include_router(health.routes(gateway))
        app.include_router(nudges.routes(gateway))
        await cleanup.enter_async_context(channels.install(app, gateway))
        await console.install(app, gateway, http.public_url.rstrip("/") or url)
        copying.register(gateway)

        worker.depend_on("postgres", partial(postgres.problem_of, engine, writing=True))
        days = retention.RecordSettings().transcript_days
        worker.keep_running(partial(retention.keep_pruning, engine, days))
        worker.keep_running(gateway.shop.keep_current)
        worker.keep_running(partial(listening.serve, app, listener))
        worker.keep_running(partial(listening.keep_announcing, redis, url))
        await redis.set(URL_KEY, url)
        yield

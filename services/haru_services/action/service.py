"""The action worker: the only service that writes the ledger."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from pydantic import BaseModel, PositiveInt, TypeAdapter
from redis.asyncio import Redis

from haru_services.action import platform_service, staff_service
from haru_services.action.imports import service as import_service
from haru_services.action.knowledge import service as knowledge_service
from haru_services.action.knowledge.sharing import SharedKnowledge
from haru_services.action.ledger import Ledger
from haru_services.action.shopkeeping import service as shopkeeping_service
from haru_services.action.store import outbox
from haru_services.action.store.holds import Holds
from haru_services.action.store.numbers import Numbers
from haru_services.action.store.outages import every, unless_outage
from haru_shared.db import postgres
from haru_shared.messages.actions import ActionRequest, Execute, History, Quote, ReportFault
from haru_shared.messages.shop import SHOP_KEY
from haru_shared.settings import EnvSettings
from haru_shared.streams.names import ACTION_REQUESTS
from haru_shared.streams.worker import Worker

log = logging.getLogger(__name__)

SHARE_SECONDS = 0.5
NUMBERS_SECONDS = 2.0
PRUNE_SECONDS = 3600.0


class ActionSettings(EnvSettings):
    outbox_days: PositiveInt = 7  # how long a relayed event stays in the outbox


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    settings, redis = worker.settings, worker.redis
    ledger = Ledger(settings.database_url, settings.today, redis)
    engine, knowledge = ledger.engine, SharedKnowledge(ledger.reader, redis)
    share = partial(_share_settings, ledger, knowledge, Holds(engine, redis), redis)
    prune = partial(outbox.prune, engine, timedelta(days=ActionSettings().outbox_days))

    on_action = partial(_on_action_request, ledger)
    worker.serve(
        ACTION_REQUESTS, TypeAdapter(ActionRequest), on_action, is_outage=postgres.is_outage
    )
    staff_service.register(worker, ledger, engine)
    import_service.register(worker, engine)
    knowledge_service.register(worker, knowledge)
    platform_service.register(worker, ledger, engine)
    shopkeeping_service.register(worker)
    worker.keep_running(partial(outbox.keep_relaying, engine, redis, ledger.transactions.committed))
    worker.keep_running(partial(every, SHARE_SECONDS, share))
    worker.keep_running(partial(every, PRUNE_SECONDS, prune))
    worker.keep_running(partial(every, NUMBERS_SECONDS, Numbers(engine, redis).compare))
    worker.depend_on("postgres", partial(postgres.problem_of, engine, writing=True))
    try:
        await _wait_for_shop(share)
        yield
    finally:
        await ledger.aclose()


async def _wait_for_shop(share: Callable[[], Awaitable[bool]]) -> None:
    told = False
    while not (shared := await unless_outage(share)):
        if shared is False and not told:
            log.warning("The store holds no shop yet; waiting for `haru setup`")
            told = True
        await asyncio.sleep(SHARE_SECONDS)


async def _on_action_request(ledger: Ledger, request: ActionRequest) -> BaseModel:
    match request:
        case Execute():
            return await ledger.execute(request)
        case Quote():
            return await ledger.quote(request)
        case ReportFault():
            return await ledger.report_fault(request)
        case History():
            return await ledger.history(request)


async def _share_settings(
    ledger: Ledger, knowledge: SharedKnowledge, holds: Holds, redis: Redis
) -> bool:
    """Compared with Redis each time, which may have lost them. False while there is no shop."""
    if (shop := await ledger.shop()) is None:
        return False
    published = await redis.get(SHOP_KEY)
    # These first, since a supervisor takes turns as soon as Redis has the settings.
    await knowledge.share()
    await holds.restore()
    if published != (wanted := shop.model_dump_json().encode()):
        await redis.set(SHOP_KEY, wanted)
    return True

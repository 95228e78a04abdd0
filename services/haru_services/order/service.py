"""The order worker: reads orders, products, stock and tiers, and can write nothing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import TypeAdapter

from haru_services.order.lookup import Lookup
from haru_services.order.store import Store
from haru_shared.db import postgres
from haru_shared.messages.orders import OrderRequest
from haru_shared.streams.names import ORDER_REQUESTS
from haru_shared.streams.worker import Worker


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    reader = postgres.Reader(worker.settings.database_url)
    lookup = Lookup(Store(reader), worker.settings.today)
    worker.serve(
        ORDER_REQUESTS,
        TypeAdapter(OrderRequest),
        lookup.report,
        is_outage=postgres.is_outage,
    )
    worker.depend_on("postgres", reader.problem)
    try:
        yield
    finally:
        await reader.aclose()

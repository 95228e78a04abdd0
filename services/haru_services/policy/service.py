"""The policy worker: finds the articles that apply to a question."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from pydantic import TypeAdapter
from qdrant_client import AsyncQdrantClient
from qdrant_client.http.exceptions import ApiException

from haru_services.policy.library import Library
from haru_services.policy.search.embeddings import Embeddings
from haru_services.policy.search.fusion import Fusion
from haru_services.policy.search.vectors import is_qdrant_outage, open_qdrant
from haru_shared.db import postgres
from haru_shared.gemini.settings import GeminiSettings
from haru_shared.messages.policies import PolicyRequest
from haru_shared.outages import Outage, cause_of
from haru_shared.streams.names import POLICY_REQUESTS
from haru_shared.streams.worker import Worker

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    reader = postgres.Reader(worker.settings.database_url, connections=1)
    qdrant = open_qdrant(worker.settings.qdrant_url)
    gemini = GeminiSettings()
    fusion = Fusion(qdrant, Embeddings(gemini, worker.redis), gemini) if gemini.api_key else None
    library = Library(reader, qdrant, fusion)
    try:
        await _prepare(library)
        request = TypeAdapter(PolicyRequest)
        capacity = 512 if fusion else 64  # a question may wait a second for its embedding
        worker.serve(
            POLICY_REQUESTS,
            request,
            library.answer,
            is_outage=_is_outage,
            capacity=capacity,
        )
        worker.keep_running(partial(_keep_preparing, library))
        worker.depend_on("postgres", reader.problem)
        worker.depend_on("index", partial(_index_problem, library, qdrant))
        yield
    finally:
        if fusion:
            await fusion.aclose()
        await qdrant.close()
        await reader.aclose()


async def _prepare(library: Library) -> None:
    try:
        await library.current()
    except Exception as error:
        if not _is_outage(error):
            raise
        log.warning("The index will be built when its servers answer (%s)", cause_of(error))


async def _keep_preparing(library: Library) -> None:
    while True:
        await asyncio.sleep(RETRY_SECONDS)
        if not library.is_built:
            await _prepare(library)


async def _index_problem(library: Library, qdrant: AsyncQdrantClient) -> str:
    try:
        await qdrant.get_collections()
    except ApiException:
        return str(Outage.QDRANT_SILENT)
    return "" if library.is_built else "The policy index is not built yet."


def _is_outage(error: BaseException) -> bool:
    return postgres.is_outage(error) or is_qdrant_outage(error)

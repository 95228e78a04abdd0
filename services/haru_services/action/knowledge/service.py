"""Serving staff's edits. They have a stream of their own, so that none waits behind an import."""

import asyncio

from pydantic import TypeAdapter

from haru_services.action.knowledge.edits import carry_out
from haru_services.action.knowledge.sharing import SharedKnowledge
from haru_shared.db import postgres
from haru_shared.messages.teaching import Edited, KnowledgeRequest
from haru_shared.streams.names import KNOWLEDGE_REQUESTS
from haru_shared.streams.worker import Worker


def register(worker: Worker, shared: SharedKnowledge) -> None:
    engine = postgres.connect_blocking(worker.settings.database_url)

    async def on_request(request: KnowledgeRequest) -> Edited:
        edited = await asyncio.to_thread(carry_out, engine, request)
        await shared.share()  # staff may try the question as soon as they see it saved
        return edited

    requests: TypeAdapter[KnowledgeRequest] = TypeAdapter(KnowledgeRequest)
    worker.serve(KNOWLEDGE_REQUESTS, requests, on_request, is_outage=postgres.is_outage, capacity=1)

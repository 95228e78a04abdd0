"""Keeps the index in step with the documents and taught answers in Postgres."""

import sqlalchemy as sa
from qdrant_client import AsyncQdrantClient

from haru_services.policy.evidence import Taught
from haru_services.policy.search.fusion import Fusion
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.survey import fits_whole, survey
from haru_shared.db.batches import Batches
from haru_shared.db.postgres import Reader
from haru_shared.db.tables import policy_documents, shop, taught_answers
from haru_shared.documents.document import Document
from haru_shared.messages.policies import PolicyReport, PolicyRequest

_VERSION = sa.select(shop.c.policy_version)
_DOCUMENTS = sa.select(policy_documents.c.title, policy_documents.c.body)
_TAUGHT = sa.select(
    taught_answers.c.questions, taught_answers.c.answer, taught_answers.c.product_id
).order_by(taught_answers.c.id)


class Library:
    def __init__(
        self, reader: Reader, qdrant: AsyncQdrantClient, fusion: Fusion | None = None
    ) -> None:
        self._reader, self._qdrant, self._fusion = reader, qdrant, fusion
        self._index: PolicyIndex | None = None
        self._version: object = None
        self._checks = Batches(self._check_for)

    @property
    def is_built(self) -> bool:
        return self._index is not None

    async def answer(self, request: PolicyRequest) -> PolicyReport:
        index = await self.current()
        if not request.room:
            return await index.answer(request)
        fused: list[int] = []
        if self._fusion and not fits_whole(index, request):
            fused = await self._fusion.search(index, request)
            if index is not self._index:  # the documents changed while it waited
                index, fused = await self.current(), []
        return await survey(index, request, fused)

    async def current(self) -> PolicyIndex:
        """Requests that arrive together share a check, but never one that began before them."""
        index = await self._checks.ask(None)
        if self._fusion:
            self._fusion.follow(index)
        return index

    async def _check_for(self, requests: list[None]) -> list[PolicyIndex]:
        version = await self._reader.rows(_VERSION)
        if self._index is None or version != self._version:
            # Read after the version, so they are at least as new as it.
            rows = await self._reader.rows(_DOCUMENTS)
            documents = [Document(title, body) for title, body in rows]
            rows = await self._reader.rows(_TAUGHT)
            taught = [Taught(tuple(questions), *rest) for questions, *rest in rows]
            old, new = self._index, await PolicyIndex.build(self._qdrant, documents, taught)
            self._index, self._version = new, version
            if old is not None and old.vectors.collection != new.vectors.collection:
                await old.vectors.drop()
        return [self._index] * len(requests)

"""Keeps the index in step with the documents in Postgres."""

import asyncio

import sqlalchemy as sa
from qdrant_client import AsyncQdrantClient
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.policy.fusion import Fusion
from haru_services.policy.index import PolicyIndex
from haru_shared.database import row
from haru_shared.documents.document import Document
from haru_shared.policies import PolicyReport, PolicyRequest
from haru_shared.tables import policy_documents

_VERSION = "SELECT (SELECT policy_version FROM shop)"
_DOCUMENTS = sa.select(policy_documents.c.title, policy_documents.c.body)


class Library:
    def __init__(
        self, database: AsyncEngine, qdrant: AsyncQdrantClient, fusion: Fusion | None = None
    ) -> None:
        self._database, self._qdrant, self._fusion = database, qdrant, fusion
        self._index: PolicyIndex | None = None
        self._version: int | None = None
        self._checking = asyncio.Lock()
        self._next_check: asyncio.Task[PolicyIndex] | None = None

    async def answer(self, request: PolicyRequest) -> PolicyReport:
        index = await self.current()
        fused = await self._fusion.search(index, request) if self._fusion else []
        if self._fusion and index is not self._index:  # the documents changed while it waited
            index, fused = await self.current(), []
        return await index.answer(request, fused)

    async def current(self) -> PolicyIndex:
        """Requests that arrive together share a check, but never one that began before them."""
        if self._next_check is None:
            self._next_check = asyncio.create_task(self._check())
        index = await asyncio.shield(self._next_check)
        if self._fusion:
            self._fusion.follow(index)
        return index

    async def _check(self) -> PolicyIndex:
        async with self._checking:
            self._next_check = None
            async with self._database.connect() as connection:
                [version] = await row(connection, _VERSION, {})
                if self._index is not None and version == self._version:
                    return self._index
                # Read after the version, so they are at least as new as it.
                documents = [Document(*each) for each in await connection.execute(_DOCUMENTS)]
            old, new = self._index, await PolicyIndex.build(self._qdrant, documents)
            self._index, self._version = new, version
            if old is not None and old.vectors.collection != new.vectors.collection:
                await old.vectors.drop()
            return new

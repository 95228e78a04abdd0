"""Search by embedding and by terms, fused in Qdrant. While it cannot be had, terms alone serve."""

import asyncio
import hashlib
import logging
import time
from contextlib import suppress

from qdrant_client import AsyncQdrantClient, models

from haru_services.policy.search.embeddings import BATCH, Embeddings
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import CANDIDATES, VECTOR
from haru_shared.gemini.failures import Outage
from haru_shared.gemini.prefixes import as_document
from haru_shared.gemini.settings import GeminiSettings
from haru_shared.messages.policies import Excerpt, PolicyRequest

log = logging.getLogger(__name__)

DENSE = "meaning"
NEAREST = 30  # some may have been taught for other products


class Fusion:
    """Keeps a collection with both vectors beside the sparse one, built in the background."""

    def __init__(
        self, qdrant: AsyncQdrantClient, embeddings: Embeddings, settings: GeminiSettings
    ) -> None:
        self._qdrant, self._embeddings, self._settings = qdrant, embeddings, settings
        self._wanted: PolicyIndex | None = None
        self._ready: PolicyIndex | None = None
        self._collection = ""
        self._building: asyncio.Task[None] | None = None
        self._retry_at = 0.0

    async def aclose(self) -> None:
        if self._building:
            self._building.cancel()
            await asyncio.wait([self._building])
        await self._embeddings.aclose()

    def follow(self, index: PolicyIndex) -> None:
        if self._ready is index or not index.corpus.wholes:
            return
        if self._building and not self._building.done():
            return
        if self._wanted is not index or time.monotonic() >= self._retry_at:
            self._wanted, self._building = index, asyncio.create_task(self._build(index))

    async def search(self, index: PolicyIndex, request: PolicyRequest) -> list[int]:
        """Positions in the corpus, best first. Empty when embeddings cannot be used just now."""
        if self._ready is not index or not request.question.strip():
            return []
        collection = self._collection
        wanted = index.corpus.weighted(index.read(request).terms)
        try:
            vector = await self._embeddings.of_question(request.question)
            ways = [models.Prefetch(query=vector, using=DENSE, limit=NEAREST)]
            if terms := index.vectors.query_for(wanted):
                ways.append(models.Prefetch(query=terms, using=VECTOR, limit=CANDIDATES))
            found = await self._qdrant.query_points(
                collection,
                models.FusionQuery(fusion=models.Fusion.RRF),
                prefetch=ways,
                limit=NEAREST,
                with_payload=False,
            )
        except Outage:
            return []
        except Exception as error:  # the collection is lost, or its server is away
            if self._ready is index:
                self._ready = None
                self._give_up(type(error).__name__)
            return []
        return [int(point.id) for point in found.points]

    async def _build(self, index: PolicyIndex) -> None:
        texts = [_document(whole.excerpt) for whole in index.corpus.wholes]
        content = "\0".join([self._settings.embedding_model, *texts]).encode()
        collection = f"{index.vectors.collection}-{hashlib.sha256(content).hexdigest()[:16]}"
        try:
            await self._store(collection, index, await self._embeddings.of_articles(texts))
        except Exception as error:
            self._give_up(str(error) if isinstance(error, Outage) else type(error).__name__)
            return
        old, self._collection, self._ready = self._collection, collection, index
        if old not in ("", collection):
            with suppress(Exception):
                await self._qdrant.delete_collection(old)

    async def _store(self, collection: str, index: PolicyIndex, dense: list[list[float]]) -> None:
        if not await self._qdrant.collection_exists(collection):
            size = models.VectorParams(size=len(dense[0]), distance=models.Distance.COSINE)
            await self._qdrant.create_collection(
                collection,
                vectors_config={DENSE: size},
                sparse_vectors_config={VECTOR: models.SparseVectorParams()},
            )
        # A taught answer has no sparse vector: the corpus finds it by its terms.
        sparse = {p.id: p.vector for p in index.vectors.points if isinstance(p.vector, dict)}
        points = [
            models.PointStruct(id=at, vector={**sparse.get(at, {}), DENSE: vector})
            for at, vector in enumerate(dense)
        ]
        for start in range(0, len(points), BATCH):
            await self._qdrant.upsert(collection, points[start : start + BATCH])
            await asyncio.sleep(0)  # local mode never yields by itself

    def _give_up(self, cause: str) -> None:
        self._retry_at = time.monotonic() + self._settings.breaker_seconds
        log.warning("Searching by terms alone until embeddings can be had (%s)", cause)


def _document(whole: Excerpt) -> str:
    title = f"{whole.citation.document} {whole.title}" if whole.citation else whole.title
    return as_document(title, whole.text)

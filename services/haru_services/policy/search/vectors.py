"""The articles as sparse vectors in Qdrant, which finds those worth a close reading."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress

from qdrant_client import AsyncQdrantClient, models
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from haru_services.policy.search.corpus import Corpus, Entry

VECTOR = "terms"
CANDIDATES = 6
QUERY_TERMS = 16  # local mode walks every point for each term, so only the strongest are sent
BATCH = 256


def open_qdrant(url: str) -> AsyncQdrantClient:
    if url:
        return AsyncQdrantClient(url=url, timeout=5, check_compatibility=False)
    return AsyncQdrantClient(":memory:")


def is_qdrant_outage(error: BaseException) -> bool:
    if isinstance(error, UnexpectedResponse):
        return error.status_code is None or error.status_code == 429 or error.status_code >= 500
    return isinstance(error, ResponseHandlingException)


class Vectors:
    """One collection, named by a digest of its points.

    So it changes with the documents and with the analyser alike, and workers that build it at
    the same time write the same points under the same ids.
    """

    def __init__(self, client: AsyncQdrantClient, corpus: Corpus) -> None:
        self._client = client
        terms = {term for entry in corpus.entries for p in entry.passages for term in p.terms}
        self._ids = {term: number for number, term in enumerate(sorted(terms))}
        self.points = [self._point(number, entry) for number, entry in enumerate(corpus.entries)]
        content = json.dumps([list(self._ids), [point.model_dump() for point in self.points]])
        self.collection = f"haru-policies-{hashlib.sha256(content.encode()).hexdigest()[:16]}"

    async def build(self) -> None:
        if not await self._client.collection_exists(self.collection):
            try:
                await self._client.create_collection(
                    self.collection, sparse_vectors_config={VECTOR: models.SparseVectorParams()}
                )
            except UnexpectedResponse:
                if not await self._client.collection_exists(self.collection):
                    raise
        # Always written in full: whoever made the collection may not have finished.
        for start in range(0, len(self.points), BATCH):
            await self._client.upsert(self.collection, self.points[start : start + BATCH])

    async def drop(self) -> None:
        with suppress(UnexpectedResponse, ResponseHandlingException):
            await self._client.delete_collection(self.collection)

    def query_for(self, terms: Mapping[str, float]) -> models.SparseVector | None:
        weights = {self._ids[term]: terms[term] for term in sorted(terms) if term in self._ids}
        strongest = sorted(sorted(weights, key=weights.__getitem__, reverse=True)[:QUERY_TERMS])
        if not strongest:
            return None
        return models.SparseVector(indices=strongest, values=[weights[n] for n in strongest])

    async def search(self, terms: Mapping[str, float]) -> list[int]:
        """Positions in the corpus, best first."""
        if (query := self.query_for(terms)) is None:
            return []
        try:
            return await self._query(query)
        except UnexpectedResponse as error:
            if error.status_code != 404:
                raise
        await self.build()  # the server lost its data, or a worker on a newer version dropped it
        return await self._query(query)

    async def _query(self, query: models.SparseVector) -> list[int]:
        found = await self._client.query_points(
            self.collection, query, using=VECTOR, limit=CANDIDATES, with_payload=False
        )
        return [int(point.id) for point in found.points]

    def _point(self, number: int, entry: Entry) -> models.PointStruct:
        # A long article mentions much in passing, so each of its terms says less.
        body = frozenset[str]().union(*(passage.terms for passage in entry.passages))
        weights = dict.fromkeys(body, 0.5 + 0.5 / (1 + len(body) / 200))
        weights |= dict.fromkeys(entry.passages[0].heading.terms, 1.25)
        terms = sorted(weights)
        vector = models.SparseVector(
            indices=[self._ids[term] for term in terms], values=[weights[term] for term in terms]
        )
        payload = entry.article.citation.model_dump() | {"version": entry.version}
        return models.PointStruct(id=number, vector={VECTOR: vector}, payload=payload)

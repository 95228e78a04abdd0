"""Gemini's embeddings. Those of articles are kept in Redis, so that each is bought once."""

import asyncio
import hashlib
import importlib
from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from redis.asyncio import Redis

from haru_shared.gemini.failures import Outage
from haru_shared.gemini.prefixes import as_question
from haru_shared.gemini.settings import GeminiSettings
from haru_shared.korean.masking import redact

if TYPE_CHECKING:
    from haru_shared.gemini.client import Gemini

BATCH = 64
BATCH_SECONDS = 30
MOST_CHARACTERS = 4000
KEPT_SECONDS = 180 * 24 * 3600  # from the last time that a worker read it


class Embeddings:
    def __init__(self, settings: GeminiSettings, redis: Redis) -> None:
        self._settings, self._redis = settings, redis
        self._gemini: Gemini | None = None

    async def aclose(self) -> None:
        if self._gemini:
            await self._gemini.aclose()

    async def of_question(self, question: str) -> list[float]:
        """Never stored: it is made of a customer's words."""
        text = as_question(_sendable(question))
        return (await self._buy([text], self._settings.embedding_seconds))[0]

    async def of_articles(self, texts: Sequence[str]) -> list[list[float]]:
        await self._client()  # so that no question waits for the import
        vectors: list[list[float]] = []
        for start in range(0, len(texts), BATCH):
            vectors += await self._batch([_sendable(t) for t in texts[start : start + BATCH]])
        return vectors

    async def _batch(self, texts: list[str]) -> list[list[float]]:
        kept: list[Any] = await asyncio.gather(
            *(self._redis.getex(self._key(t), ex=KEPT_SECONDS) for t in texts)
        )
        packed = dict(zip(texts, kept, strict=True))
        if missing := [text for text, value in packed.items() if value is None]:
            for text, vector in zip(missing, await self._buy(missing, BATCH_SECONDS), strict=True):
                packed[text] = array("f", vector).tobytes()
            await asyncio.gather(
                *(self._redis.set(self._key(t), packed[t], ex=KEPT_SECONDS) for t in missing)
            )
        return [array("f", packed[text]).tolist() for text in texts]

    async def _buy(self, texts: list[str], seconds: float) -> list[list[float]]:
        gemini = await self._client()
        if not gemini.breaker.admits():
            raise Outage("the breaker is open")
        return await gemini.embed(texts, seconds)

    async def _client(self) -> "Gemini":
        if self._gemini is None:
            # In a thread: the import takes seconds, and questions are being answered meanwhile.
            client = await asyncio.to_thread(importlib.import_module, "haru_shared.gemini.client")
            self._gemini = self._gemini or client.Gemini(self._settings)
        return self._gemini

    def _key(self, text: str) -> str:
        digest = hashlib.sha256(text.encode()).hexdigest()[:32]
        return f"haru:embedding:{self._settings.embedding_model}:{digest}"


def _sendable(text: str) -> str:
    return redact(text)[:MOST_CHARACTERS]

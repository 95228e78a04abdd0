"""Keeping in Redis what the supervisor must know of taught answers and notices."""

import asyncio
import hashlib
from collections.abc import Iterable

import sqlalchemy as sa
from redis.asyncio import Redis

from haru_shared.db.postgres import Reader
from haru_shared.db.tables import shop, shop_notices, taught_answers
from haru_shared.messages.knowledge import KNOWLEDGE_KEY, Knowledge, Notice, digest_of

_VERSION = sa.select(shop.c.policy_version)
_QUESTIONS = sa.select(sa.func.unnest(taught_answers.c.questions)).order_by(taught_answers.c.id)
_NOTICES = shop_notices.select().order_by(shop_notices.c.id)


class SharedKnowledge:
    """Read again only when `policy_version` has moved, and sent only when Redis lacks it."""

    def __init__(self, reader: Reader, redis: Redis) -> None:
        self._reader, self._redis = reader, redis
        self._version: int | None = None
        self._stamp = self._data = b""

    async def share(self) -> None:
        [[version]] = await self._reader.rows(_VERSION)
        if version != self._version:
            questions = [question for [question] in await self._reader.rows(_QUESTIONS)]
            posted = [Notice(**row._asdict()) for row in await self._reader.rows(_NOTICES)]
            self._stamp, self._data = await asyncio.to_thread(_packed, questions, posted)
            self._version = version
        if await self._redis.hget(KNOWLEDGE_KEY, "stamp") != self._stamp:
            await self._redis.hset(
                KNOWLEDGE_KEY, mapping={"stamp": self._stamp, "data": self._data}
            )


def _packed(questions: Iterable[str], posted: list[Notice]) -> tuple[bytes, bytes]:
    """The stamp is of the content: another store may have reached the same version."""
    digests = sorted(map(digest_of, questions))
    knowledge = Knowledge(questions=frozenset(digests), notices=tuple(posted))
    stamp = hashlib.sha256(repr((digests, posted)).encode()).hexdigest()
    return stamp.encode(), knowledge.model_dump_json().encode()

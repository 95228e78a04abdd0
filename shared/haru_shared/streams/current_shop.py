"""The shop's settings as the action worker last published them, for services with no database."""

import asyncio

from redis.asyncio import Redis

from haru_shared.messages.knowledge import KNOWLEDGE_KEY, Knowledge
from haru_shared.messages.shop import SHOP_KEY, Shop

REFRESH_SECONDS = 0.5


class CurrentShop:
    def __init__(self, redis: Redis, published: bytes | str) -> None:
        self._redis, self._published = redis, published
        self.value = Shop.model_validate_json(published)

    @classmethod
    async def wait_for(cls, redis: Redis) -> "CurrentShop":
        while (published := await redis.get(SHOP_KEY)) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return cls(redis, published)

    async def keep_current(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            published = await self._redis.get(SHOP_KEY)
            if published is not None and published != self._published:
                self._published, self.value = published, Shop.model_validate_json(published)


class CurrentKnowledge:
    """Only its stamp is polled, since a shop may have taught thousands of questions."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._stamp: object = None
        self.value = Knowledge()

    async def refresh(self) -> None:
        if await self._redis.hget(KNOWLEDGE_KEY, "stamp") != self._stamp:
            stamp, data = await self._redis.hmget(KNOWLEDGE_KEY, ["stamp", "data"])
            if data is not None:
                self._stamp, self.value = stamp, Knowledge.model_validate_json(data)

    async def keep_current(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            await self.refresh()

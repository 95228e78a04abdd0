"""The shop's settings as the action worker last published them, for services with no database."""

import asyncio

from haru_shared.messages.shop import SHOP_KEY, Shop
from haru_shared.streams.bus import Bus

REFRESH_SECONDS = 0.5


class CurrentShop:
    def __init__(self, bus: Bus, published: bytes) -> None:
        self._bus, self._published = bus, published
        self.value = Shop.model_validate_json(published)

    @classmethod
    async def wait_for(cls, bus: Bus) -> "CurrentShop":
        while (published := await bus.call("GET", SHOP_KEY)) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return cls(bus, published)

    async def keep_current(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            published = await self._bus.call("GET", SHOP_KEY)
            if published not in (None, self._published):
                self._published, self.value = published, Shop.model_validate_json(published)

"""The shop's settings in force: shop.toml's, under what staff chose."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_shared.db.postgres import Reader
from haru_shared.db.tables import shop
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Controls

_VERSION = sa.select(shop.c.settings_version)
_SETTINGS = _VERSION.add_columns(shop.c.settings, shop.c.overrides)


class ShopSettings:
    """Read again only when `settings_version` has moved."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._cached: tuple[int, Shop] | None = None

    async def at(self, version: int, connection: AsyncConnection | None = None) -> Shop:
        """Inside a transaction, give its connection: a pooler may have no second one to lend."""
        if self._cached is None or self._cached[0] != version:
            if connection:
                newest, settings, overrides = (await connection.execute(_SETTINGS)).one()
            else:
                [[newest, settings, overrides]] = await self._reader.rows(_SETTINGS)
            controls = Controls.model_validate(overrides)
            self._cached = newest, controls.applied_to(Shop.model_validate(settings))
        return self._cached[1]

    async def current(self) -> Shop | None:
        """None until a shop has been set up."""
        rows = await self._reader.rows(_VERSION)
        return await self.at(rows[0].settings_version) if rows else None

"""The shop's settings in force: shop.toml's, under what staff chose."""

from haru_shared.db.pipelines import Pipelines
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Controls

_VERSION = "SELECT settings_version FROM shop"
_SETTINGS = "SELECT settings_version, settings, overrides FROM shop"


class ShopSettings:
    """Read again only when `settings_version` has moved."""

    def __init__(self, reader: Pipelines) -> None:
        self._reader = reader
        self._cached: tuple[int, Shop] | None = None

    async def at(self, version: int) -> Shop:
        if self._cached is None or self._cached[0] != version:
            [[newest, settings, overrides]] = await self._reader.rows(_SETTINGS)
            controls = Controls.model_validate_json(overrides)
            self._cached = int(newest), controls.applied_to(Shop.model_validate_json(settings))
        return self._cached[1]

    async def current(self) -> Shop | None:
        """None until a shop has been set up."""
        rows = await self._reader.rows(_VERSION)
        return await self.at(int(rows[0][0])) if rows else None

"""The shop's settings in force: shop.toml's, under what staff chose."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_shared import ledger_tables, tables
from haru_shared.shop import Shop
from haru_shared.staff import Controls, ControlsSet, SetControls

_shop = tables.shop
_VERSION = sa.select(_shop.c.settings_version)
_SETTINGS = sa.select(_shop.c.settings_version, _shop.c.settings, _shop.c.overrides)


class ShopSettings:
    """Read again only when `settings_version` has moved."""

    def __init__(self) -> None:
        self._cached: tuple[int, Shop] | None = None

    async def at(self, version: int, connection: AsyncConnection) -> Shop:
        if self._cached is None or self._cached[0] != version:
            row = (await connection.execute(_SETTINGS)).one()
            shop = Controls.model_validate(row.overrides).applied_to(Shop(**row.settings))
            self._cached = (row.settings_version, shop)
        return self._cached[1]

    async def current(self, connection: AsyncConnection) -> Shop | None:
        """None until a shop has been set up."""
        version = await connection.scalar(_VERSION)
        return None if version is None else await self.at(version, connection)


async def set_controls(connection: AsyncConnection, request: SetControls) -> ControlsSet:
    row = (await connection.execute(_SETTINGS.with_for_update())).one()
    earlier = Controls() if request.reset else Controls.model_validate(row.overrides)
    controls = request.controls.over(earlier)
    overrides, version = controls.model_dump(mode="json"), row.settings_version + 1
    await connection.execute(_shop.update().values(overrides=overrides, settings_version=version))
    await connection.execute(
        ledger_tables.audit.insert().values(
            by="staff",
            actor=request.actor,
            action=request.type,
            verdict="done",
            detail=overrides,
            settings_version=version,
        )
    )
    shop = controls.applied_to(Shop(**row.settings))
    return ControlsSet(trust=shop.trust, paused=shop.paused, manual_entry=shop.manual_entry)

"""Storing what staff chose: trust, a pause, manual entry."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.store import audit
from haru_shared.db import tables
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Controls, ControlsSet, SetControls

_shop = tables.shop
_SETTINGS = sa.select(_shop.c.settings_version, _shop.c.settings, _shop.c.overrides)


async def set_controls(connection: AsyncConnection, request: SetControls) -> ControlsSet:
    row = (await connection.execute(_SETTINGS.with_for_update())).one()
    earlier = Controls() if request.reset else Controls.model_validate(row.overrides)
    controls = request.controls.over(earlier)
    overrides, version = controls.model_dump(mode="json"), row.settings_version + 1
    await connection.execute(_shop.update().values(overrides=overrides, settings_version=version))
    await connection.execute(audit.row_for(request, detail=overrides, settings_version=version))
    shop = controls.applied_to(Shop(**row.settings))
    return ControlsSet(trust=shop.trust, paused=shop.paused, manual_entry=shop.manual_entry)

"""Storing a shop's settings and rules."""

from typing import Any

import sqlalchemy as sa

from haru_shared.db import tables


def stored_settings(connection: sa.Connection, *, lock: bool = False) -> dict[str, Any] | None:
    query = sa.select(tables.shop.c.settings)
    settings: dict[str, Any] | None = connection.scalar(query.with_for_update() if lock else query)
    return settings


def change_settings(connection: sa.Connection, changes: dict[str, Any]) -> list[str]:
    """Keys that are left out stay as they are. Names those that changed."""
    settings = stored_settings(connection, lock=True) or {}
    changed = [key for key, value in changes.items() if settings.get(key) != value]
    if changed:
        version = tables.shop.c.settings_version + 1
        connection.execute(
            tables.shop.update().values(settings=settings | changes, settings_version=version)
        )
    return changed

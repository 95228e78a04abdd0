"""API keys. They are random and long, so a plain hash keeps them safe at rest."""

import secrets
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.tables import api_keys

PREFIX = "haru_"

_LIVE = api_keys.c.revoked_at.is_(None)
FIND = sa.select(api_keys.c.name, api_keys.c.scopes).where(
    api_keys.c.digest == sa.bindparam("digest"), _LIVE
)


def create(connection: sa.Connection, name: str, scopes: Sequence[str]) -> str | None:
    """The key, which cannot be read again. None if a live key has this name."""
    key = PREFIX + secrets.token_urlsafe(32)
    row = insert(api_keys).values(digest=digest(key), name=name, scopes=sorted(set(scopes)))
    made = connection.scalar(row.on_conflict_do_nothing().returning(api_keys.c.name))
    return key if made else None


def revoke(connection: sa.Connection, name: str) -> bool:
    live = sa.update(api_keys).where(api_keys.c.name == name, _LIVE)
    return connection.execute(live.values(revoked_at=sa.func.now())).rowcount > 0


def listed(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    columns: list[Any] = [api_keys.c.name, api_keys.c.scopes, api_keys.c.at.label("created_at")]
    everything = sa.select(*columns, api_keys.c.revoked_at).order_by(api_keys.c.at)
    return connection.execute(everything).mappings().all()

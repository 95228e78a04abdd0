"""The connected platforms, their sealed secrets, and a live token for each call."""

import asyncio
import json
import time
from collections.abc import Mapping
from typing import Any

import httpx2
import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.connector.core.api import Api, Pace
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import Platform, Tokens
from haru_services.connector.core.settings import ConnectorSettings
from haru_services.connector.core.tables import accounts, jobs
from haru_services.connector.platforms import platform_named
from haru_shared.db.postgres import transaction
from haru_shared.vault import seal, unseal

RENEW_EARLY_SECONDS = 120
STANDING_JOBS = ("products", "orders", "boards")


class Accounts:
    def __init__(
        self,
        engine: AsyncEngine,
        redis: Redis,
        http: httpx2.AsyncClient,
        settings: ConnectorSettings,
    ) -> None:
        self._engine, self._redis, self._http, self._settings = engine, redis, http, settings
        self._tokens: dict[str, tuple[str, Tokens]] = {}  # as sealed, and opened

    async def names(self) -> list[str]:
        async with transaction(self._engine) as connection:
            return sorted(await connection.scalars(sa.select(accounts.c.platform)))

    async def open(self, name: str) -> Platform:
        row = await self.row(name)
        self._keep(name, row.sealed_tokens)
        return self.build(name, json.loads(unseal(row.sealed_fields)))

    def build(self, name: str, fields: Mapping[str, str]) -> Platform:
        async def token(refused: str | None) -> str:
            return await self._token(name, platform, refused)

        pace = Pace(self._redis, name, self._settings.platform_calls_per_second)
        platform = platform_named(name)(fields, Api(self._http, pace, self._settings, token))
        return platform

    async def row(self, name: str) -> Any:
        async with transaction(self._engine) as connection:
            row = (await connection.execute(_row_of(name))).first()
        if row is None:
            raise PlatformError("not_connected")
        return row

    async def add(self, name: str, account: str, sealed_fields: str, tokens: Tokens) -> None:
        """The same store again keeps its cursors and posts. Another one starts afresh."""
        sealed = {"sealed_fields": sealed_fields, "sealed_tokens": seal(tokens.model_dump_json())}
        new = insert(accounts).values(platform=name, account=account, **sealed)
        standing = insert(jobs).values([(name, kind, "") for kind in STANDING_JOBS])
        async with transaction(self._engine) as connection:
            other = accounts.c.platform == name, accounts.c.account != account
            await connection.execute(accounts.delete().where(*other))
            await connection.execute(new.on_conflict_do_update(accounts.primary_key, set_=sealed))
            await connection.execute(standing.on_conflict_do_nothing())
            failing = jobs.c.platform == name, jobs.c.failures > 0
            await connection.execute(jobs.update().where(*failing).values(due_at=sa.func.now()))

    async def remove(self, name: str) -> None:
        async with transaction(self._engine) as connection:
            await connection.execute(accounts.delete().where(accounts.c.platform == name))

    async def set_posting(self, name: str, posting: bool) -> None:
        async with transaction(self._engine) as connection:
            update = accounts.update().where(accounts.c.platform == name)
            await connection.execute(update.values(posting=posting))

    def tokens_of(self, name: str) -> Tokens:
        return self._tokens[name][1]

    def _keep(self, name: str, sealed: str) -> Tokens:
        if name not in self._tokens or self._tokens[name][0] != sealed:
            self._tokens[name] = sealed, Tokens.model_validate_json(unseal(sealed))
        return self.tokens_of(name)

    async def _token(self, name: str, platform: Platform, refused: str | None) -> str:
        if _is_live(tokens := self.tokens_of(name), refused):
            return tokens.access
        # Once a refresh token is used, only the new one works, so this must not be cut short.
        return await asyncio.shield(self._renew(name, platform, refused))

    async def _renew(self, name: str, platform: Platform, refused: str | None) -> str:
        """Under the row's lock, so that whoever waited finds the new tokens and uses those."""
        async with transaction(self._engine) as connection:
            locked = _row_of(name).with_for_update(key_share=True)
            if (row := (await connection.execute(locked)).first()) is None:
                raise PlatformError("not_connected")
            if not _is_live(tokens := self._keep(name, row.sealed_tokens), refused):
                sealed = seal((await platform.renew(tokens)).model_dump_json())
                update = accounts.update().where(accounts.c.platform == name)
                await connection.execute(update.values(sealed_tokens=sealed))
                tokens = self._keep(name, sealed)
        return tokens.access


def _row_of(name: str) -> "sa.Select[*tuple[Any, ...]]":
    return accounts.select().where(accounts.c.platform == name)


def _is_live(tokens: Tokens, refused: str | None) -> bool:
    return tokens.access != refused and tokens.expires_at - RENEW_EARLY_SECONDS > time.time()

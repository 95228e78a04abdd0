"""Putting a scratch store back as it was, so that no conversation meets another's traces."""

from typing import Any

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.store.outbox import BATCHES
from haru_shared import presence
from haru_shared.messages.knowledge import KNOWLEDGE_KEY
from haru_shared.messages.shop import SHOP_KEY

_COLUMNS = """
    SELECT quote_ident(table_name),
        string_agg(quote_ident(column_name), ', ' ORDER BY ordinal_position)
    FROM information_schema.columns JOIN pg_tables
        ON (schemaname, tablename) = (table_schema, table_name)
    WHERE table_schema = current_schema AND is_generated = 'NEVER'
    GROUP BY table_name
"""
_START = "DROP SCHEMA IF EXISTS saved CASCADE; CREATE SCHEMA saved"
_SAVE = """
    CREATE TABLE saved.{table} AS SELECT ctid AS place, xmin AS made, {columns} FROM {table};
    ANALYZE saved.{table}
"""
# A row version is named by its place and its transaction; any write makes a new version.
_UNDO = """
    DELETE FROM {table} t WHERE NOT EXISTS
        (SELECT FROM saved.{table} s WHERE s.place = t.ctid AND s.made = t.xmin);
    INSERT INTO {table} ({columns}) OVERRIDING SYSTEM VALUE SELECT {columns} FROM saved.{table} s
        WHERE NOT EXISTS (SELECT FROM {table} t WHERE s.place = t.ctid AND s.made = t.xmin)
"""
_NO_TRIGGERS = "SET LOCAL session_replication_role = replica"
_NEXT_TRANSACTION = "SELECT pg_snapshot_xmax(pg_current_snapshot())::text"
_PRESENCE = presence.key_of("").encode()


class Checkpoint:
    """Needs a superuser. Sequences run on, so a confirmation number is never given twice."""

    def __init__(self, database: AsyncEngine, redis: Redis) -> None:
        self._database, self._redis = database, redis
        self._keys = {key.encode() for key in (SHOP_KEY, KNOWLEDGE_KEY, BATCHES, presence.WORKERS)}
        self._undo: list[str] = []
        self._clean_at = ""

    async def take(self) -> None:
        self._keys |= await self._present_keys()
        async with self._database.begin() as connection:
            await connection.execute(sa.text(_START))
            for table, columns in await connection.execute(sa.text(_COLUMNS)):
                await connection.execute(sa.text(_SAVE.format(table=table, columns=columns)))
                self._undo.append(_UNDO.format(table=table, columns=columns))

    async def restore(self) -> None:
        if await self._next_transaction() != self._clean_at:
            async with self._database.begin() as connection:
                await connection.execute(sa.text(";".join([_NO_TRIGGERS, *self._undo])))
            self._clean_at = await self._next_transaction()
        for key in await self._present_keys() - self._keys:
            if not key.startswith(_PRESENCE) and await self._redis.type(key) != b"stream":
                await self._redis.delete(key)

    async def _present_keys(self) -> set[Any]:
        return set(await self._redis.keys())

    async def _next_transaction(self) -> str:
        async with self._database.begin() as connection:
            return str(await connection.scalar(sa.text(_NEXT_TRANSACTION)))

"""Putting a scratch store back as it was, so that no conversation meets another's traces."""

from typing import Any

import psycopg
from psycopg import sql
from redis.asyncio import Redis

from haru_shared import presence
from haru_shared.messages.shop import SHOP_KEY

Connection = psycopg.AsyncConnection[Any]

_COLUMNS = """
    SELECT table_name::text, array_agg(column_name::text ORDER BY ordinal_position)
    FROM information_schema.columns JOIN pg_tables
        ON (schemaname, tablename) = (table_schema, table_name)
    WHERE table_schema = current_schema AND is_generated = 'NEVER'
    GROUP BY table_name
"""
_SAVE = "CREATE TEMP TABLE {saved} AS SELECT ctid AS place, xmin AS made, {columns} FROM {table}"
# A row version is named by its place and its transaction; any write makes a new version.
_UNDO = """
    DELETE FROM {table} t WHERE NOT EXISTS
        (SELECT FROM {saved} s WHERE s.place = t.ctid AND s.made = t.xmin);
    INSERT INTO {table} ({columns}) OVERRIDING SYSTEM VALUE SELECT {columns} FROM {saved} s
        WHERE NOT EXISTS (SELECT FROM {table} t WHERE s.place = t.ctid AND s.made = t.xmin)
"""
_NEXT_TRANSACTION = "SELECT pg_snapshot_xmax(pg_current_snapshot())::text"
_PRESENCE = presence.key_of("").encode()


class Checkpoint:
    """Needs a superuser. Sequences run on, so a confirmation number is never given twice."""

    def __init__(self, database: Connection, redis: Redis) -> None:
        self._database, self._redis = database, redis
        self._keys = {SHOP_KEY.encode(), presence.WORKERS.encode()}
        self._undo: list[sql.Composed] = []
        self._clean_at = ""

    async def take(self) -> None:
        self._keys |= await self._present_keys()
        await self._database.execute("SET session_replication_role = replica")  # no triggers
        for table, columns in await (await self._database.execute(_COLUMNS)).fetchall():
            names = {
                "table": sql.Identifier(table),
                "saved": sql.Identifier(f"saved_{table}"),
                "columns": sql.SQL(", ").join(map(sql.Identifier, columns)),
            }
            await self._database.execute(sql.SQL(f"{_SAVE}; ANALYZE {{saved}}").format(**names))
            self._undo.append(sql.SQL(_UNDO).format(**names))

    async def restore(self) -> None:
        if await self._next_transaction() != self._clean_at:
            await self._database.execute(sql.SQL(";").join(self._undo))
            self._clean_at = await self._next_transaction()
        for key in await self._present_keys() - self._keys:
            if not key.startswith(_PRESENCE) and await self._redis.type(key) != b"stream":
                await self._redis.delete(key)

    async def _present_keys(self) -> set[Any]:
        return set(await self._redis.keys())

    async def _next_transaction(self) -> str:
        return str(await (await self._database.execute(_NEXT_TRANSACTION)).fetchone())

"""Connections to Postgres. Nothing outlives a transaction, so a pooler may stand in between."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import psycopg
import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from haru_shared.db.tables import READER_ROLE

CONNECT_SECONDS = 5
FROZEN_SECONDS = 15  # a worker that is silent this long in a transaction loses it, and its locks
SILENCE_SECONDS = FROZEN_SECONDS + 5.0  # after so long, Postgres is taken for dead

_ENGINE_OPTIONS: dict[str, Any] = {
    "connect_args": {
        "connect_timeout": CONNECT_SECONDS,
        "client_encoding": "utf8",
        "prepare_threshold": None,  # a prepared statement would stay behind in a pooler
    },
    "hide_parameters": True,  # errors are logged, and parameters are personal data
    "isolation_level": "READ COMMITTED",
    "json_serializer": to_json,  # so a JSON column takes models and dates as they are
    "json_deserializer": from_json,
}


def driver_url(url: str) -> sa.URL:
    """Operators write `postgres://` or `postgresql://`; we always use psycopg."""
    return sa.make_url(url).set(drivername="postgresql+psycopg")


def connect(url: str, *, connections: int = 8) -> AsyncEngine:
    return create_async_engine(
        driver_url(url), pool_size=connections, max_overflow=0, **_ENGINE_OPTIONS
    )


def connect_blocking(url: str) -> sa.Engine:
    """For commands and threads. It keeps no connection, so it needs no closing."""
    return sa.create_engine(driver_url(url), poolclass=sa.NullPool, **_ENGINE_OPTIONS)


@asynccontextmanager
async def transaction(engine: AsyncEngine, **settings: str) -> AsyncIterator[AsyncConnection]:
    """A short transaction. Each of `settings` is a Postgres setting that ends with it."""
    settings["idle_in_transaction_session_timeout"] = f"{FROZEN_SECONDS}s"
    async with asyncio.timeout(SILENCE_SECONDS), engine.begin() as connection:
        await connection.execute(_set_local(*settings.items()))
        yield connection


class Reader:
    """Runs each query under a role that can write nothing."""

    def __init__(self, url: str, *, connections: int = 4) -> None:
        self._engine = connect(url, connections=connections)

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        async with transaction(self._engine, role=READER_ROLE) as connection:
            return (await connection.execute(query, values)).all()

    async def aclose(self) -> None:
        await self._engine.dispose()


def json_rows(query: "sa.Select[*tuple[Any, ...]]") -> sa.ScalarSelect[Any]:
    """The query's rows as one value, a list of dicts, so that one statement reads many tables."""
    rows = sa.func.json_agg(query.subquery().table_valued())
    return sa.select(sa.func.coalesce(rows, sa.func.json_build_array())).scalar_subquery()


def is_outage(error: BaseException) -> bool:
    """Whether the same request may well succeed later, as opposed to being at fault itself."""
    cut_off = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    passing = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, psycopg.OperationalError)
    return cut_off or isinstance(error, (*passing, ConnectionError, TimeoutError))


@cache
def _set_local(*settings: tuple[str, str]) -> sa.Executable:
    return sa.select(*(sa.func.set_config(name, value, True) for name, value in settings))

"""Connections to Postgres. Nothing outlives a transaction, so a pooler may stand in between."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from pydantic import PositiveInt
from pydantic_core import from_json, to_json
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from haru_shared import outages
from haru_shared.db import pools
from haru_shared.db.tables import READER_ROLE
from haru_shared.settings import EnvSettings

log = logging.getLogger(__name__)

Result = TypeVar("Result")

CONNECT_SECONDS = 5
FROZEN_SECONDS = 15  # a worker that is silent this long in a transaction loses it, and its locks
SILENCE_SECONDS = FROZEN_SECONDS + 5.0  # after so long, Postgres is taken for dead

_PASSING = (
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.ReadOnlySqlTransaction,
    exc.TimeoutError,
    ConnectionError,
    TimeoutError,
)
_READ_ONLY = sa.select(sa.func.current_setting("transaction_read_only"))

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


class PoolSettings(EnvSettings):
    database_connections: PositiveInt = 8


def driver_url(url: str) -> sa.URL:
    """Operators write `postgres://` or `postgresql://`; we always use psycopg."""
    return sa.make_url(url).set(drivername="postgresql+psycopg")


def connect(url: str, *, connections: int | None = None) -> AsyncEngine:
    """A worker has one such pool, and by default HARU_DATABASE_CONNECTIONS sizes it."""
    size = connections or PoolSettings().database_connections
    return pools.tend(
        create_async_engine(driver_url(url), pool_size=size, max_overflow=0, **_ENGINE_OPTIONS)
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

    def __init__(self, database: str | AsyncEngine, *, connections: int | None = None) -> None:
        self._engine = (
            connect(database, connections=connections) if isinstance(database, str) else database
        )

    async def problem(self) -> str:
        return await problem_of(self._engine, writing=False)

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
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    if isinstance(cause, psycopg.errors.ProgramLimitExceeded):
        return False
    cut_off = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    return cut_off or isinstance(cause, _PASSING)


async def patiently(job: Callable[[], Awaitable[Result]]) -> Result:
    """For what a worker must read before it can start."""
    while True:
        try:
            return await job()
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("The start waits out an outage (%s)", outages.cause_of(error))
            await asyncio.sleep(1)


async def problem_of(engine: AsyncEngine, *, writing: bool) -> str:
    """Through the worker's own pool, since Postgres may have room for others and none for it."""
    try:
        async with asyncio.timeout(CONNECT_SECONDS), engine.connect() as connection:
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            if await connection.scalar(_READ_ONLY) == "on" and writing:
                await connection.invalidate()
                return str(outages.Outage.POSTGRES_READ_ONLY)
    except Exception as error:
        if not is_outage(error):
            raise
        return str(outages.of_postgres(error))
    return ""


def encoding_problem(connection: sa.Connection) -> str:
    encoding = connection.scalar(sa.select(sa.func.getdatabaseencoding()))
    if encoding == "UTF8":
        return ""
    return (
        f"The database's encoding is {encoding}, and Haru needs UTF8:"
        " make one with `createdb --encoding=UTF8 --template=template0`."
    )


@cache
def _set_local(*settings: tuple[str, str]) -> sa.Executable:
    return sa.select(*(sa.func.set_config(name, value, True) for name, value in settings))

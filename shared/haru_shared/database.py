"""Connections to Postgres."""

from typing import Any

import psycopg
from sqlalchemy import URL, event, exc, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from haru_shared.tables import READER_ROLE


def driver_url(url: str) -> URL:
    """Operators write `postgres://` or `postgresql://`; we always use psycopg."""
    return make_url(url).set(drivername="postgresql+psycopg")


def connect(url: str, *, read_only: bool = False, connections: int = 8) -> AsyncEngine:
    engine = create_async_engine(
        driver_url(url),
        pool_size=connections,
        max_overflow=0,
        connect_args={"connect_timeout": 5},
        hide_parameters=True,  # errors are logged, and parameters are personal data
        isolation_level="AUTOCOMMIT" if read_only else "READ COMMITTED",
    )
    if read_only:
        event.listen(engine.sync_engine, "connect", _become_reader)
    return engine


def _become_reader(connection: Any, _record: object) -> None:
    connection.cursor().execute(f"SET ROLE {READER_ROLE}")
    connection.commit()


def is_outage(error: BaseException) -> bool:
    """Whether the same request may well succeed later, as opposed to being at fault itself."""
    passing = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, psycopg.OperationalError)
    return isinstance(error, (*passing, ConnectionError))

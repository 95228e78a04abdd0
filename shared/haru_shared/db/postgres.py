"""Connections to Postgres through SQLAlchemy. What every turn runs goes by `pipelines`."""

from typing import Any

import psycopg
from sqlalchemy import URL, exc, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

CONNECT_SECONDS = 5
FROZEN_SECONDS = 15  # a worker that is silent this long in a transaction loses it, and its locks


def driver_url(url: str) -> URL:
    """Operators write `postgres://` or `postgresql://`; we always use psycopg."""
    return make_url(url).set(drivername="postgresql+psycopg")


def libpq_arguments(url: str) -> dict[str, Any]:
    """The URL as SQLAlchemy reads it, so that every connection means the same by it."""
    address = driver_url(url)
    _, arguments = address.get_dialect()().create_connect_args(address)
    return dict(arguments)


def connect(url: str, *, connections: int = 8) -> AsyncEngine:
    return create_async_engine(
        driver_url(url),
        pool_size=connections,
        max_overflow=0,
        connect_args={"connect_timeout": CONNECT_SECONDS},
        hide_parameters=True,  # errors are logged, and parameters are personal data
        isolation_level="READ COMMITTED",
    )


def is_outage(error: BaseException) -> bool:
    """Whether the same request may well succeed later, as opposed to being at fault itself."""
    passing = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, psycopg.OperationalError)
    return isinstance(error, (*passing, ConnectionError))

"""Connections to Postgres."""

from collections.abc import Mapping
from typing import Any

import psycopg
from sqlalchemy import URL, event, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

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


async def row(connection: AsyncConnection, statement: str, values: Mapping[str, Any]) -> Any:
    """The first row, for statements that every turn runs. Write parameters as `%(name)s`.

    It goes straight to the driver, in the connection's transaction, which saves CPU.
    """
    assert connection.sync_connection is not None
    driver: Any = connection.sync_connection.connection.driver_connection
    try:
        return await (await driver.execute(statement, values)).fetchone()
    except psycopg.Error as error:
        if driver.closed:  # SQLAlchemy must meet the loss itself, to replace the whole pool
            await connection.exec_driver_sql("SELECT")
        dialect = connection.dialect
        raise exc.DBAPIError.instance(None, None, error, psycopg.Error, dialect=dialect) from error


def is_outage(error: BaseException) -> bool:
    """Whether the same request may well succeed later, as opposed to being at fault itself."""
    passing = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, psycopg.OperationalError)
    return isinstance(error, (*passing, ConnectionError))

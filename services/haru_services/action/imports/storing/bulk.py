"""Moving many rows at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa

from haru_shared.messages.imports import Change, Conflict

Row = TypeVar("Row")

BATCH = 5000


@dataclass
class Tally:
    added: int = 0
    updated: int = 0
    conflict_count: int = 0
    conflicts: list[Conflict] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)


def batches(rows: Iterable[Row], size: int = BATCH) -> Iterator[list[Row]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, size)):
        yield batch


def run(
    connection: sa.Connection, statement: str, **values: object
) -> "sa.CursorResult[*tuple[Any, ...]]":
    return connection.execute(sa.text(statement), values)


def scratch_table(connection: sa.Connection, name: str, columns: str) -> None:
    run(connection, f"DROP TABLE IF EXISTS pg_temp.{name}")
    run(connection, f"CREATE TEMP TABLE {name} ({columns}) ON COMMIT DROP")


def copy(connection: sa.Connection, table: str, rows: Sequence[Sequence[object]]) -> None:
    if not rows:
        return
    driver = connection.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    with driver.cursor() as cursor, cursor.copy(f"COPY {table} FROM STDIN") as stream:
        for row in rows:
            stream.write_row(row)


def raise_catalogue_version(connection: sa.Connection) -> None:
    run(connection, "UPDATE shop SET catalogue_version = catalogue_version + 1")

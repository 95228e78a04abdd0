"""Reading and writing the small facts that outlast an import."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_services.action.imports.tables import import_state


def recall(connection: sa.Connection, name: str) -> Any:
    return connection.scalar(sa.select(import_state.c.value).where(import_state.c.name == name))


def remember(connection: sa.Connection, name: str, value: object) -> None:
    row = insert(import_state).values(name=name, value=value)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": value}))

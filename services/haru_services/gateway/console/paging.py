"""Pages that go on from the last row shown: the thousandth costs what the first does."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import Visit

PAGE_SIZE = 30

_CURSOR = TypeAdapter(list[str | int | bool])


@dataclass(frozen=True)
class Page:
    rows: list[sa.RowMapping]
    next: str | None  # links
    first: str | None


@dataclass(frozen=True)
class Listing:
    columns: str
    table: str
    keys: dict[str, str]  # the SQL type of each expression that it is sorted by; unique together
    descending: bool = False
    cursor: str = "after"  # the query parameter
    size: int = PAGE_SIZE

    async def page(self, visit: Visit, where: str = "TRUE", **values: Any) -> Page:
        """`where` is SQL of our own; whatever a user gave goes in `values`."""
        keys = ", ".join(self.keys)
        if after := visit.request.query_params.get(self.cursor):
            values |= {f"key{n}": str(value) for n, value in enumerate(self._read(after))}
            last = ", ".join(f"CAST(:key{n} AS {t})" for n, t in enumerate(self.keys.values()))
            where = f"({where}) AND ({keys}) {'<' if self.descending else '>'} ({last})"
        named = ", ".join(f"{key} AS key{n}" for n, key in enumerate(self.keys))
        order = ", ".join(f"{key} DESC" if self.descending else key for key in self.keys)
        rows = await visit.rows(
            f"SELECT {self.columns}, {named} FROM {self.table} WHERE {where}"
            f" ORDER BY {order} LIMIT {self.size + 1}",
            **values,
        )
        following = None
        if len(rows) > self.size:
            cursor = to_json([rows[-2][f"key{n}"] for n in range(len(self.keys))]).decode()
            following = visit.here(**{self.cursor: cursor})
        first = visit.here(**{self.cursor: None}) if after else None
        return Page(rows[: self.size], following, first)

    def _read(self, cursor: str) -> list[str | int | bool]:
        try:
            found = _CURSOR.validate_json(cursor)
        except ValidationError:
            found = []
        if len(found) != len(self.keys):
            raise Problem(says.BAD_ADDRESS)
        return found

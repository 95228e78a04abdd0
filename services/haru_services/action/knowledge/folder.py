"""Following a shop folder's answers and notices from one start to the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import sqlalchemy as sa

from haru_services.action.imports.folder import tables_in
from haru_services.action.imports.reading.knowledge import read_answers, read_notices
from haru_services.action.imports.reading.table import Table, open_table
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.storing.knowledge import (
    Entry,
    lock_knowledge,
    store_answers,
    store_notices,
)
from haru_services.action.imports.transaction import held_shop
from haru_shared.messages.knowledge import Notice, TaughtAnswer

KINDS = ("answers", "notices")


def follow_knowledge(connection: sa.Connection, path: Path) -> list[str]:
    """Applies the rows that were edited or deleted since, and names those that were refused."""
    lock_knowledge(connection)
    folder = _Folder(connection, path)

    taught, answers = folder.then_and_now("answers", TaughtAnswer, read_answers)
    store_answers(connection, [a for a in answers if a not in taught], "", taught - set(answers))

    posted, notices = folder.then_and_now("notices", Notice, read_notices)
    edited = {notice.text for notice in posted ^ set(notices)}
    store_notices(connection, [n for n in notices if n.text in edited], "", posted - set(notices))
    return folder.refused


@dataclass
class _Folder:
    connection: sa.Connection
    path: Path
    refused: list[str] = field(default_factory=list)

    def then_and_now(
        self, kind: str, model: type[Entry], read: Callable[[Table], Iterator[Entry]]
    ) -> tuple[set[Entry], list[Entry]]:
        name, now = f"folder {kind}", []
        then = [model.model_validate(row) for row in recall(self.connection, name) or []]
        if source := tables_in(self.path, [kind]).get(kind):
            with open_table(source, kind, held_shop(self.connection).timezone) as table:
                now = list(read(table))
            self.refused += map(str, table.findings.left_out)
        if now != then:
            remember(self.connection, name, [row.model_dump(mode="json") for row in now])
        return set(then), now

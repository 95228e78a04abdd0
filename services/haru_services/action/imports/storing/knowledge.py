"""Storing taught answers and notices. The caller holds `lock_knowledge`."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TypeVar

import sqlalchemy as sa

from haru_prompts.screens.imports import on_rows
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.storing.bulk import Tally
from haru_services.action.imports.storing.differences import differences, first_of
from haru_shared.db import tables
from haru_shared.korean.text import question_key
from haru_shared.messages.imports import Change
from haru_shared.messages.knowledge import MAX_ANSWERS, MAX_NOTICES, Notice, TaughtAnswer

Entry = TypeVar("Entry", TaughtAnswer, Notice)
Asked = tuple[str | None, str]  # a product and a question's key, which have one answer at most

TABLES = {TaughtAnswer: tables.taught_answers, Notice: tables.shop_notices}
LIMITS = {TaughtAnswer: MAX_ANSWERS, Notice: MAX_NOTICES}


def lock_knowledge(connection: sa.Connection) -> None:
    """Not the imports' lock: saving an answer must not wait for a million orders."""
    connection.execute(sa.text("SELECT pg_advisory_xact_lock(hashtext('haru knowledge'))"))


def stored(connection: sa.Connection, kind: type[Entry]) -> dict[int, Entry]:
    rows = connection.execute(TABLES[kind].select().order_by("id")).mappings()
    return {row["id"]: kind.model_validate(dict(row)) for row in rows}


def asked_in(entry: TaughtAnswer) -> dict[Asked, str]:
    return {(entry.product_id, question_key(question)): question for question in entry.questions}


def store_answers(
    connection: sa.Connection,
    rows: Iterable[TaughtAnswer],
    actor: str,
    withdrawn: Iterable[TaughtAnswer] = (),
) -> Tally:
    """A row replaces the answer that shares a phrasing with it, which keeps its other phrasings."""
    rows, before = list(rows), stored(connection, TaughtAnswer)
    restated = {asked for row in (*rows, *withdrawn) for asked in asked_in(row)}
    owners: dict[Asked, int] = {}
    after: dict[int, TaughtAnswer] = {}
    for number, entry in before.items():
        phrasings = asked_in(entry)
        owners |= dict.fromkeys(phrasings, number)
        others = tuple(question for asked, question in phrasings.items() if asked not in restated)
        after[number] = entry.model_copy(update={"questions": others})
    added, unclaimed = [], set(before)
    for row in rows:
        if free := [owners[asked] for asked in asked_in(row) if owners.get(asked) in unclaimed]:
            unclaimed.remove(number := free[0])
            questions = row.questions + after[number].questions
            after[number] = row.model_copy(update={"questions": questions})
        else:
            added.append(row)
    changed = {n: e if e.questions else None for n, e in after.items() if e != before[n]}
    return _within_limit(connection, TaughtAnswer, before, added, changed, actor)


def store_notices(
    connection: sa.Connection, rows: Iterable[Notice], actor: str, withdrawn: Iterable[Notice] = ()
) -> Tally:
    """The rows with one text replace the notices with that text."""
    rows, before = list(dict.fromkeys(rows)), stored(connection, Notice)
    added: list[Notice] = []
    changed: dict[int, Notice | None] = {}
    for text in dict.fromkeys(notice.text for notice in (*rows, *withdrawn)):
        numbers = [number for number, notice in before.items() if notice.text == text]
        for number, row in zip_longest(numbers, [row for row in rows if row.text == text]):
            if number is None:
                added.append(row)
            elif row != before[number]:
                changed[number] = row
    return _within_limit(connection, Notice, before, added, changed, actor)


def write(
    connection: sa.Connection,
    kind: type[Entry],
    added: list[Entry],
    changed: dict[int, Entry | None],
    actor: str,
) -> list[int]:
    """An entry that changes to None is removed. Gives the ids of those added."""
    table, by = TABLES[kind], {"changed_by": actor}
    if gone := [number for number, entry in changed.items() if entry is None]:
        connection.execute(table.delete().where(table.c.id.in_(gone)))
    if edits := [e.model_dump() | by | {"number": n} for n, e in changed.items() if e]:
        update = table.update().where(table.c.id == sa.bindparam("number"))
        bumped = {"revision": table.c.revision + 1, "changed_at": sa.func.now()}
        connection.execute(update.values(bumped), edits)
    numbers: list[int] = []
    if new := [entry.model_dump() | by for entry in added]:
        numbers += connection.scalars(table.insert().returning(table.c.id), new)
    if added or changed:
        version = tables.shop.c.policy_version + 1
        connection.execute(tables.shop.update().values(policy_version=version))
    return numbers


def unknown_products(connection: sa.Connection, rows: Iterable[TaughtAnswer]) -> list[str]:
    named, column = {row.product_id for row in rows if row.product_id}, tables.products.c.product_id
    return sorted(named - set(connection.scalars(sa.select(column).where(column.in_(named)))))


def _within_limit(
    connection: sa.Connection,
    kind: type[Entry],
    before: dict[int, Entry],
    added: list[Entry],
    changed: dict[int, Entry | None],
    actor: str,
) -> Tally:
    write(connection, kind, added, changed, actor)
    count = sa.select(sa.func.count()).select_from(TABLES[kind])
    if added and connection.execute(count).scalar_one() > LIMITS[kind]:
        what = TABLES[kind].name.replace("_", " ")
        raise ImportRefused(on_rows.FULL(most=LIMITS[kind], what=what))
    changes = first_of(_revision(before[number], entry) for number, entry in changed.items())
    return Tally(len(added), updated=len(changed), changes=changes)


def _revision(old: Entry, new: Entry | None) -> Iterator[Change]:
    what = old.questions[0] if isinstance(old, TaughtAnswer) else old.text
    return differences(what, dict(old), dict(new) if new else {})

"""Lock, read, rule, write: two round trips, which writes that arrive together share."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast

from psycopg.errors import LockNotAvailable
from pydantic import BaseModel

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Stock
from haru_services.action.store import locks, snapshots
from haru_services.action.store.changes import Changes, OrderAsRead
from haru_services.action.store.snapshots import Snapshot, Subject, UsedKey
from haru_shared.db.batches import Batches
from haru_shared.db.pipelines import BEGIN, Pipelines

Report = TypeVar("Report", bound=BaseModel | None)

# An import may hold an order for long, and only that order's request should wait for it. This is
# also well below `deadlock_timeout`, so a transaction gives way before an import is undone.
LOCK_WAIT_MS = 200
RETRY_SECONDS = 0.3  # between a request's tries at a lock, when it holds no connection


@dataclass(frozen=True, slots=True)
class _Write:
    subject: Subject
    rule: Callable[[Books, int], BaseModel | None]

    def names(self) -> tuple[str, ...]:
        """Writes with a name in common must each read what the one before wrote."""
        subject = self.subject
        return (subject.customer_id,) if subject.key is None else (subject.customer_id, subject.key)


class Transactions:
    def __init__(
        self, database_url: str, open_books: Callable[[Snapshot], Awaitable[Books]]
    ) -> None:
        self.committed = asyncio.Event()  # set when there are new events to relay
        self._open_books = open_books
        self._shared = Pipelines(database_url, connections=1, lock_wait_ms=LOCK_WAIT_MS)
        self._alone = Pipelines(database_url, lock_wait_ms=LOCK_WAIT_MS)
        self._together = Batches(partial(self._commit, self._shared), apart_by=_Write.names)

    def close(self) -> None:
        self._shared.close()
        self._alone.close()

    async def run(self, subject: Subject, rule: Callable[[Books, int], Report]) -> Report | UsedKey:
        """Apply `rule(books, number)` and commit, unless the subject's key has been used before.

        The rule may run again, so it must change nothing but the books.
        """
        write = _Write(subject, rule)
        try:
            report = await self._together.ask(write)
        except Exception:  # perhaps another write's fault, or its wait for a lock
            report = await self._commit_alone(write)
        return cast("Report | UsedKey", report)

    async def _commit_alone(self, write: _Write) -> BaseModel | None:
        while True:
            with suppress(LockNotAvailable):
                [report] = await self._commit(self._alone, [write])
                return report
            await asyncio.sleep(RETRY_SECONDS)

    async def _commit(self, pipelines: Pipelines, writes: list[_Write]) -> list[BaseModel | None]:
        asked = snapshots.SUBJECTS.dump_json([write.subject for write in writes])
        changes, reports = Changes(), []
        stock: dict[tuple[str, str], Stock] = {}
        async with pipelines.lend() as pipeline:
            rows = await pipeline.run(
                BEGIN,
                (locks.LOCK_NAMES, asked),
                (locks.LOCK_ROWS, asked),
                # A statement of its own, so that it sees what the last holder of the locks wrote.
                (snapshots.TO_WRITE, asked),
            )
            for write, [snapshot] in zip(writes, rows, strict=True):
                case = Snapshot.model_validate_json(snapshot)
                # Stock is all that customers share: each must see what those before them took.
                case.stock = [stock.setdefault((s.product_id, s.options), s) for s in case.stock]
                reports.append(case.used_key or await self._apply(write, case, changes))
            await changes.commit(pipeline)
        if changes.rows["outbox"]:
            self.committed.set()
        return reports

    async def _apply(self, write: _Write, case: Snapshot, changes: Changes) -> BaseModel | None:
        order_as_read = OrderAsRead(case.order) if case.order else None
        books = await self._open_books(case)
        report = write.rule(books, case.number)
        changes.add(books, case, order_as_read)
        if write.subject.key is not None:
            changes.use_key(write.subject.key, case.customer_id, report)
        return report

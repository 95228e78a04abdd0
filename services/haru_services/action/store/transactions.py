"""A write to the ledger is one transaction: lock, read, rule, write."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from psycopg.errors import LockNotAvailable
from pydantic import BaseModel
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from haru_services.action.rules.books import Books
from haru_services.action.store import changes, locks, snapshots
from haru_services.action.store.numbers import Numbers
from haru_services.action.store.snapshots import Snapshot, Subject, UsedKey
from haru_shared.db.postgres import transaction

Report = TypeVar("Report", bound=BaseModel | None)

# An import may hold an order for long, and only that order's request should wait for it. This is
# also well below `deadlock_timeout`, so a transaction gives way before an import is undone.
LOCK_WAIT = "200ms"
RETRY_SECONDS = 0.3  # between a request's tries at a lock, when it holds no connection


class _NumberGiven(Exception):
    """Postgres has gone back in time, and offers a number that some customer has."""


class Transactions:
    def __init__(
        self,
        engine: AsyncEngine,
        open_books: Callable[[Snapshot, AsyncConnection], Awaitable[Books]],
        numbers: Numbers | None = None,
    ) -> None:
        self.committed = asyncio.Event()  # set when there are new events to relay
        self._engine, self._open_books, self._numbers = engine, open_books, numbers

    async def run(self, subject: Subject, rule: Callable[[Books, int], Report]) -> Report | UsedKey:
        """Apply `rule(books, number)` and commit, unless the subject's key has been used before.

        The rule may run again, so it must change nothing but the books.
        """
        while True:
            try:
                return await self._try(subject, rule)
            except _NumberGiven:
                assert self._numbers
                await self._numbers.compare()
                continue
            except OperationalError as error:
                if not isinstance(error.orig, LockNotAvailable):
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def _try(
        self, subject: Subject, rule: Callable[[Books, int], Report]
    ) -> Report | UsedKey:
        numbers = self._numbers if subject.numbered else None
        highest = await numbers.highest() if numbers else 0
        async with transaction(self._engine, lock_timeout=LOCK_WAIT) as connection:
            await locks.lock(connection, subject)
            # A statement of its own, so that it sees what the last holder of the locks wrote.
            case = await snapshots.to_write(connection, subject)
            if case.used_key:
                return case.used_key
            if highest and case.number <= highest:
                raise _NumberGiven
            order_as_read = case.order and case.order.model_copy(deep=True)
            books = await self._open_books(case, connection)
            report = rule(books, case.number)
            used = {"key": subject.key, "customer_id": case.customer_id, "report": report}
            await changes.write(
                connection, books, case, order_as_read, [used] if subject.key else []
            )
        if books.events:
            self.committed.set()
        if numbers and any(each.number == case.number for each in books.changed_claims.values()):
            await numbers.note(case.number)
        return report

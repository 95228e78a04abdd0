"""What customers ask of the ledger. Each write is one transaction: lock, read, rule, write."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, TypeVar, cast

from pydantic import BaseModel, TypeAdapter

from haru_services.action import locking, reading
from haru_services.action.reading import Snapshot, Subject, UsedKey
from haru_services.action.rules import filing
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Stock
from haru_services.action.rules.judge import judge
from haru_services.action.rules.verdicts import Allowed, Stopped
from haru_services.action.shop_settings import ShopSettings
from haru_services.action.writing import Changes, OrderAsRead
from haru_shared.actions import Claims, Execute, ForStaff, History, Quote, Quoted
from haru_shared.batches import Batches
from haru_shared.commands import ChangeOption, Exchange, OpenTicket, Withdraw
from haru_shared.pipelines import BEGIN, Pipelines
from haru_shared.shop import Shop

Report = TypeVar("Report", bound=BaseModel | None)

_OUTCOME: TypeAdapter[filing.Outcome] = TypeAdapter(filing.Outcome)

# An import may hold an order for long, and only that order's request should wait for it. This is
# also well below `deadlock_timeout`, so a shared transaction gives way before an import is undone.
_SHARED_WAIT_MS = 200


@dataclass(frozen=True, slots=True)
class _Write:
    subject: Subject
    rule: Callable[[Books, int], BaseModel | None]

    def names(self) -> tuple[str, ...]:
        """Writes with a name in common must each read what the one before wrote."""
        subject = self.subject
        return (subject.customer_id,) if subject.key is None else (subject.customer_id, subject.key)


class Ledger:
    def __init__(self, database_url: str, today: date | None) -> None:
        self.writer = Pipelines(database_url)
        self.reader = Pipelines(database_url, read_only=True, connections=4)
        self.today = today
        self.committed = asyncio.Event()  # set when there are new events to relay
        self._settings = ShopSettings(self.reader)
        # A connection of their own, which writes that wait for a lock cannot use up.
        self._sharing = Pipelines(database_url, connections=1, lock_wait_ms=_SHARED_WAIT_MS)
        self._together = Batches(partial(self._commit, self._sharing), _Write.names)

    def close(self) -> None:
        for pipelines in (self.writer, self.reader, self._sharing):
            pipelines.close()

    async def shop(self) -> Shop | None:
        return await self._settings.current()

    async def execute(self, request: Execute) -> filing.Outcome:
        report = await self.transact(_subject(request), partial(filing.carry_out, request))
        if not isinstance(report, UsedKey):
            return report
        if report.customer_id != request.customer_id:
            return ForStaff(why="key_reused")
        return _OUTCOME.validate_json(report.report)

    async def quote(self, request: Quote) -> Quoted | Stopped:
        asked = reading.SUBJECTS.dump_json([_subject(request)])
        [[snapshot]] = await self.reader.rows(reading.TO_QUOTE, asked)
        case = Snapshot.model_validate_json(snapshot)
        shop = await self._settings.at(case.settings_version)
        verdict = judge(request.command, case, shop.rules, shop.now(self.today).date())
        return Quoted(terms=verdict.terms) if isinstance(verdict, Allowed) else verdict

    async def history(self, request: History) -> Claims:
        records = await reading.history(self.reader, request.customer_id)
        return Claims(claims=[record.as_claim() for record in records])

    async def transact(
        self, subject: Subject, rule: Callable[[Books, int], Report]
    ) -> Report | UsedKey:
        """Apply `rule(books, number)` and commit, unless the subject's key has been used before."""
        write = _Write(subject, rule)
        try:
            report = await self._together.ask(write)
        except Exception:  # perhaps another write's fault, or its wait for a lock
            [report] = await self._commit(self.writer, [write])
        return cast("Report | UsedKey", report)

    async def _commit(self, pipelines: Pipelines, writes: list[_Write]) -> list[Any]:
        asked = reading.SUBJECTS.dump_json([write.subject for write in writes])
        changes, reports = Changes(), []
        stock: dict[tuple[str, str], Stock] = {}
        async with pipelines.lend() as pipeline:
            rows = await pipeline.run(
                BEGIN,
                (locking.LOCK_NAMES, asked),
                (locking.LOCK_ROWS, asked),
                # A statement of its own, so that it sees what the last holder of the locks wrote.
                (reading.TO_WRITE, asked),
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
        shop = await self._settings.at(case.settings_version)
        order_as_read = case.order and OrderAsRead(case.order)
        books = Books(case, shop, shop.now(self.today))
        report = write.rule(books, case.number)
        changes.add(books, case, order_as_read)
        if write.subject.key is not None:
            changes.use_key(write.subject.key, case.customer_id, report)
        return report


def _subject(request: Execute | Quote) -> Subject:
    command = request.command
    subject = Subject(request.customer_id)
    if isinstance(command, Withdraw):
        subject.claim_id = command.claim_id
    else:
        subject.order_id = command.order_id
    subject.with_stock = isinstance(command, ChangeOption | Exchange | Withdraw)
    if isinstance(request, Execute):
        subject.key, subject.numbered = f"command:{request.key}", True
        if isinstance(command, OpenTicket):
            subject.ticket_conversation_id = request.conversation_id
    return subject

"""What customers ask of the ledger."""

from dataclasses import replace
from datetime import date
from functools import partial

from pydantic import TypeAdapter
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules import filing
from haru_services.action.rules.books import Books
from haru_services.action.rules.judge import judge
from haru_services.action.rules.verdicts import Allowed, Stopped
from haru_services.action.shop_settings import ShopSettings
from haru_services.action.store import snapshots
from haru_services.action.store.numbers import Numbers
from haru_services.action.store.snapshots import Snapshot, Subject, UsedKey
from haru_services.action.store.transactions import Transactions
from haru_shared.db import postgres
from haru_shared.guests import order_opened_by
from haru_shared.messages.actions import (
    Claims,
    Execute,
    ForStaff,
    History,
    Quote,
    Quoted,
    ReportFault,
)
from haru_shared.messages.commands import ChangeOption, Command, Exchange, OpenTicket, Withdraw
from haru_shared.messages.shop import Shop

_OUTCOME: TypeAdapter[filing.Outcome] = TypeAdapter(filing.Outcome)


class Ledger:
    def __init__(self, database_url: str, today: date | None, redis: Redis | None = None) -> None:
        """With Redis, it gives no number twice even after Postgres has gone back in time."""
        self.today = today
        self.engine = postgres.connect(database_url)
        self.reader = postgres.Reader(self.engine)
        numbers = None if redis is None else Numbers(self.engine, redis)
        self.transactions = Transactions(self.engine, self._open_books, numbers)
        self._settings = ShopSettings(self.reader)

    async def aclose(self) -> None:
        await self.engine.dispose()

    async def shop(self) -> Shop | None:
        return await self._settings.current()

    async def execute(self, request: Execute) -> filing.Outcome:
        subject = await self._within_reach(_subject(request))
        report = await self.transactions.run(subject, partial(filing.carry_out, request))
        if not isinstance(report, UsedKey):
            return report
        if report.customer_id != subject.customer_id:
            return ForStaff(why="key_reused")
        return _OUTCOME.validate_json(report.report)

    async def report_fault(self, request: ReportFault) -> filing.Outcome:
        key = f"fault:{request.claim_id}:{request.key}"
        subject = Subject(request.customer_id, claim_id=request.claim_id, key=key)
        report = await self.transactions.run(
            await self._within_reach(subject), lambda books, _: filing.flag_fault(request, books)
        )
        return _OUTCOME.validate_json(report.report) if isinstance(report, UsedKey) else report

    async def quote(self, request: Quote) -> Quoted | Stopped:
        subject = await self._within_reach(_subject(request))
        books = await self._open_books(await snapshots.to_quote(self.reader, subject))
        verdict = judge(request.command, books.case, books.shop.rules, books.today)
        return Quoted(terms=verdict.terms) if isinstance(verdict, Allowed) else verdict

    async def history(self, request: History) -> Claims:
        subject = await self._within_reach(Subject(request.customer_id))
        records = await snapshots.history(self.reader, subject)
        return Claims(claims=[record.as_claim() for record in records])

    async def _within_reach(self, subject: Subject) -> Subject:
        """A guest who has opened an order stands in for its buyer, on that order alone."""
        opened = order_opened_by(subject.customer_id)
        if not (opened and (buyer := await snapshots.buyer_of(self.reader, opened))):
            return subject
        order_id = opened if subject.ticket_conversation_id else subject.order_id
        return replace(subject, customer_id=buyer, order_id=order_id, only_order_id=opened)

    async def _open_books(self, case: Snapshot, connection: AsyncConnection | None = None) -> Books:
        shop = await self._settings.at(case.settings_version, connection)
        return Books(case, shop, shop.now(self.today))


def subject_of(customer_id: str, command: Command) -> Subject:
    subject = Subject(customer_id)
    if isinstance(command, Withdraw):
        subject.claim_id = command.claim_id
    else:
        subject.order_id = command.order_id
    subject.with_stock = isinstance(command, ChangeOption | Exchange | Withdraw)
    if isinstance(command, Exchange):
        subject.new_product_id = command.product_id
    return subject


def _subject(request: Execute | Quote) -> Subject:
    subject = subject_of(request.customer_id, request.command)
    if isinstance(request, Execute):
        subject.key, subject.numbered = f"command:{request.key}", True
        if isinstance(request.command, OpenTicket):
            subject.ticket_conversation_id = request.conversation_id
    return subject

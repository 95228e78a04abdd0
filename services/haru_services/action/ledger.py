"""What customers ask of the ledger. Each write is one transaction: lock, read, rule, write."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action import reading, writing
from haru_services.action.reading import Subject, UsedKey
from haru_services.action.rules import filing
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Order
from haru_services.action.rules.judge import judge
from haru_services.action.rules.verdicts import Allowed, Stopped
from haru_services.action.shop_settings import ShopSettings
from haru_shared.actions import Claims, Execute, ForStaff, History, Quote, Quoted
from haru_shared.commands import ChangeOption, Command, Exchange, OpenTicket, Withdraw
from haru_shared.shop import Shop

Report = TypeVar("Report", bound=BaseModel | None)

_OUTCOME: TypeAdapter[filing.Outcome] = TypeAdapter(filing.Outcome)


class Ledger:
    def __init__(self, writer: AsyncEngine, reader: AsyncEngine, today: date | None) -> None:
        self.writer, self.reader, self.today = writer, reader, today
        self._settings = ShopSettings()
        self.committed = asyncio.Event()  # set when there are new events to relay

    async def shop(self) -> Shop | None:
        async with self.reader.connect() as connection:
            return await self._settings.current(connection)

    async def execute(self, request: Execute) -> filing.Outcome:
        command = request.command
        report = await self.transact(
            _subject(request.customer_id, command, request.conversation_id),
            f"command:{request.key}",
            lambda books, number: filing.carry_out(request, books, number),
            moves_stock=isinstance(command, ChangeOption | Exchange | Withdraw),
            numbered=True,
        )
        if not isinstance(report, UsedKey):
            return report
        if report.customer_id != request.customer_id:
            return ForStaff(why="key_reused")
        return _OUTCOME.validate_json(report.report)

    async def quote(self, request: Quote) -> Quoted | Stopped:
        async with self.reader.connect() as connection:
            case = await reading.read(connection, _subject(request.customer_id, request.command))
            shop = await self._settings.at(case.settings_version, connection)
        verdict = judge(request.command, case, shop.rules, shop.now(self.today).date())
        return Quoted(terms=verdict.terms) if isinstance(verdict, Allowed) else verdict

    async def history(self, request: History) -> Claims:
        async with self.reader.connect() as connection:
            records = await reading.history(connection, request.customer_id)
        return Claims(claims=[record.as_claim() for record in records])

    async def transact(
        self,
        subject: Subject,
        key: str | None,
        rule: Callable[[Books, int], Report],
        *,
        moves_stock: bool = False,
        numbered: bool = False,
    ) -> Report | UsedKey:
        """Apply `rule(books, number)` and commit, unless the key has been used before."""
        async with self.writer.begin() as connection:
            number = await reading.lock(
                connection, subject, key, moves_stock=moves_stock, numbered=numbered
            )
            # A statement of its own, so that it sees what the last holder of the locks wrote.
            case, used = await reading.read_with_key(connection, subject, key)
            if used:
                return used
            shop = await self._settings.at(case.settings_version, connection)
            order_as_read = case.order and _copy_of(case.order)
            books = Books(case, shop, shop.now(self.today))
            report = rule(books, number)
            versions = case.model_dump(include={"settings_version", "policy_version"})
            await writing.write(
                connection, books, order_as_read, versions=versions, key=key, report=report
            )
        if books.events:
            self.committed.set()
        return report


def _copy_of(order: Order) -> Order:
    return order.model_copy(update={"items": [item.model_copy() for item in order.items]})


def _subject(customer_id: str, command: Command, conversation_id: str | None = None) -> Subject:
    if isinstance(command, Withdraw):
        return Subject(customer_id, claim_id=command.claim_id)
    if isinstance(command, OpenTicket):
        return Subject(customer_id, command.order_id, ticket_conversation_id=conversation_id)
    return Subject(customer_id, command.order_id)

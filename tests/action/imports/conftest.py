import itertools
import shutil
from datetime import date

import psycopg
import pytest

from haru_services.action.erasure import erase_rows
from haru_services.action.imports.service import answer
from haru_services.action.ledger import Ledger
from haru_services.action.setup import DEMO_SHOP
from haru_services.action.staff_service import decide
from haru_shared.db.postgres import connect, connect_blocking
from haru_shared.messages.actions import Execute
from haru_shared.messages.imports import ImportFile, ListConflicts, PushRows
from haru_shared.messages.staff import EraseCustomer, MoveClaim, Moved
from tests.action.imports.files import as_csv


class Store:
    """The demo shop, with what the gateway, a customer and staff can do to it."""

    def __init__(self, url, connection, ledger):
        self.url, self.engine, self.ledger = url, connect_blocking(url), ledger
        self._connection, self._numbers = connection, itertools.count()

    def ask(self, request):
        return answer(self.engine, request)

    def load(self, kind, content, name="file.csv", apply=True, **fields):
        content = as_csv(content) if isinstance(content, list) else content
        return self.ask(ImportFile(kind=kind, name=name, content=content, apply=apply, **fields))

    def push(self, **rows):
        return self.ask(PushRows(**rows))

    def conflicts(self):
        return self.ask(ListConflicts()).conflicts

    def sql(self, statement, *values):
        return self._connection.execute(statement, values or None).fetchall()

    def items(self, order_id, columns="line, stage, option, quantity"):
        query = f"SELECT {columns} FROM order_items WHERE order_id = %s ORDER BY line"
        return self.sql(query, order_id)

    def stock(self, product_id):
        return dict(self.sql("SELECT options, units FROM stock WHERE product_id = %s", product_id))

    def everything(self):
        tables = ("shop", "customers", "addresses", "products", "stock", "orders", "order_items")
        return [self.sql(f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables]

    async def file(self, customer_id, command):
        key = str(next(self._numbers))
        ids = {"key": key, "inquiry_id": key, "conversation_id": key, "customer_id": customer_id}
        return (await self.ledger.execute(Execute(**ids, command=command))).claim

    async def erase(self, customer_id):
        engine, request = connect(self.url), EraseCustomer(actor="staff", customer_id=customer_id)
        async with engine.begin() as connection:
            await erase_rows(connection, request, self.ledger.today)
        await engine.dispose()

    async def move(self, claim, *moves, **fields):
        for move in moves:
            ids = {"actor": "staff", "claim_id": claim.id, "expected": claim.status}
            moved = await decide(self.ledger, MoveClaim(**ids, move=move, **fields))
            assert isinstance(moved, Moved)
            claim = moved.claim


@pytest.fixture
async def store(database_url):
    ledger = Ledger(database_url, date(2026, 3, 18))
    with psycopg.connect(database_url, autocommit=True) as connection:
        yield Store(database_url, connection, ledger)
    await ledger.aclose()


@pytest.fixture
def folder(tmp_path):
    """A copy of the demo shop."""
    return shutil.copytree(DEMO_SHOP, tmp_path / "shop")


@pytest.fixture
def edit(folder):
    def replace(name, old, new):
        text = (folder / name).read_text(encoding="utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    return replace

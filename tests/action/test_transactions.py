"""Writes that arrive together each have a transaction, and none harms another."""

import asyncio
import random
from contextlib import aclosing

import psycopg
import pytest
from sqlalchemy.exc import DataError

from haru_services.action.ledger import Ledger
from haru_services.action.store.snapshots import Subject
from haru_shared.messages.commands import OpenTicket
from tests.action.cases import TODAY, cancel_of, exchange_for, execute
from tests.support.harness import until

CUSTOMERS = 24
UNITS = "SELECT units FROM stock WHERE options = '검정 / 270'"
TRANSACTIONS = "SELECT count(DISTINCT xmin::text) FROM audit"


@pytest.fixture
def exchanges(sql):
    """A request of each of many customers, all for the same option."""
    sql(f"""
        INSERT INTO orders (order_id, customer_id, ordered_on)
        SELECT 'B-' || n, 'B' || n, '2026-03-12' FROM generate_series(0, {CUSTOMERS}) n;
        INSERT INTO order_items
            (order_id, line, stage, product_id, option, quantity, paid, delivered_on)
        SELECT order_id, 1, 'delivered', 'P01', '흰색 / 265', 1, 89000, '2026-03-16'
        FROM orders WHERE order_id LIKE 'B-%'
    """)
    return [execute(exchange_for("검정 / 270", f"B-{n}"), f"B{n}") for n in range(CUSTOMERS)]


async def test_each_has_its_own_transaction_and_the_last_units_go_once(ledger, exchanges, sql):
    sql("UPDATE stock SET units = 5 WHERE options = '검정 / 270'")

    reports = await asyncio.gather(*map(ledger.execute, exchanges))

    assert sorted(r.type for r in reports) == ["filed"] * 5 + ["refused"] * (CUSTOMERS - 5)
    assert (sql(UNITS), sql(TRANSACTIONS)) == ([(0,)], [(CUSTOMERS,)])


@pytest.mark.parametrize("seed", range(3))
async def test_workers_given_the_same_requests_in_any_order_file_each_once(
    database_url, exchanges, sql, seed
):
    sql("UPDATE stock SET units = 20 WHERE options = '검정 / 270'")
    chance = random.Random(seed)

    async def worker():
        waiting, reports = chance.sample(exchanges, CUSTOMERS), {}
        async with aclosing(Ledger(database_url, TODAY)) as ledger:
            for start in range(0, CUSTOMERS, 6):
                some = waiting[start : start + 6]
                answers = await asyncio.gather(*map(ledger.execute, some))
                reports |= {one.key: answer for one, answer in zip(some, answers, strict=True)}
        return reports

    first, *others = await asyncio.gather(worker(), worker(), worker())

    assert others == [first, first]
    assert (sql(UNITS), sql("SELECT count(*) FROM claims")) == ([(0,)], [(20,)])


async def test_a_request_that_the_database_refuses_fails_alone(ledger, exchanges, sql):
    broken = execute(OpenTicket(category="person", summary="\0"), "C001")

    failure, *reports = await asyncio.gather(
        *map(ledger.execute, [broken, *exchanges]), return_exceptions=True
    )

    assert isinstance(failure, DataError)
    assert {report.type for report in reports} == {"filed"}
    assert sql(UNITS) == [(400 - CUSTOMERS,)]


async def test_a_rule_that_breaks_halfway_takes_no_stock_from_the_others(ledger, exchanges, sql):
    def rule(books, _number):
        books.move_stock("P01", "검정 / 270", -400)
        raise ZeroDivisionError

    failure, *reports = await asyncio.gather(
        ledger.transactions.run(Subject("C001", "H-1001", with_stock=True), rule),
        *map(ledger.execute, exchanges),
        return_exceptions=True,
    )

    assert isinstance(failure, ZeroDivisionError)
    assert {report.type for report in reports} == {"filed"}
    assert sql(UNITS) == [(400 - CUSTOMERS,)]


async def test_an_order_that_an_import_holds_delays_only_its_own_request(
    ledger, exchanges, database_url
):
    async with await psycopg.AsyncConnection.connect(database_url) as importer:
        await importer.execute("SELECT FROM orders WHERE order_id = 'H-1002' FOR UPDATE")
        held = asyncio.create_task(ledger.execute(execute(cancel_of(order="H-1002"), "C001")))
        others = asyncio.gather(*map(ledger.execute, exchanges))
        await until(others.done)
        assert not held.done()

    assert {report.type for report in [await held, *await others]} == {"filed"}


async def test_more_held_requests_than_connections_still_delay_no_other(
    ledger, exchanges, database_url
):
    async with await psycopg.AsyncConnection.connect(database_url) as importer:
        await importer.execute("SELECT FROM orders WHERE order_id LIKE 'B-%' FOR UPDATE")
        held = asyncio.gather(*map(ledger.execute, exchanges[:8]))
        other = asyncio.create_task(ledger.execute(execute(cancel_of(order="H-1002"), "C001")))
        await until(other.done)
        assert not held.done()

    assert {report.type for report in [await other, *await held]} == {"filed"}

"""What a request costs the action worker in a full ledger. Run: python -m benchmarks.ledger"""

import argparse
import statistics
import time
from collections.abc import Awaitable, Callable

import psycopg
import uvloop

from haru_services.action.ledger import Ledger
from haru_shared.actions import Execute, History, Quote
from haru_shared.commands import Command, Exchange, Line, Return
from tests.support.servers import Databases, run_postgres

FILL = (
    """INSERT INTO orders (order_id, customer_id, ordered_on)
       SELECT 'B-' || n, 'B' || n % ({claims} / 3), DATE '2026-03-12'
       FROM generate_series(0, {claims}) n""",
    """INSERT INTO order_items
           (order_id, line, stage, product_id, option, quantity, paid, delivered_on)
       SELECT order_id, 1, 'delivered', 'P05', '그레이 / M', 1, 42000, DATE '2026-03-16'
       FROM orders WHERE order_id LIKE 'B-%'""",
    """INSERT INTO claims (id, kind, status, customer_id, order_id, terms, filed_on, refund_due)
       SELECT 'B' || n, 'return', CASE WHEN n % 10 = 0 THEN 'received' ELSE 'withdrawn' END,
           'B' || n % ({claims} / 3), 'B-' || n, jsonb_build_object('kind', 'return'),
           DATE '2026-03-18' - n % 365, DATE '2026-03-18' + n % 7
       FROM generate_series(1, {claims}) n""",
    "UPDATE stock SET units = 1000000",
    "ANALYZE",
)
QUERIES = {
    "queue, first page": "SELECT * FROM claims WHERE is_open ORDER BY deadline, number LIMIT 50",
    "search": "SELECT * FROM claims WHERE id = 'B7' OR order_id = 'B7' OR customer_id = 'B7'",
    "30 days' report": """SELECT filed_on, kind, count(*) FROM claims
                          WHERE filed_on > DATE '2026-02-16' GROUP BY 1, 2""",
}


async def measure(name: str, ask: Callable[[int], Awaitable[object]], numbers: range) -> None:
    started, waits = time.process_time(), []
    for number in numbers:
        before = time.perf_counter()
        await ask(number)
        waits.append(time.perf_counter() - before)
    cpu = (time.process_time() - started) / len(numbers)
    print(f"{name:<20}{cpu * 1000:6.2f} ms CPU{statistics.median(waits) * 1000:8.2f} ms median")


async def run(url: str, claims: int, requests: int) -> None:
    ledger = Ledger(url, None)

    def customer(n: int) -> str:
        return f"B{n % (claims // 3)}"

    def send_back(n: int) -> Command:
        return Return(order_id=f"B-{n}", items=[Line(line=1)])

    def exchange(n: int) -> Command:
        return Exchange(order_id=f"B-{n}", item=Line(line=1), option="그레이 / L")

    async def file(n: int, command: Command) -> None:
        ids = {"key": str(n), "inquiry_id": str(n), "conversation_id": str(n)}
        report = await ledger.execute(Execute(customer_id=customer(n), command=command, **ids))
        assert report.type == "filed", report

    first, second = range(1, requests + 1), range(requests + 1, 2 * requests + 1)
    await file(0, send_back(0))  # connects, and loads the holidays
    await measure(
        "quote", lambda n: ledger.quote(Quote(customer_id=customer(n), command=send_back(n))), first
    )
    await measure("return", lambda n: file(n, send_back(n)), first)
    await measure("exchange", lambda n: file(n, exchange(n)), second)
    await measure("history", lambda n: ledger.history(History(customer_id=customer(n))), first)
    async with await psycopg.AsyncConnection.connect(url) as connection:
        for name, query in QUERIES.items():
            await measure(name, lambda _, query=query: connection.execute(query), range(20))
    ledger.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=500)
    arguments = parser.parse_args()
    with run_postgres() as server:
        url = Databases(server).holding(None)
        with psycopg.connect(url, autocommit=True) as connection:
            for statement in FILL:
                connection.execute(statement.format(claims=arguments.claims))
        uvloop.run(run(url, arguments.claims, arguments.requests))


if __name__ == "__main__":
    main()

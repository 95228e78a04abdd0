"""What a request costs the action worker in a full ledger. Run: python -m benchmarks.ledger"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable

import psutil
import psycopg
import uvloop

from haru_services.action.ledger import Ledger
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_shared.messages.actions import Execute, History, Quote
from haru_shared.messages.commands import Command, Exchange, Line, Return
from tests.support.servers import Databases, embedded

TOGETHER = 8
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
    "VACUUM ANALYZE",
    "CHECKPOINT",
)
QUERIES = {
    "queue, first page": "SELECT * FROM claims WHERE is_open ORDER BY deadline, number LIMIT 50",
    "search": "SELECT * FROM claims WHERE id = 'B7' OR order_id = 'B7' OR customer_id = 'B7'",
    "30 days' report": """SELECT filed_on, kind, count(*) FROM claims
                          WHERE filed_on > DATE '2026-02-16' GROUP BY 1, 2""",
}


def postgres_seconds() -> float:
    servers = (p for p in psutil.Process().children(recursive=True) if p.name() == "postgres")
    return sum(sum(process.cpu_times()[:4]) for process in servers)


async def measure(
    name: str, ask: Callable[[int], Awaitable[object]], numbers: range, together: int = 1
) -> None:
    postgres, worker, waits = postgres_seconds(), time.process_time(), []
    for start in range(0, len(numbers), together):
        before = time.perf_counter()
        await asyncio.gather(*map(ask, numbers[start : start + together]))
        waits.append(time.perf_counter() - before)
    worker, postgres = time.process_time() - worker, postgres_seconds() - postgres
    print(
        f"{name:<22}CPU: worker {worker / len(numbers) * 1000:5.2f} ms,"
        f" Postgres {postgres / len(numbers) * 1000:5.2f} ms;"
        f" median time {statistics.median(waits) * 1000:6.2f} ms"
    )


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

    first, second, third = (range(n * requests + 1, (n + 1) * requests + 1) for n in range(3))
    await file(0, send_back(0))  # connects, and loads the holidays
    await measure(
        "quote", lambda n: ledger.quote(Quote(customer_id=customer(n), command=send_back(n))), first
    )
    await measure("return", lambda n: file(n, send_back(n)), first)
    await measure("exchange", lambda n: file(n, exchange(n)), second)
    await measure(f"exchange, {TOGETHER} together", lambda n: file(n, exchange(n)), third, TOGETHER)
    await measure("history", lambda n: ledger.history(History(customer_id=customer(n))), first)
    async with await psycopg.AsyncConnection.connect(url) as connection:
        for name, query in QUERIES.items():
            await measure(name, lambda _, query=query: connection.execute(query), range(200))
    await ledger.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=800)
    arguments = parser.parse_args()
    with embedded(PostgresServer) as server:
        url = Databases(server.url).holding(None)
        with psycopg.connect(url, autocommit=True) as connection:
            for statement in FILL:
                connection.execute(statement.format(claims=arguments.claims))
        uvloop.run(run(url, arguments.claims, arguments.requests))


if __name__ == "__main__":
    main()

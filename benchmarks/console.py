"""How long each page of the console takes in a large shop. Run: python -m benchmarks.console"""

import argparse
import asyncio
import statistics
import time
from contextlib import suppress

import psutil
import uvloop

from tests.gateway.console.desk import Desk, add_account, sql
from tests.support.gateway import start_gateway
from tests.support.harness import running_haru, until
from tests.support.servers import Databases, run_postgres, run_redis

# Half of the claims are still open: far worse than any queue that staff keep up with.
FILL = (
    """INSERT INTO customers (customer_id, name)
       SELECT 'B' || n, '고객' || n FROM generate_series(0, {claims} / 4) n""",
    """INSERT INTO orders (order_id, customer_id, ordered_on)
       SELECT 'B-' || n, 'B' || n / 4, DATE '2026-03-01' FROM generate_series(1, {claims}) n""",
    """INSERT INTO order_items (order_id, line, stage, product_id, quantity, paid)
       SELECT 'B-' || n, 1, 'paid', 'P03', 1, 59000 FROM generate_series(1, {claims}) n""",
    """INSERT INTO claims (id, number, kind, status, customer_id, order_id, conversation_id,
           terms, words, summary, refund_due, awaiting_entry, deadline_alert)
       SELECT CASE WHEN n % 10 < 2 THEN 'T-' ELSE 'A-' END || 10000 + n, 10000 + n,
           CASE WHEN n % 10 < 2 THEN 'ticket' ELSE 'cancel' END,
           (ARRAY['open', 'closed', 'awaiting_approval', 'awaiting_approval', 'approved',
               'approved', 'refunded', 'refunded', 'refunded', 'rejected'])[n % 10 + 1],
           'B' || n / 4, 'B-' || n, 'b' || n / 2, terms, words, words,
           CASE WHEN n % 10 >= 2 THEN DATE '2026-03-10' + n % 31 END, n % 10 = 4, 'overdue'
       FROM claims, generate_series(1, {claims}) n WHERE id = 'A-1001'""",
    """INSERT INTO audit ("by", actor, action, verdict, claim_id)
       SELECT 'staff', 'bench', 'approve', 'approved', id FROM claims""",
    """INSERT INTO turns
       SELECT 'b' || n, 'b' || n % ({claims} / 2), 'B' || n % ({claims} / 2) / 2,
           now() - n * INTERVAL '1 day' / {daily}, said || n % 500, answer,
           (ARRAY['acted', 'answered', 'asked', 'handed_off'])[n % 4 + 1], attachments, mentions,
           (ARRAY['answered', 'offered', 'asked', 'person'])[n % 4 + 1], topics, subjects,
           n % 20 = 0
       FROM turns, generate_series(1, {turns}) n WHERE inquiry_id = 'seed'""",
    """INSERT INTO conversations (conversation_id, customer_id, at, said, checklist, held_by)
       SELECT conversation_id, min(customer_id), max(at), min(said), '[]',
           CASE WHEN conversation_id LIKE '%00' THEN 'bench' END
       FROM turns GROUP BY 1 ON CONFLICT DO NOTHING""",
    """INSERT INTO import_conflicts (order_id, line, subject, ours, theirs, source)
       SELECT 'B-' || n, 1, 'option', 'M', 'L', 'orders.csv' FROM generate_series(1, 1000) n""",
    """INSERT INTO lessons (inquiry_id, cause, question)
       SELECT inquiry_id, 'unanswered', said FROM turns WHERE no_article""",
    "VACUUM ANALYZE",
)
PAGES = [
    *(f"claims?view={view}" for view in ("waiting", "moving", "due", "todo", "all")),
    *('claims?after=["2026-04-05",100000]', "claims/A-10002", "tickets", "tickets?view=closed"),
    *(f"conversations?view={view}" for view in ("held", "checklists", "all")),
    *("conversation?id=b5", "customer?id=B5", "trace?id=seed", "chat?customer=C001&thread=1"),
    *(f"search?q={query}" for query in ("", "A-10002", "B-77", "B5", "고객5", "nothing")),
    *("report", "report?day=2026-03-16", "audit", "audit?view=all", "settings", "imports"),
    *("conflicts", "accounts", "report/weeks", "teaching", "knowledge", "knowledge/documents"),
]


async def measure(redis_url: str, database_url: str, options: argparse.Namespace) -> None:
    async with running_haru(redis_url, database_url) as haru:
        url = await start_gateway(haru)
        await haru.say("무드등 주문 취소해 주세요", inquiry_id="seed")
        await until(lambda: sql(haru, "SELECT 1 FROM turns"))
        for statement in FILL:
            await asyncio.to_thread(sql, haru, statement.format(**vars(options)))
        await add_account(database_url, "bench")
        async with Desk(url) as desk:
            await desk.log_in("bench")
            print(f"{'page':<42}{'rows':>5}{'median ms':>11}{'worst ms':>10}{'CPU ms':>8}")
            medians = [await time_page(desk, path, options.rounds) for path in PAGES]
        print(f"{len(PAGES)} pages; the slowest median is {max(medians):.0f} ms")


async def time_page(desk: Desk, path: str, rounds: int) -> float:
    await desk.get(path)  # compiles the template
    servers = psutil.Process().children(recursive=True)
    times, cpu_before = [], cpu_seconds(servers)
    for _ in range(rounds):
        started = time.perf_counter()
        response = await desk.get(path)
        times.append((time.perf_counter() - started) * 1000)
        assert response.status_code == 200, (path, response.status_code)
    cpu = (cpu_seconds(servers) - cpu_before) * 1000 / rounds
    rows, median = response.text.count("data-row"), statistics.median(times)
    print(f"{path:<42}{rows:>5}{median:>11.0f}{max(times):>10.0f}{cpu:>8.0f}", flush=True)
    return median


def cpu_seconds(servers: list[psutil.Process]) -> float:
    """Of this process and of embedded servers, with their children that have ended."""
    total = time.process_time()
    for server in servers:
        with suppress(psutil.NoSuchProcess):
            total += sum(server.cpu_times()[:4])
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=100_000)
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--daily", type=int, default=2_000, help="turns a day")
    parser.add_argument("--rounds", type=int, default=11)
    options = parser.parse_args()
    with run_redis() as redis_url, run_postgres() as postgres_url:
        uvloop.run(measure(redis_url, Databases(postgres_url).holding(), options))


if __name__ == "__main__":
    main()

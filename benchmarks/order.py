"""What a request costs the order worker in a large shop. Run: python -m benchmarks.order"""

import argparse
import random
import statistics
import time

import psycopg
import uvloop

from haru_services.order.korean.vocabulary import KIND_OF, MODIFIER_OF
from haru_services.order.lookup import Lookup
from haru_services.order.store import Store
from haru_shared.db.postgres import Reader
from haru_shared.messages.orders import Mention, OrderRequest
from tests.support.servers import Databases, run_postgres

ORDERS_EACH = 5
SENTENCES = (
    "{kind} 언제 와요?",
    "{name} 검정 L로 교환해 주세요",
    "어제 산 {kind} 하나만 취소해 주세요",
    "배송지를 회사로 바꿔 주세요",
    "{brand} {kind} 세탁은 어떻게 해요?",
)
FILL = (
    """INSERT INTO stock (product_id, options, price, units)
       SELECT product_id, colour || ' / ' || size, 10000, 5 FROM products,
              unnest(ARRAY['검정', '흰색']) colour, unnest(ARRAY['M', 'L']) size
       WHERE product_id LIKE 'B%'""",
    "INSERT INTO customers (customer_id) SELECT 'B' || n FROM generate_series(0, {customers}) n",
    """INSERT INTO orders (order_id, customer_id, ordered_on)
       SELECT 'B-' || n, 'B' || n / {each}, DATE '2026-03-18' - n % 7
       FROM generate_series(0, {orders} - 1) n""",
    """INSERT INTO order_items (order_id, line, stage, product_id, option, quantity, paid)
       SELECT 'B-' || n, 1, 'paid', 'B' || n % {products}, '흰색 / M', 2, 20000
       FROM generate_series(0, {orders} - 1) n""",
    "ANALYZE",
)


def invent_names(count: int, chance: random.Random) -> list[str]:
    kinds, modifiers = sorted(KIND_OF), sorted(MODIFIER_OF)
    brands = [
        "".join(chance.choices("라온누리가람다솜미르해별초루", k=3)) for _ in range(count // 20 + 1)
    ]
    return [
        " ".join([chance.choice(brands), *chance.sample(modifiers, 4), chance.choice(kinds)])
        for _ in range(count)
    ]


def fill(url: str, names: list[str], orders: int) -> None:
    sizes = {"orders": orders, "products": len(names), "customers": orders // ORDERS_EACH}
    with psycopg.connect(url, autocommit=True) as connection:
        with connection.cursor().copy("COPY products (product_id, name) FROM STDIN") as copy:
            for number, name in enumerate(names):
                copy.write_row((f"B{number}", name))
        for statement in FILL:
            connection.execute(statement.format(each=ORDERS_EACH, **sizes).encode())


def invent_request(names: list[str], orders: int, chance: random.Random) -> OrderRequest:
    order = chance.randrange(orders)
    name = names[order % len(names)]
    brand, *_, kind = name.split()
    words = chance.choice(SENTENCES).format(name=name, brand=brand, kind=kind)
    return OrderRequest(customer_id=f"B{order // ORDERS_EACH}", mentions=[Mention(words=words)])


async def measure(url: str, requests: list[OrderRequest]) -> None:
    connections = Reader(url)
    lookup = Lookup(Store(connections))
    began = time.process_time()
    await lookup.report(requests[0])
    print(f"first request, which builds the index: {time.process_time() - began:.2f} s of CPU")
    cpu, wall = [], []
    for request in requests:
        began, began_wall = time.process_time(), time.perf_counter()
        (await lookup.report(request)).model_dump_json()
        cpu.append((time.process_time() - began) * 1000)
        wall.append((time.perf_counter() - began_wall) * 1000)
    for label, times in (("worker CPU", cpu), ("wall time", wall)):
        slow = statistics.quantiles(times, n=100)[98]
        print(f"{label}: median {statistics.median(times):.2f} ms, 99th percentile {slow:.2f} ms")
    await connections.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=20_000)
    parser.add_argument("--orders", type=int, default=1_000_000)
    parser.add_argument("--requests", type=int, default=1_000)
    sizes = parser.parse_args()
    chance = random.Random(1)
    names = invent_names(sizes.products, chance)
    requests = [invent_request(names, sizes.orders, chance) for _ in range(sizes.requests)]
    with run_postgres() as server:
        url = Databases(server).holding(None)
        fill(url, names, sizes.orders)
        uvloop.run(measure(url, requests))


if __name__ == "__main__":
    main()

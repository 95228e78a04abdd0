"""The demo shop, with as many customers as a run needs. Each has the same four orders."""

import psycopg

ORDERS_EACH = 4
HOME, OFFICE = "서울특별시 마포구 하루로 12, 301호", "경기도 성남시 분당구 내일로 88, 7층"

_FILL = (
    """INSERT INTO customers (customer_id, tier, points)
       SELECT 'B' || n, (ARRAY['일반', 'GOLD', 'VIP'])[n % 3 + 1], 1200 FROM {numbers}""",
    f"""INSERT INTO addresses (customer_id, label, address)
        SELECT 'B' || n, label, address
        FROM {{numbers}}, (VALUES ('집', '{HOME}'), ('회사', '{OFFICE}')) a (label, address)""",
    f"""INSERT INTO orders (order_id, customer_id, ordered_on, address)
        SELECT 'B' || n || '-' || suffix, 'B' || n, DATE '2026-03-18' - age, '{HOME}'
        FROM {{numbers}}, (VALUES (1, 6), (2, 1), (3, 2), (4, 5)) o (suffix, age)""",
    """INSERT INTO order_items (order_id, line, quantity, stage, product_id, option, paid,
                                carrier, tracking_no, expected_on, delivered_on)
       SELECT 'B' || n || '-' || suffix, 1, 1, stage, product_id, option, paid, carrier,
              CASE WHEN carrier = '' THEN '' ELSE (500000000000 + n * 4 + suffix)::text END,
              expected_on::date, delivered_on::date
       FROM {numbers}, (VALUES
           (1, 'delivered', 'P01', '흰색 / 265', 89000, '하루택배', NULL, '2026-03-15'),
           (2, 'paid', 'P02', '웜화이트', 24000, '', '2026-03-20', NULL),
           (3, 'shipped', 'P03', '', 59000, '하루택배', '2026-03-19', NULL),
           (4, 'delivered', 'P05', '그레이 / M', 42000, '하루택배', NULL, '2026-03-16')
       ) i (suffix, stage, product_id, option, paid, carrier, expected_on, delivered_on)""",
    "UPDATE stock SET units = 1000000 WHERE options IN ('검정 / 270', '그레이 / L')",
    "VACUUM ANALYZE customers, addresses, orders, order_items",
    "CHECKPOINT",  # or writing all this out would fall within a timed round
)


def add_customers(database_url: str, count: int) -> None:
    numbers = f"generate_series(0, {count - 1}) n"
    with psycopg.connect(database_url, autocommit=True) as connection:
        for statement in _FILL:
            connection.execute(statement.format(numbers=numbers).encode())


def count_claims(database_url: str) -> int:
    with psycopg.connect(database_url) as connection:
        return connection.execute("SELECT count(*) FROM claims").fetchall()[0][0]

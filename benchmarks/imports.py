"""Times `haru import orders` on generated files, each into a new store.

    python benchmarks/imports.py [ROWS ...] [--again]

With --again each file is imported twice more: unchanged, then with every row moved on a stage.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

import psutil

from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer

HARU = [sys.executable, "-m", "haru_services.cli"]
HEADER = "order_id customer_id ordered_on status product_id product_name option quantity paid"
HEADER += " address carrier tracking_no delivered_on"


def write_orders(path, rows, *, delivered):
    """1.5 items an order, 3 orders a customer, 2,000 products of 12 options, in CP949."""
    draw, order = random.Random(1), 0
    with path.open("w", encoding="cp949", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER.split())
        for row in range(rows):
            if row % 3 != 2:
                order, buyer = order + 1, draw.randrange(rows * 2 // 9 + 1)
                day = date(2024, 1, 1) + timedelta(days=draw.randrange(800))
                at = f"{day} {draw.randrange(24):02}:{draw.randrange(60):02}:00"
            product, quantity = draw.randrange(2000), draw.randint(1, 3)
            option = f"{draw.choice(['검정', '흰색', '남색'])} / {draw.choice('SMLX')}"
            writer.writerow(
                [
                    *(2026000000000000 + order, f"C{buyer}", at),
                    "배송완료" if delivered else "배송중",
                    *(f"P{product}", f"상품 {product}", option, quantity),
                    f"{(product + 10) * 100 * quantity:,}원",
                    f"서울특별시 마포구 하루로 {buyer % 997}, {buyer}호",
                    *("하루택배", 500000000000 + order),
                    day + timedelta(days=2) if delivered else "",
                ]
            )


def cpu_seconds(server):
    family = [server, *server.children()]
    return sum(sum(process.cpu_times()[:4]) for process in family)


def measure(label, rows, path, env, server):
    started, before = time.monotonic(), cpu_seconds(server)
    process = subprocess.Popen(
        [*HARU, "import", "orders", path], env=env, stderr=subprocess.DEVNULL
    )
    backend = 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        time.sleep(0.2)
        backend = max([backend, *map(private_bytes, server.children())])
    _, process.returncode, usage = ended
    assert process.returncode == 0
    wall = time.monotonic() - started
    time.sleep(0.5)  # for Postgres to count the backend that has just left
    print(
        f"{rows:>9,} rows, {label}: {wall:.1f} s;"
        f" CPU {usage.ru_utime + usage.ru_stime:.1f} s in haru"
        f" + {cpu_seconds(server) - before:.1f} s in Postgres;"
        f" peak {usage.ru_maxrss / 1024:.0f} MB in haru + {backend >> 20} MB in its backend",
        flush=True,
    )


def private_bytes(process):
    try:
        memory = process.memory_info()
    except psutil.NoSuchProcess:
        return 0
    return memory.rss - memory.shared


def run(rows, again):
    with tempfile.TemporaryDirectory(prefix="haru-imports-") as name:
        home, postgres = Path(name), PostgresServer(Path(name))
        home.chmod(0o711)
        try:
            postgres.start()
            env = os.environ | {"HARU_HOME": name, "HARU_DATABASE_URL": postgres.url}
            subprocess.run([*HARU, "setup"], env=env, check=True, capture_output=True)
            server, path = psutil.Process(postgres.child.pid), home / "orders.csv"
            write_orders(path, rows, delivered=False)
            measure("new", rows, path, env, server)
            if again:
                measure("unchanged", rows, path, env, server)
                write_orders(path, rows, delivered=True)
                measure("all changed", rows, path, env, server)
        finally:
            postgres.stop()
            remove_socket_folder(home)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[250_000, 500_000, 1_000_000])
    parser.add_argument("--again", action="store_true")
    arguments = parser.parse_args()
    for count in arguments.rows:
        run(count, arguments.again)

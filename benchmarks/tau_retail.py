"""Replays τ²-bench's expected retail actions against Haru's rules. This is no τ-bench score.

    python benchmarks/tau_retail.py DIR [--verbose]

DIR holds db.json and tasks.json from data/tau2/domains/retail of sierra-research/tau2-bench.
The shop goes in through `haru import`; each task then runs through an action worker on a new copy.
Cents are taken as won. τ has no dates, so delivery dates are unknown; it has no counts either, so
an available variant is given 100 units. The replay is made twice: with τ's prices, which differ
from variant to variant, and with one price for each product.
"""

import argparse
import asyncio
import csv
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import psycopg
from pydantic import TypeAdapter

from haru_services.action.service import wire
from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer
from haru_shared.messages.actions import ActionReport, Execute
from haru_shared.messages.commands import (
    Cancel,
    ChangeAddress,
    ChangeOption,
    Exchange,
    Line,
    Return,
)
from haru_shared.settings import Settings
from haru_shared.streams.names import ACTION_REQUESTS
from haru_shared.streams.worker import Worker

MAPPING = """
[statuses]
pending = "결제완료"
processed = "배송중"
"""
KINDS = {
    "cancel_pending_order": "cancellations",
    "return_delivered_order_items": "returns",
    "exchange_delivered_order_items": "exchanges",
    "modify_pending_order_items": "option changes",
    "modify_pending_order_address": "address changes",
}
REPORT = TypeAdapter(ActionReport)
# What a task can change. They are put back before the next.
CHANGING = ("orders", "order_items", "stock", "claims")


def address_of(parts):
    return ", ".join(filter(None, map(parts.get, ("address1", "address2", "city", "state", "zip"))))


def option_of(variant):
    return " / ".join(value for _, value in sorted(variant["options"].items()))


def product_rows(db, one_price):
    yield "product_id", "name", "price", "option", "stock"
    for key, product in db["products"].items():
        variants = list(product["variants"].values())
        for variant in variants:
            cents = round((variants[0] if one_price else variant)["price"] * 100)
            yield key, product["name"], cents, option_of(variant), 100 * variant["available"]


def order_rows(db):
    columns = "order_id customer_id ordered_on status product_id option quantity paid address"
    yield columns.split()
    for key, order in db["orders"].items():
        for item in order["items"]:
            what = (item["product_id"], option_of(item), 1, round(item["price"] * 100))
            whose = (key, order["user_id"], "2026-01-02", order["status"])
            yield *whose, *what, address_of(order["address"])


def commands_of(action, db):
    """Haru exchanges one item at a time, so one action may be several commands."""
    given = action["arguments"]
    order = db["orders"][order_id := given["order_id"]]
    held, lines = [item["item_id"] for item in order["items"]], []
    for item_id in given.get("item_ids", []):
        place = held.index(item_id) if item_id in held else len(held)
        held[place : place + 1] = [None]
        lines.append(Line(line=place + 1))
    match KINDS[action["name"]]:
        case "cancellations":
            every = [Line(line=place + 1) for place in range(len(held))]
            return [Cancel(order_id=order_id, items=every)]
        case "returns":
            return [Return(order_id=order_id, items=lines)]
        case "address changes":
            return [ChangeAddress(order_id=order_id, address=address_of(given))]
    variants = {k: v for product in db["products"].values() for k, v in product["variants"].items()}
    kind = Exchange if KINDS[action["name"]] == "exchanges" else ChangeOption
    return [
        kind(order_id=order_id, item=line, option=option_of(variants[new]))
        for line, new in zip(lines, given["new_item_ids"], strict=True)
    ]


async def verdict_on(action, db, caller):
    buyer, faults = db["orders"][action["arguments"]["order_id"]]["user_id"], set()
    for command in commands_of(action, db):
        ids = dict.fromkeys(("key", "inquiry_id", "conversation_id"), uuid4().hex)
        request = Execute(**ids, customer_id=buyer, command=command)
        report = await asyncio.wait_for(caller.ask(ACTION_REQUESTS, request, REPORT), 60)
        if report.type == "refused":
            faults.add(f"refused ({report.refusal.code})")
        elif report.type == "filed" and report.claim.terms.price_difference:
            faults.add("a draft for staff (price_differs)")
        elif report.type == "for_staff":
            faults.add(f"passed to staff ({report.why})")
        elif report.type != "filed":
            faults.add(report.type)
    return " and ".join(sorted(faults)) or "accepted"


async def replay(db, tasks, settings, verbose):
    worker, tally = Worker("action", settings), Counter()
    caller = worker.caller
    async with wire(worker), await psycopg.AsyncConnection.connect(settings.database_url) as pg:
        await pg.set_autocommit(True)
        for table in CHANGING[:-1]:
            await pg.execute(f"CREATE TEMP TABLE first_{table} AS TABLE {table}")
        running = asyncio.create_task(worker.run())
        for task in tasks:
            for action in task["evaluation_criteria"]["actions"]:
                if action["name"] in KINDS:
                    verdict = await verdict_on(action, db, caller)
                    tally[KINDS[action["name"]], verdict] += 1
                    if verdict != "accepted" and (verbose or "price_differs" not in verdict):
                        order = db["orders"][action["arguments"]["order_id"]]
                        where = f"{order['order_id']}, which is {order['status']}"
                        print(f"  task {task['id']}, {action['name']} on {where}: {verdict}")
            await pg.execute(f"TRUNCATE {', '.join(CHANGING)}")
            for table in CHANGING[:-1]:
                await pg.execute(f"INSERT INTO {table} TABLE first_{table}")
        worker.stopping.set()
        await running
    for (kind, verdict), count in sorted(tally.items()):
        print(f"{count:5} {kind}: {verdict}")
    accepted = sum(count for (_, verdict), count in tally.items() if verdict == "accepted")
    print(f"{accepted:5} of {tally.total()} accepted")


def main(folder, verbose):
    db, tasks = (json.loads((folder / f"{name}.json").read_text()) for name in ("db", "tasks"))
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="haru-tau-")))
        home.chmod(0o711)
        cleanup.callback(remove_socket_folder, home)
        redis, postgres = RedisServer(home, fsync="no"), PostgresServer(home, durable=False)
        for server in (redis, postgres):
            cleanup.callback(server.stop)
            server.start()
        env = os.environ | {"HARU_HOME": str(home), "HARU_DATABASE_URL": postgres.url}

        def haru(*arguments):
            command = [sys.executable, "-m", "haru_services.cli", *map(str, arguments)]
            return subprocess.check_output(command, env=env, text=True).strip()

        def load(kind, rows):
            with (home / f"{kind}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
            print(f"{kind}: {haru('import', kind, home / f'{kind}.csv')}")

        haru("init", home / "shop")
        haru("setup", "--shop", home / "shop")
        (home / "orders.mapping.toml").write_text(MAPPING, encoding="utf-8")
        settings = Settings(redis_url=redis.url, database_url=postgres.url)
        for one_price in (False, True):
            print("\nWith one price for each product" if one_price else "With τ's prices")
            load("products", product_rows(db, one_price))
            load("orders", order_rows(db))
            asyncio.run(replay(db, tasks, settings, verbose))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--verbose", action="store_true", help="list price differences too")
    main(**vars(parser.parse_args()))

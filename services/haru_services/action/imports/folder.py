"""Loading the tables of a shop folder into an empty store."""

import csv
from collections import Counter
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_shared import tables
from haru_shared.orders import Stage

STAGES = {
    "입금대기": Stage.UNPAID,
    "결제완료": Stage.PAID,
    "상품준비중": Stage.PREPARING,
    "배송중": Stage.SHIPPED,
    "배송완료": Stage.DELIVERED,
    "취소완료": Stage.CANCELLED,
    "반품완료": Stage.RETURNED,
}


def load_tables(connection: sa.Connection, folder: Path) -> None:
    def add(table: sa.Table, row: dict[str, Any]) -> None:
        values = {key: value for key, value in row.items() if key in table.c and value != ""}
        if "options" in table.c:
            values["options"] = row["option"]
        connection.execute(insert(table).values(values).on_conflict_do_nothing())

    for row in _rows(folder / "customers.csv"):
        add(tables.customers, row)
    for row in _rows(folder / "addresses.csv"):
        add(tables.addresses, row)
    for position, row in enumerate(_rows(folder / "products.csv")):
        add(tables.products, row)
        add(tables.stock, {**row, "position": position, "units": row["stock"]})
    lines: Counter[str] = Counter()
    for row in _rows(folder / "orders.csv"):
        lines[row["order_id"]] += 1
        add(tables.orders, row)
        item = {"line": lines[row["order_id"]], "stage": STAGES[row["status"]].value}
        add(tables.order_items, row | item)


def _rows(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows: list[dict[str, Any]] = list(csv.DictReader(file))
    numbers = ("points", "price", "stock", "quantity", "paid", "shipping_paid")
    return [{k: int(v) if k in numbers and v else v for k, v in row.items()} for row in rows]

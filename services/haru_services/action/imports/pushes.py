"""Rows that a shop's system pushes: a table's rows, with whatever has not changed left out."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

import sqlalchemy as sa

from haru_prompts.screens.imports import on_cells, on_rows
from haru_prompts.screens.imports.remark import (
    outside_the_console,
    quoted,
)
from haru_services.action.imports.errors import cause_of
from haru_services.action.imports.importing import audit_import
from haru_services.action.imports.merging import HeldItem, Order
from haru_services.action.imports.reading.customers import tier_among
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.identity import ONE_ORDER, Identities
from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.orders import unknown_status
from haru_services.action.imports.reading.products import checked_products, product_row
from haru_services.action.imports.reading.rows import CustomerRow, OrderRow
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.statuses import claim_named_by, stage_of
from haru_services.action.imports.reading.table import Record, reader_of
from haru_services.action.imports.storing.bulk import Tally
from haru_services.action.imports.storing.customers import store_customers
from haru_services.action.imports.storing.held_orders import held_orders
from haru_services.action.imports.storing.orders import store_orders
from haru_services.action.imports.storing.products import store_products
from haru_services.action.imports.transaction import held_shop, take_turn
from haru_shared.messages.imports import Imported, PushRows
from haru_shared.messages.orders import CLOSED, Stage

_OF_A_NEW_ITEM = ("ordered_on", "status", "product_id", "quantity", "paid")
_OF_ONE_ITEM = ("option", "quantity", "paid")


def push_rows(connection: sa.Connection, request: PushRows) -> Imported:
    take_turn(connection)
    tiers = held_shop(connection).tiers
    on_customers, on_stock, on_orders = (
        Findings(Source(name, b"")) for name in ("customers", "stock", "orders")
    )
    tallies = [Tally()]
    if request.customers:
        customers = _customers(request.customers, tiers, on_customers)
        tallies.append(store_customers(connection, customers))
    if request.stock:
        products = (
            product_row(row, record, frozenset(request.stock[row - 1]) & {"stock", "restock_on"})
            for row, record in _records(request.stock, "product_id", on_stock)
        )
        checked = checked_products(products, on_stock)
        tallies.append(store_products(connection, checked, on_stock, is_fresh=True))
    if request.orders:
        orders = _orders(
            connection, list(_records(request.orders, "order_id", on_orders)), on_orders
        )
        tallies.append(store_orders(connection, orders, on_orders, lambda *_: None, is_fresh=True))
    report = Imported(
        applied=True,
        rows=len(request.customers) + len(request.stock) + len(request.orders),
        added=sum(tally.added for tally in tallies),
        updated=sum(tally.updated for tally in tallies),
        conflict_count=tallies[-1].conflict_count,
        conflicts=tallies[-1].conflicts,
        notes=list(map(str, on_customers.notes + on_stock.notes + on_orders.notes)),
    )
    audit_import(connection, request.actor or "api", "push", report)
    return report


def _records(
    updates: Sequence[Mapping[str, Any]], key: str, findings: Findings
) -> Iterator[tuple[int, Record]]:
    for row, update in enumerate(updates, 1):
        record: Record = {}
        for field, given in update.items():
            try:
                value = given if isinstance(given, date) else reader_of(field)(given)
            except ValueError as error:
                cause = on_cells.BAD_CELL(title=field, cell=quoted(given), cause=cause_of(error))
                findings.complain(cause, row)
            else:
                record |= {} if value is None or value == "" else {field: value}
        if key in record:
            yield row, record
        else:
            findings.complain(on_rows.EMPTY(title=key), row)
    findings.refuse_if_any()


def _customers(
    updates: Sequence[Mapping[str, Any]], tiers: list[str], findings: Findings
) -> Iterator[CustomerRow]:
    latest: dict[str, Record] = {}
    for row, record in _records(updates, "customer_id", findings):
        if "tier" in record:
            record["tier"] = tier_among(tiers, record["tier"], findings, row)
        latest.setdefault(record["customer_id"], {}).update(record)
    return (CustomerRow._make(map(each.get, CustomerRow._fields)) for each in latest.values())


def _orders(
    connection: sa.Connection, records: list[tuple[int, Record]], findings: Findings
) -> list[OrderRow]:
    """Whole rows stand as they are. Partial ones are completed from the lines that they name."""
    held = held_orders(connection, list({record["order_id"] for _, record in records}))
    rows: dict[object, Record] = {}  # a later update of a line is laid over an earlier one
    buyers: dict[str, str] = {}
    for row, record in records:
        order_id, order = record["order_id"], held.get(record["order_id"])
        record["row"] = row
        try:
            if "status" in record:
                record["platform_claim"] = claim_named_by(record["status"]) or ""
                record["status"] = _stage(record["status"])
            buyer = Identities(lambda: None).of(record.get("customer_id", ""), "", order_id)
            if buyer and buyers.setdefault(order_id, buyer) != buyer:
                raise ValueError(f"order {order_id} has another customer on an earlier row")
            missing = [field for field in _OF_A_NEW_ITEM if field not in record]
            if not missing:
                rows[row] = record
            elif order and (lines := _lines_named(order, record)):
                for line in lines:
                    rows.setdefault((order_id, line.line), _as_held(order, line)).update(record)
            else:
                raise ValueError(f"Haru has no such item, and a new one needs {', '.join(missing)}")
        except ValueError as error:
            findings.complain(outside_the_console(str(error)), row)
    findings.refuse_if_any()
    for each in rows.values():
        each["customer_id"] = buyers.get(each["order_id"], ONE_ORDER + each["order_id"])
    return [OrderRow._make(map(each.get, OrderRow._fields)) for each in rows.values()]


def _stage(word: str) -> Stage:
    if (stage := stage_of(word)) is None:
        raise ValueError(f"status {unknown_status(word)}")
    return stage


def _lines_named(order: Order, record: Record) -> list[HeldItem]:
    lines = order.lines
    if "item_id" in record:
        lines = [line for line in lines if line.item_id == record["item_id"]]
    elif "product_id" in record:
        lines = [line for line in lines if line.product_id == record["product_id"]]
        if "option" in record and len(lines) > 1:
            key = option_key(record["option"])
            lines = [line for line in lines if option_key(line.option) == key] or lines
    lines = [line for line in lines if line.stage not in CLOSED] or lines
    alike = "option" in record and {line.option for line in lines} == {record["option"]}
    if len(lines) > 1 and any(f in record for f in _OF_ONE_ITEM[1 if alike else 0 :]):
        raise ValueError("option, quantity and paid are of one item; name it by item_id")
    return lines


def _as_held(order: Order, line: HeldItem) -> Record:
    return {
        "ordered_on": order.ordered_on,
        "status": line.stage,
        **{name: getattr(line, name) for name in ("line", "product_id", "quantity", "paid")},
    }

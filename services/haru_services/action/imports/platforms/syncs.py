"""Orders and products as a connected platform has them now. One that is wrong is left out alone."""

import sqlalchemy as sa

from haru_services.action.imports.identity_key import identity_key
from haru_services.action.imports.reading import values
from haru_services.action.imports.reading.amounts import fit_to_total, hand_over
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.identity import ONE_ORDER, Identities, names_no_one
from haru_services.action.imports.reading.options import option
from haru_services.action.imports.reading.rows import OrderRow, ProductRow
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.table import Record
from haru_services.action.imports.storing.bulk import run
from haru_services.action.imports.storing.orders import store_orders
from haru_services.action.imports.storing.products import store_products
from haru_services.action.imports.transaction import take_turn
from haru_shared.messages.orders import Amounts
from haru_shared.messages.platforms import SoldOrder, SoldProduct, Synced, SyncOrders, SyncProducts

_HELD = "SELECT order_id, customer_id, platform FROM orders WHERE order_id = ANY (:ids)"
_MARK = "UPDATE orders SET platform = :platform WHERE order_id = ANY (:ids) AND platform = ''"
_UNDER_WAY = """
    SELECT order_id FROM claims
    WHERE order_id = ANY (:ids) AND kind <> 'ticket' AND (is_open OR awaiting_entry)
"""
# The two are meant to differ until the platform has caught up with a claim.
_EXPECTED = f"""
    DELETE FROM import_conflicts
    WHERE order_id IN ({_UNDER_WAY} AND at_platform ->> 'state' <> 'refused')
        AND claim_id IS NOT NULL AND subject IN ('stage', 'address', 'option', 'quantity')
"""
# A product that a file listed under another id keeps that one.
_KNOWN_AS = """
    SELECT alias, product_id FROM product_aliases WHERE alias = ANY (:ids)
    UNION ALL SELECT id, code FROM unnest(CAST(:ids AS text[]), CAST(:codes AS text[])) p (id, code)
    WHERE code IN (SELECT product_id FROM products)
"""
_ALIAS = """
    INSERT INTO product_aliases SELECT * FROM unnest(CAST(:ids AS text[]), CAST(:known AS text[]))
    ON CONFLICT DO NOTHING
"""


def sync_orders(connection: sa.Connection, request: SyncOrders) -> Synced:
    take_turn(connection)
    orders = {order.order_id: order for order in request.orders}
    held = {row.order_id: row for row in run(connection, _HELD, ids=list(orders))}
    identities = Identities(lambda: identity_key(connection))
    rows: list[OrderRow] = []
    left_out = {}
    for order_id, order in orders.items():
        known = held.get(order_id)
        try:
            if known and known.platform not in ("", request.platform):
                raise ValueError(f"an order of {known.platform} has the same number")
            # An id never changes, even where a file knew the buyer by another.
            is_named = known and not names_no_one(known.customer_id)
            rows += _rows_of(order, known.customer_id if known and is_named else "", identities)
        except ValueError as cause:
            left_out[order_id] = str(cause)
    findings = Findings(Source(request.platform, b""))
    tally = store_orders(connection, rows, findings, lambda *_: None, is_fresh=True)
    ids = [order_id for order_id in orders if order_id not in left_out]
    marked = run(connection, _MARK, ids=ids, platform=request.platform).rowcount
    run(connection, _EXPECTED, ids=ids)
    return Synced(
        changed=tally.added + tally.updated + marked,
        left_out=left_out,
        claimed=list(run(connection, _UNDER_WAY, ids=ids).scalars()),
    )


def _rows_of(order: SoldOrder, customer_id: str, identities: Identities) -> list[OrderRow]:
    phone = order.buyer_phone
    buyer = customer_id or identities.of(values.text(order.customer_id), phone, order.order_id)
    heading = {
        "order_id": order.order_id,
        "customer_id": buyer or ONE_ORDER + order.order_id,
        "customer_name": values.text(order.buyer_name) or None,
        "phone_hash": identities.hash_of(phone),
        "ordered_on": order.ordered_on,
        "address": values.text(order.address) or None,
        "shipping_paid": order.shipping_paid,
        "refunded": order.refunded,
    }
    records: dict[str, Record] = {
        item.item_id: heading
        | item.model_dump(include={"item_id", "product_id", "quantity", "paid", "delivered_on"})
        | {
            "row": row,
            "status": item.stage,
            "product_name": values.text(item.name),
            "option": option(item.option[:500]),
            "carrier": values.text(item.carrier) or None,
            "tracking_no": values.text(item.tracking_no) or None,
            "platform_claim": item.claim or "",
        }
        for row, item in enumerate(order.items, 1)
    }
    for item in order.items:
        if item.replaces in records:
            hand_over(records[item.replaces], records[item.item_id])
    amounts = Amounts.EXACT
    if order.total is not None:
        amounts = fit_to_total(list(records.values()), order.total, order.shipping_paid)
        if amounts is Amounts.UNKNOWN:  # no row is missing here, so the rest was some other fee
            is_exact = len(records) == 1 or all(item.is_exact for item in order.items)
            amounts = Amounts.EXACT if is_exact else Amounts.TOTAL_ONLY
    whole = (record | {"amounts": amounts} for record in records.values())
    return [OrderRow._make(map(record.get, OrderRow._fields)) for record in whole]


def sync_products(connection: sa.Connection, request: SyncProducts) -> Synced:
    take_turn(connection)
    ids, codes = zip(*((p.product_id, p.code) for p in request.products), strict=True)
    known = {row[0]: row[1] for row in run(connection, _KNOWN_AS, ids=[*ids], codes=[*codes])}
    run(connection, _ALIAS, ids=list(known), known=list(known.values()))
    rows: dict[tuple[str, str], ProductRow] = {}
    left_out = {}
    for product in request.products:
        try:
            listed = _listings_of(product, known.get(product.product_id, product.product_id))
            rows |= {(row.product_id, row.option): row for row in listed}
        except ValueError as cause:
            left_out[product.product_id] = str(cause)
    findings = Findings(Source(request.platform, b""))
    tally = store_products(connection, rows.values(), findings, is_fresh=True)
    return Synced(changed=tally.added + tally.updated, left_out=left_out)


def _listings_of(product: SoldProduct, product_id: str) -> list[ProductRow]:
    if not (name := values.text(product.name)):
        raise ValueError("the product has no name")
    if any(len(variant.option) > 500 for variant in product.variants):
        raise ValueError("an option is longer than 500 characters")
    category, description = values.text(product.category), values.prose(product.description)
    return [
        ProductRow(
            product_id=product_id,
            name=name,
            category=category or None,
            price=variant.price,
            option=option(variant.option),
            stock=None if variant.stock is None else values.stock(variant.stock),
            restock_on=None,
            description=description or None,
            row=0,
            stated=frozenset({"stock"}),
        )
        for variant in product.variants
    ]

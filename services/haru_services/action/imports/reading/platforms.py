"""What each platform leaves to be worked out. Each function completes one order's records."""

import re
from collections.abc import Callable

from haru_prompts.screens.imports import on_cells, on_rows
from haru_prompts.screens.imports.remark import quoted
from haru_services.action.imports.errors import BadValue
from haru_services.action.imports.reading.amounts import fit_to_total, hand_over, spread
from haru_services.action.imports.reading.options import option
from haru_services.action.imports.reading.statuses import (
    claim_named_by,
    is_awaited_replacement,
    is_exchanged,
    stage_of,
)
from haru_services.action.imports.reading.table import Record
from haru_shared.messages.orders import Amounts, Stage

_NAME_THEN_OPTION = re.compile(r"(.+?)\s*\(([^()=]+=.*)\)")
_SAME_GOODS = ("product_id", "product_name", "quantity")
_SHOPIFY_PAYMENTS = {
    **dict.fromkeys(("pending", "unpaid", "partially_paid", "due", "overdue"), Stage.UNPAID),
    **dict.fromkeys(("paid", "authorized", "partially_refunded"), Stage.PAID),
    **dict.fromkeys(("refunded", "voided", "expired"), Stage.CANCELLED),
}
_SHOPIFY_UNSENT = ("pending", "unfulfilled", "on_hold", "scheduled", "restocked", "not_eligible")


def _smartstore(records: list[Record]) -> None:
    for record in records:
        if "confirmed_on" in record:  # the sheet of confirmed purchases has no status
            record.setdefault("status", Stage.DELIVERED)
        stage = stage_of(record.get("status", ""))
        detail = record.get("status_detail", "")
        if stage is Stage.PAID and stage_of(detail) is Stage.PREPARING:
            record["status"] = detail
        record["claim"] = claim_named_by(record.get("claim_status", "")) or claim_named_by(detail)


def _coupang(records: list[Record]) -> None:
    for record in records:
        record.setdefault("status", _by_progress(record))


def _cafe24(records: list[Record]) -> None:
    for record in records:
        whole = record.get("name_with_option", "")
        split = _NAME_THEN_OPTION.fullmatch(whole)
        record.setdefault("product_name", split[1] if split else whole)
        record.setdefault("option", option(split[2]) if split else "")
        cancellation = record.get("cancellation", "취소안함").replace(" ", "")
        if cancellation not in ("취소안함", "취소", "부분취소"):
            raise _unknown_word("취소구분", cancellation)
        if "status" not in record:
            cancelled = cancellation == "취소" or record.get("payment_flag") == "F"
            record["status"] = Stage.CANCELLED if cancelled else _by_progress(record)
            if cancellation == "부분취소":  # and the file does not say which part
                record["amounts"] = Amounts.UNKNOWN
        elif cancellation == "취소" and stage_of(record["status"]) is not Stage.RETURNED:
            record["status"] = Stage.CANCELLED
        if "paid" not in record and "unit_price" in record and "quantity" in record:
            record["paid"] = record["unit_price"] * record["quantity"]
        if "item_total" in record:
            record["paid"] = record["item_total"]
    records[:] = [r for r in records if not is_awaited_replacement(r["status"])]
    _follow_exchanges(records)
    _cafe24_amounts(records)


def _follow_exchanges(records: list[Record]) -> None:
    """A replacement is added after the items that were ordered, with no mark of its own."""
    free = sorted(records, key=lambda record: record.get("item_id", ""))
    while free:
        if is_exchanged((old := free.pop(0))["status"]):
            alike = [r for r in free if all(r.get(f) == old.get(f) for f in _SAME_GOODS)]
            if new := next((r for r in reversed(alike) if not r.get("replaces")), None):
                new["replaces"] = True
                hand_over(old, new)


def _cafe24_amounts(records: list[Record]) -> None:
    order = _of_the_order(records)
    amounts = order.get("amounts", Amounts.EXACT)
    unpaid = any(stage_of(record["status"]) is Stage.UNPAID for record in records)
    if "order_total" in order and not unpaid:
        fitted = fit_to_total(records, order["order_total"], order.get("shipping_paid"))
        by_item = all("item_total" in record for record in records)
        if amounts is Amounts.EXACT and not (by_item and fitted is Amounts.UNKNOWN):
            amounts = fitted
    elif not unpaid and amounts is Amounts.EXACT:
        amounts = None  # an earlier file may have known better
    # The same sum on several rows is one refund.
    refunded = sum({record.get("refunded", 0) for record in records})
    for record in records:
        record |= {"amounts": amounts, "refunded": refunded}


def _of_the_order(records: list[Record]) -> Record:
    """Each field as the first row that has it gives it."""
    return {field: value for record in reversed(records) for field, value in record.items()}


def _shopify(records: list[Record]) -> None:
    order = _of_the_order(records)
    if order.get("currency", "KRW").upper() != "KRW":
        raise BadValue(on_cells.OTHER_CURRENCY(currency=quoted(order["currency"])))
    for record in records:
        name, dash, variant = record.get("name_with_option", "").rpartition(" - ")
        record["product_name"], record["option"] = (name, variant) if dash else (variant, "")
        record["status"] = _shopify_stage(order, record)
        if phone := order.get("buyer_phone") or order.get("billing_phone"):
            record["buyer_phone"] = phone
        if "unit_price" in record and "quantity" in record:
            listed = record["unit_price"] * record["quantity"]
            record["paid"] = max(listed - record.get("discount", 0), 0)
    on_items = sum(record.get("discount", 0) for record in records)
    spread(order.get("order_discount", 0) - on_items, records)


def _shopify_stage(order: Record, item: Record) -> str:
    """The export never says that a parcel arrived. A mapping may take `fulfilled` for that."""
    payment = order.get("payment", "").lower().replace(" ", "_")
    if payment not in _SHOPIFY_PAYMENTS:
        raise _unknown_word("Financial Status", payment)
    whole = order.get("order_fulfilment", "unfulfilled").lower().replace(" ", "_")
    own = item.get("fulfilment", whole).lower().replace(" ", "_")
    for word in {whole, own} - {"fulfilled", "partial", *_SHOPIFY_UNSENT}:
        raise _unknown_word("Fulfillment Status", word)
    stage = Stage.CANCELLED if "cancelled_on" in order else _SHOPIFY_PAYMENTS[payment]
    if own in _SHOPIFY_UNSENT:
        return stage
    return Stage.RETURNED if stage is Stage.CANCELLED else "fulfilled"


def complete_plain(records: list[Record], *, has_status: bool) -> None:
    """A shop's own sheet, whose 결제금액 may be each item's or the whole order's."""
    for record in records:
        if not has_status:
            record["status"] = _by_progress(record)
        if "address" in record:
            record["street"] = record.pop("address")  # to be joined with its `unit`
    _settle_amount(records)


def _settle_amount(records: list[Record]) -> None:
    stated = {record["amount"] for record in records if "amount" in record}
    if not stated or all("paid" in record for record in records):
        return
    listed = [r["unit_price"] * r.get("quantity", 1) for r in records if "unit_price" in r]
    is_priced = len(listed) == len(records)
    if len(records) == 1:  # more than the goods cost, so shipping is in it
        is_total = is_priced and max(stated) > listed[0]
    else:
        is_total = len(stated) == 1 and not (is_priced and set(listed) == stated)
    if is_total and not is_priced:
        raise BadValue(on_rows.WHOSE_AMOUNT)
    if not is_total:
        for record in records:
            if "amount" in record:
                record.setdefault("paid", record["amount"])
        return
    for record, cost in zip(records, listed, strict=True):
        record["paid"] = cost
    amounts = fit_to_total(records, max(stated), _of_the_order(records).get("shipping_paid"))
    for record in records:
        record["amounts"] = amounts


def _unknown_word(title: str, word: str) -> BadValue:
    return BadValue(on_cells.BAD_CELL(title=title, cell=quoted(word), cause=on_cells.UNKNOWN_WORD))


def _by_progress(record: Record) -> Stage:
    if "delivered_on" in record or "confirmed_on" in record:
        return Stage.DELIVERED
    return Stage.SHIPPED if "shipped_on" in record or "tracking_no" in record else Stage.PAID


COMPLETE: dict[str, Callable[[list[Record]], None]] = {
    "SmartStore": _smartstore,
    "Coupang": _coupang,
    "Cafe24": _cafe24,
    "Shopify": _shopify,
}

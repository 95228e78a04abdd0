"""What each platform leaves to be worked out. Each function completes one order's records."""

import re
from collections.abc import Callable

from haru_services.action.imports.reading.options import option
from haru_services.action.imports.reading.statuses import is_claimed_elsewhere, stage_of
from haru_services.action.imports.reading.table import Record, shown
from haru_shared.messages.orders import Stage

_NAME_THEN_OPTION = re.compile(r"(.+?)\s*\(([^()=]+=.*)\)")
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
        record["claimed"] = any(map(is_claimed_elsewhere, (detail, record.get("claim_status", ""))))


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
            raise ValueError(f"취소구분 {shown(cancellation)} is not a word that Haru knows")
        if "status" not in record:
            cancelled = cancellation == "취소" or record.get("payment_flag") == "F"
            record["status"] = Stage.CANCELLED if cancelled else _by_progress(record)
            record["claimed"] = cancellation == "부분취소"
        elif cancellation == "취소" and stage_of(record["status"]) is not Stage.RETURNED:
            record["status"] = Stage.CANCELLED


def _shopify(records: list[Record]) -> None:
    order = {field: value for record in reversed(records) for field, value in record.items()}
    if order.get("currency", "KRW").upper() != "KRW":
        raise ValueError(f"Currency is {shown(order['currency'])}, and Haru counts in won only")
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
    _spread(order.get("order_discount", 0) - on_items, [r for r in records if r.get("paid")])


def _shopify_stage(order: Record, item: Record) -> str:
    """The export never says that a parcel arrived. A mapping may take `fulfilled` for that."""
    payment = order.get("payment", "").lower().replace(" ", "_")
    if payment not in _SHOPIFY_PAYMENTS:
        raise ValueError(f"Financial Status {shown(payment)} is not a word that Haru knows")
    whole = order.get("order_fulfilment", "unfulfilled").lower().replace(" ", "_")
    own = item.get("fulfilment", whole).lower().replace(" ", "_")
    for word in {whole, own} - {"fulfilled", "partial", *_SHOPIFY_UNSENT}:
        raise ValueError(f"Fulfillment Status {shown(word)} is not a word that Haru knows")
    stage = Stage.CANCELLED if "cancelled_on" in order else _SHOPIFY_PAYMENTS[payment]
    if own in _SHOPIFY_UNSENT:
        return stage
    return Stage.RETURNED if stage is Stage.CANCELLED else "fulfilled"


def _spread(discount: int, records: list[Record]) -> None:
    """In proportion and to the won, so that no refund exceeds what was paid."""
    left = sum(record["paid"] for record in records)
    discount = min(max(discount, 0), left)
    for record in records:
        share = discount * record["paid"] // left
        discount, left = discount - share, left - record["paid"]
        record["paid"] -= share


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

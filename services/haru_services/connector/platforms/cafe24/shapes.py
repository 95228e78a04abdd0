"""Cafe24's orders, products and articles, in Haru's terms."""

from decimal import Decimal
from typing import Any

from haru_services.connector.core.platform import Item, Order, Post, day_of, plain_text
from haru_shared.messages.orders import Stage
from haru_shared.messages.platforms import SoldProduct, Variant
from haru_shared.public import Kind

Raw = dict[str, Any]

_STATUSES = {
    (Stage.UNPAID, None): "N00 N02",
    (Stage.PREPARING, None): "N01 N03 N10 N20 N21 N22 C11",
    (Stage.SHIPPED, None): "N30",
    (Stage.DELIVERED, None): "N40 N50 R11 E11 E40",
    (Stage.PREPARING, Kind.CANCEL): "C00 C10 C34 C36",
    (Stage.CANCELLED, None): "C35 C40 C41 C42 C43 C47 C48 C49",
    (Stage.DELIVERED, Kind.RETURN): "R00 R10 R12 R13 R20 R30 R31 R34 R36",
    (Stage.RETURNED, None): "R40 R41 R42 R43",
    (Stage.DELIVERED, Kind.EXCHANGE): "E00 E10 E12 E13 E20 E30 E31 E32 E33 E34 E35 E36",
}
_MEANING = {code: meaning for meaning, codes in _STATUSES.items() for code in codes.split()}
_REFUNDED = ("C35", "C40", "C47", "C48", "C49", "R40")
_SENT = ("N30", "N40", "N50")
_OWN_PLACES = ("cafe24", "mobile", "mobile_d", "self")
_ITEM_DISCOUNTS = ("additional_discount_price", "coupon_discount_price", "app_item_discount_amount")
_SHIPPING_DISCOUNTS = ("shipping_fee_discount_amount", "coupon_shipping_fee_amount")
_ONE_TO_ONE = 7  # a board type, whose posts only their writer sees


def won(amount: object) -> int:
    return int(Decimal(str(amount or 0)))


def read_order(raw: Raw) -> Order:
    if raw.get("currency", "KRW") != "KRW":
        raise ValueError(f"the currency is {raw['currency']}, and Haru counts in won only")
    first, buyer = raw["initial_order_amount"], raw.get("buyer") or {}
    receiver = (raw.get("receivers") or [{}])[0]
    total = won(first["payment_amount"])
    left = won((raw.get("actual_order_amount") or first)["payment_amount"])
    shipping = won(first.get("shipping_fee")) - sum(won(first.get(d)) for d in _SHIPPING_DISCOUNTS)
    place, means = raw.get("order_place_id") or "cafe24", raw.get("payment_method")
    return Order(
        order_id=raw["order_id"],
        customer_id=raw.get("member_id") or "",
        buyer_name=buyer.get("name") or "",
        buyer_phone=buyer.get("cellphone") or "",
        ordered_on=day_of(raw["order_date"]),
        address=" ".join(filter(None, (receiver.get("address1"), receiver.get("address2")))),
        shipping_paid=max(shipping, 0),
        total=total if raw.get("paid") == "T" else None,
        refunded=max(total - left, 0),
        items=[item for each in raw["items"] if (item := _item(each, raw["items"]))],
        sold_at="" if place in _OWN_PLACES else {"shopn": "naver"}.get(place, place),
        can_pay=raw.get("paid") == "T" and means in (["card"], ["tcash"]),
    )


def _item(raw: Raw, siblings: list[Raw]) -> Item | None:
    """None for a replacement that still waits for its exchange."""
    if (status := raw["order_status"]) not in _MEANING:
        raise ValueError(f"the status {status} is not one that Haru knows")
    stage, claim = _MEANING[status]
    if claim and raw.get("order_status_before_cs") in _MEANING and not raw.get("delivered_date"):
        stage = _MEANING[raw["order_status_before_cs"]][0]
    old = next((each for each in reversed(siblings) if _replaces(raw, each)), None)
    if old and old["order_status"] != "E40":
        return None
    listed = (won(raw["product_price"]) + won(raw.get("option_price"))) * raw["quantity"]
    listed -= sum(won(raw.get(discount)) for discount in _ITEM_DISCOUNTS)
    is_exact = raw.get("payment_amount") is not None
    return Item(
        item_id=raw["order_item_code"],
        product_id=str(raw["product_no"]),
        name=plain_text(raw["product_name"]),
        option=raw.get("option_value") or "",
        quantity=raw["quantity"],
        paid=won(raw["payment_amount"]) if is_exact else max(listed, 0),
        is_exact=is_exact,
        stage=stage,
        carrier=raw.get("shipping_company_name") or "",
        tracking_no=raw.get("tracking_no") or "",
        delivered_on=day_of(raw.get("delivered_date")),
        claim=claim,
        replaces=old["order_item_code"] if old else None,
        status=status,
        claim_code=raw.get("claim_code") or "",
        is_refunded=status in _REFUNDED,
        is_exchanged=any(_replaces(new, raw) and new["order_status"] in _SENT for new in siblings),
    )


def _replaces(new: Raw, old: Raw) -> bool:
    is_replacement = old["item_no"] in (new.get("original_item_no") or [])
    return is_replacement and new is not old and old["order_status"].startswith("E")


def option_of(variant: Raw) -> str:
    return " / ".join(each["value"] for each in variant.get("options") or [])


def read_product(raw: Raw) -> SoldProduct:
    price = won((raw.get("discountprice") or {}).get("pc_discount_price")) or won(raw["price"])
    texts = (raw.get(f"{kind}description") for kind in ("summary_", "simple_", ""))
    return SoldProduct(
        product_id=str(raw["product_no"]),
        code=raw.get("product_code") or "",
        name=plain_text(raw["product_name"]),
        description="\n".join(filter(None, texts)) if "description" in raw else "",
        variants=[
            Variant(
                option=option_of(variant),
                price=max(price + won(variant.get("additional_amount")), 0),
                stock=_stock(raw, variant),
            )
            for variant in raw.get("variants") or [{}]
        ],
    )


def _stock(product: Raw, variant: Raw) -> int | None:
    if any("F" in (each.get("selling"), each.get("display")) for each in (product, variant)):
        return 0
    return variant.get("quantity") if variant.get("use_inventory") == "T" else None


def replies_to(raw: Raw) -> int | None:
    """A post that begins a thread may name itself as its parent."""
    parent: int | None = raw.get("parent_article_no")
    return None if parent == raw["article_no"] else parent


def is_question(raw: Raw) -> bool:
    marks = (raw.get(mark) for mark in ("notice", "fixed", "deleted", "reply"))
    handled = raw.get("reply_status") in ("P", "C")
    return not (replies_to(raw) or "T" in marks or handled)


def read_post(raw: Raw, board: Raw) -> Post:
    return Post(
        post_id=f"{board['board_no']}-{raw['article_no']}",
        board=board.get("board_name") or str(board["board_no"]),
        written_at=raw["created_date"],
        title=raw.get("title") or "",
        text=plain_text(raw.get("content")),
        is_public=raw.get("secret") != "T" and board.get("board_type") != _ONE_TO_ONE,
        customer_id=raw.get("member_id") or "",
        product_id=str(raw["product_no"]) if raw.get("product_no") else None,
        order_id=raw.get("order_id") or None,
    )

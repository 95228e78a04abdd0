"""Naver's product orders, products and inquiries, in Haru's terms."""

from typing import Any

from haru_prompts.screens import platforms as words
from haru_services.connector.core.platform import Item, Order, Post, day_of
from haru_shared.messages.orders import CLOSED, Stage
from haru_shared.messages.platforms import SoldProduct, Variant
from haru_shared.public import Kind

Raw = dict[str, Any]

_STAGES = {
    "PAYMENT_WAITING": Stage.UNPAID,
    "PAYED": Stage.PAID,
    "DELIVERING": Stage.SHIPPED,
    **dict.fromkeys(("DELIVERED", "PURCHASE_DECIDED", "EXCHANGED"), Stage.DELIVERED),
    **dict.fromkeys(("CANCELED", "CANCELED_BY_NOPAYMENT"), Stage.CANCELLED),
    "RETURNED": Stage.RETURNED,
}
_CLAIMS = {
    **dict.fromkeys(("CANCEL", "ADMIN_CANCEL"), Kind.CANCEL),
    "RETURN": Kind.RETURN,
    "EXCHANGE": Kind.EXCHANGE,
}
_CLAIM_IS_OVER = (
    *("CANCEL_DONE", "CANCEL_REJECT", "RETURN_DONE", "RETURN_REJECT"),
    *("EXCHANGE_DONE", "EXCHANGE_REJECT", "ADMIN_CANCEL_DONE", "ADMIN_CANCEL_REJECT"),
)
_ADD_ON = "추가구성상품"


def read_order(infos: list[Raw]) -> Order:
    """From those of its product orders that were asked for."""
    order, first = infos[0]["order"], infos[0]["productOrder"]
    address = first.get("shippingAddress") or {}
    items = [_item(info["productOrder"], info.get("delivery") or {}) for info in infos]
    # Each product order repeats the fee of the parcel that it is in.
    fees = {p.get("packageNumber"): _fee(p) for p in (info["productOrder"] for info in infos)}
    shipping, discount = sum(fees.values()), order.get("orderDiscountAmount") or 0
    return Order(
        order_id=order["orderId"],
        # Never the masked `ordererId`, nor a phone number that anyone could have typed.
        customer_id=f"naver-{order['ordererNo']}" if order.get("ordererNo") else "",
        buyer_name=order.get("ordererName") or "",
        buyer_phone=order.get("ordererTel") or "",
        ordered_on=day_of(order["orderDate"]),
        address=" ".join(filter(None, map(address.get, ("baseAddress", "detailedAddress")))),
        shipping_paid=shipping,
        total=max(sum(item.paid for item in items) + shipping - discount, 0) if discount else None,
        items=items,
    )


def _fee(raw: Raw) -> int:
    fee: int = (raw.get("deliveryFeeAmount") or 0) + (raw.get("sectionDeliveryFee") or 0)
    return max(fee - int(raw.get("deliveryDiscountAmount") or 0), 0)


def _item(raw: Raw, delivery: Raw) -> Item:
    if (stage := _STAGES.get(raw["productOrderStatus"])) is None:
        raise ValueError(f"the status {raw['productOrderStatus']} is not one that Haru knows")
    if stage is Stage.PAID and raw.get("placeOrderStatus") == "OK":
        stage = Stage.PREPARING
    status = raw.get("claimStatus") or ""
    is_claimed = status and status not in _CLAIM_IS_OVER and stage not in CLOSED
    ordered, left = raw.get("initialQuantity") or raw["quantity"], raw.get("remainQuantity")
    in_part = bool(left) and left != ordered
    carrier = delivery.get("deliveryCompany") or ""
    return Item(
        item_id=raw["productOrderId"],
        product_id=str(raw["productId"]),
        name=raw["productName"],
        option=raw.get("productOption") or "",
        quantity=left if in_part else ordered,
        paid=raw["remainPaymentAmount" if in_part else "totalPaymentAmount"],
        stage=stage,
        carrier=words.NAVER_CARRIERS.get(carrier, carrier),
        tracking_no=delivery.get("trackingNumber") or "",
        delivered_on=day_of(delivery.get("deliveredDate")),
        claim=_CLAIMS.get(raw.get("claimType") or "") if is_claimed else None,
        status=status,
        is_refunded=stage in CLOSED,
        has_refunded_units=in_part,
        is_exchanged=status in ("EXCHANGE_REDELIVERING", "EXCHANGE_DONE"),
        is_add_on=raw.get("productClass") == _ADD_ON,
    )


def is_on_its_way(info: Raw) -> bool:
    return _STAGES.get(info["productOrder"]["productOrderStatus"]) is Stage.SHIPPED


def read_product(both: tuple[Raw, Raw]) -> SoldProduct:
    listed, origin = both
    price = listed.get("discountedPrice") or listed["salePrice"]
    on_sale = listed.get("statusType") == "SALE"
    options = (origin.get("detailAttribute") or {}).get("optionInfo") or {}
    variants = [
        Variant(
            option=" / ".join(filter(None, (each.get(f"optionName{n}") for n in range(1, 5)))),
            price=max(price + (each.get("price") or 0), 0),
            stock=each.get("stockQuantity") if on_sale and each.get("usable", True) else 0,
        )
        for each in options.get("optionCombinations") or options.get("optionStandards") or []
    ]
    # Simple options have no stock of their own.
    simple = options.get("optionSimple") or []
    usable = [each for each in simple if each.get("usable", True)]
    pooled = "|".join(each["name"] for each in usable or simple)
    stock = origin.get("stockQuantity") if on_sale and (usable or not simple) else 0
    return SoldProduct(
        product_id=str(listed["channelProductNo"]),
        name=listed["name"],
        category=(listed.get("wholeCategoryName") or "").rpartition(">")[2].strip(),
        description=origin.get("detailContent") or "",
        variants=variants or [Variant(option=pooled, price=price, stock=stock)],
    )


def read_inquiry(raw: Raw) -> Post:
    return Post(
        post_id=f"inquiry-{raw['inquiryNo']}",
        board=words.NAVER_INQUIRIES,
        written_at=raw["inquiryRegistrationDateTime"],
        title=raw.get("title") or "",
        text=raw["inquiryContent"],
        is_public=False,
        is_by_buyer=True,
        product_id=str(raw["productNo"]) if raw.get("productNo") else None,
        order_id=raw.get("orderId") or None,
    )


def read_question(raw: Raw) -> Post:
    """The API does not say which are secret, so all count as public."""
    return Post(
        post_id=f"qna-{raw['questionId']}",
        board=words.NAVER_QUESTIONS,
        written_at=raw["createDate"],
        text=raw["question"],
        is_public=True,
        product_id=str(raw["productId"]) if raw.get("productId") else None,
    )

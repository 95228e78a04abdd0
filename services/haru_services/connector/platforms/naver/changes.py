"""The call that brings a Naver order in line with a claim. No I/O."""

from typing import Any

from haru_prompts.screens import platforms as words
from haru_services.connector.core.api import Request
from haru_services.connector.core.platform import Call, Change, Item, Order, Standing
from haru_shared.messages.plan import Reason
from haru_shared.public import Kind, Status

PRODUCT_ORDERS = "/v1/pay-order/seller/product-orders"
_REASONS = {Reason.DEFECT: "BROKEN", Reason.WRONG_ITEM: "WRONG_DELIVERY"}


def next_step(change: Change) -> Call | Standing:
    """Each product order takes a call of its own. Add-ons are claimed first and taken back last."""
    kind, status = change.claim.terms.kind, change.claim.status
    parts = [(item, count) for item, count in change.items if not item.is_refunded]
    if status in (Status.REJECTED, Status.WITHDRAWN):
        claimed = (item for item, _ in parts if item.claim is kind)
        return _take_back(change, sorted(claimed, key=lambda item: item.is_add_on))
    if _leaves_add_ons(change.order, parts):
        return Standing("by_hand", "no_call")
    parts.sort(key=lambda part: not part[0].is_add_on)
    if kind is Kind.CANCEL:
        return _cancel(change, parts)
    if kind is Kind.RETURN:
        return _return(change, parts)
    return Standing("by_hand", "no_call")


def _leaves_add_ons(order: Order, parts: list[tuple[Item, int]]) -> bool:
    """Naver refuses a claim on a main product while one of its add-ons is unclaimed."""
    mains = {item.product_id for item, _ in parts if not (item.is_add_on or item.claim)}
    counts = {item.item_id: count for item, count in parts}
    return any(
        item.product_id in mains and counts.get(item.item_id, 0) < item.quantity
        for item in order.items
        if item.is_add_on and not (item.is_refunded or item.claim)
    )


def _cancel(change: Change, parts: list[tuple[Item, int]]) -> Call | Standing:
    if change.claim.status is Status.DONE:  # unpaid, which Naver cancels by itself
        return Standing("by_hand", "no_call")
    for item, count in parts:
        if item.status == "CANCEL_REQUEST":
            # Approving pays for as many as the buyer asked at Naver, which may be more.
            if count < item.quantity:
                return Standing("by_hand", "claimed_there")
            return _call(item, "cancel/approve", pays=True)
        if item.claim is None:
            body = {
                "cancelReason": "INTENT_CHANGED",
                "cancelDetailedReason": words.REASON.format(id=change.claim.id),
            } | ({"cancelQuantity": count} if count < item.quantity else {})
            return _call(item, "cancel/request", body, pays=True)
    return Standing("done")


def _return(change: Change, parts: list[tuple[Item, int]]) -> Call | Standing:
    reason = _REASONS.get(change.claim.terms.reason or Reason.CHANGE_OF_MIND, "INTENT_CHANGED")
    for item, count in parts:
        if item.claim is None:
            body: dict[str, Any] = {
                "returnReason": reason,
                "collectDeliveryMethod": "RETURN_INDIVIDUAL",  # Haru calls no carrier
            } | ({"returnQuantity": count} if count < item.quantity else {})
            return _call(item, "return/request", body, opens=True)
    if change.claim.status is not Status.RECEIVED or not parts:
        return Standing("done")
    if not change.opened and any(count < item.quantity for item, count in parts):
        return Standing("by_hand", "claimed_there")
    return _call(parts[0][0], "return/approve", pays=True)


def _take_back(change: Change, claimed: list[Item]) -> Call | Standing:
    if not claimed:
        return Standing("done")
    if not change.opened:
        return Standing("by_hand", "claimed_there")
    is_rejected = change.claim.status is Status.REJECTED
    reason = change.claim.note if is_rejected else words.WITHDRAWN
    return _call(claimed[0], "return/reject", {"rejectReturnReason": reason})


def _call(item: Item, step: str, body: Any = None, **marks: bool) -> Call:
    request = Request("POST", f"{PRODUCT_ORDERS}/{item.item_id}/claim/{step}", body=body)
    return Call(f"{step} {item.item_id}", request, **marks)

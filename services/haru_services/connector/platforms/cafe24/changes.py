"""The call that brings a Cafe24 order in line with a claim. No I/O."""

import re
from typing import Any

from haru_prompts.screens import platforms as words
from haru_services.connector.core.api import Request
from haru_services.connector.core.platform import Call, Change, Item, Standing
from haru_shared.messages.orders import CLOSED, Stage
from haru_shared.messages.plan import Reason
from haru_shared.public import Kind, Status

_RESOURCE = {Kind.CANCEL: "cancellation", Kind.RETURN: "return", Kind.EXCHANGE: "exchange"}
_ASKED_BY_BUYER = ("C00", "R00", "E00")  # and not yet accepted by the shop
_AWAITING_GOODS = ("R10", "R30", "E10", "E30")
_REASONS = {Reason.DEFECT: "E", Reason.WRONG_ITEM: "F"}
_POSTCODE = re.compile(r"^\W*(\d{5})\W+|[\s,]*[(\[]\s*(\d{5})\s*[)\]]")
_STREET = re.compile(r"(.*?(?:로|길|동|리|가)\s*\d+(?:-\d+)?)(?![\d-]|\s*번?[길가])[\s,]*(.*)")
_DONE, _NO_CALL = Standing("done"), Standing("by_hand", "no_call")


def next_step(change: Change, variant_code: str | None) -> Call | Standing:
    kind, status = change.claim.terms.kind, change.claim.status
    if change.order.sold_at:  # where a cancellation or return may pay at once
        return Standing("by_hand", "marketplace")
    if kind not in _RESOURCE or status is Status.REPLACEMENT_SENT:
        return _NO_CALL
    if status in (Status.REJECTED, Status.WITHDRAWN):
        return _take_back(change)
    if change.claim.terms.product_id or change.claim.terms.price_difference:
        return _NO_CALL
    if untouched := [(item, count) for item, count in change.items if is_untouched(item)]:
        return _open(change, untouched, variant_code)
    on_the_way = [item for item, _ in change.items if item.status in _AWAITING_GOODS]
    if status is Status.RECEIVED and on_the_way:
        code = on_the_way[0].claim_code
        items = [{"order_item_code": i.item_id} for i in on_the_way if i.claim_code == code]
        received = {"pickup_completed": "T", "items": items}
        return Call(f"receive {code}", _write("PUT", change, f"/{code}", received))
    is_due = kind is Kind.CANCEL or (kind, status) == (Kind.RETURN, Status.RECEIVED)
    return Standing("done", "refund_there") if is_due else _DONE


def is_untouched(item: Item) -> bool:
    is_over = item.stage in CLOSED or item.status == "E40"
    return item.status in _ASKED_BY_BUYER or not (item.claim or is_over)


def _open(
    change: Change, parts: list[tuple[Item, int]], variant_code: str | None
) -> Call | Standing:
    terms = change.claim.terms
    items = [{"order_item_code": item.item_id, "quantity": count} for item, count in parts]
    body: dict[str, Any] = {"status": "accepted", "items": items}
    if terms.kind is Kind.EXCHANGE:
        if variant_code is None:
            return Standing("by_hand", "unknown_option")
        items[0]["exchange_variant_code"] = variant_code
        body["same_product"] = "T"
    else:
        body["reason"] = words.REASON.format(id=change.claim.id)
        body["claim_reason_type"] = _REASONS.get(terms.reason or Reason.CHANGE_OF_MIND, "A")
    if terms.kind is Kind.CANCEL and all(item.stage is Stage.UNPAID for item, _ in parts):
        body |= {"status": "canceled", "recover_inventory": "T"}
    if pays := change.pay and terms.kind is Kind.CANCEL:
        body |= {"status": "canceled", "payment_gateway_cancel": "T", "recover_inventory": "T"}
    name = f"open {' '.join(item.item_id for item, _ in parts)}"
    return Call(name, _write("POST", change, "", body), pays=pays, opens=True)


def _take_back(change: Change) -> Call | Standing:
    claimed = [item for item, _ in change.items if item.claim is change.claim.terms.kind]
    if not claimed:
        return _DONE
    if not (change.opened and (code := claimed[0].claim_code)):
        return Standing("by_hand", "claimed_there")
    body = {
        "undone": "T",
        "undone_reason_type": "A" if change.claim.status is Status.WITHDRAWN else "I",
        **dict.fromkeys(("recover_inventory", "add_memo_too", "expose_order_detail"), "F"),
    }
    return Call(f"undo {code}", _write("PUT", change, f"/{code}", body))


def _write(method: str, change: Change, rest: str, body: dict[str, Any]) -> Request:
    path = f"/orders/{change.order.order_id}/{_RESOURCE[change.claim.terms.kind]}{rest}"
    return Request(method, path, body={"shop_no": 1, "request": body})


def readdress(change: Change, receivers: list[dict[str, Any]], sent: bool) -> Call | Standing:
    """Haru cannot look a postcode up, so one that the customer left out is left to staff."""
    if change.order.sold_at or len(receivers) != 1:
        return Standing("by_hand", "marketplace" if change.order.sold_at else "no_call")
    written, [receiver] = change.claim.terms.address or "", receivers
    postcode = _POSTCODE.search(written)
    rest = _POSTCODE.sub("", written, count=1).strip()
    street, unit = found.groups() if (found := _STREET.fullmatch(rest)) else (rest, "")
    wanted = {"address1": street, "address2": unit}
    if postcode:
        wanted["zipcode"] = postcode[1] or postcode[2]
    if all((receiver.get(name) or "") == value for name, value in wanted.items()):
        return Standing("by_hand", "postcode") if sent and not postcode else _DONE
    body = {"shop_no": 1, "requests": [wanted]}
    request = Request("PUT", f"/orders/{change.order.order_id}/receivers", body=body)
    # Within one street the postcode holds, so there is nothing to remember.
    return Call("readdress", request, opens=street != receiver.get("address1"))

"""What an order, just read, says of a claim on any platform. No I/O."""

import re

from haru_services.connector.core.platform import Item, Order, Standing
from haru_shared.messages import moves
from haru_shared.messages.actions import Claim
from haru_shared.messages.orders import BEFORE_DISPATCH, CLOSED, Stage
from haru_shared.public import Kind, Status

_CALLED_OFF = (Status.REJECTED, Status.WITHDRAWN)
_UNDECIDED = (Status.DRAFT, Status.AWAITING_APPROVAL)
_SENT = (Stage.SHIPPED, Stage.DELIVERED)
_DONE = Standing("done")


def items_of(claim: Claim, order: Order) -> list[tuple[Item, int]]:
    by_id = {item.item_id: item for item in order.items}
    return [(by_id[p.item_id], p.quantity) for p in claim.terms.items if p.item_id in by_id]


def standing_of(claim: Claim, order: Order, others: list[Claim], opened: bool) -> Standing | None:
    """None when it is for the platform to say what comes next."""
    kind, status = claim.terms.kind, claim.status
    if kind is Kind.ADDRESS_CHANGE:
        return _of_address(claim, order, others, opened)
    items = [item for item, _ in items_of(claim, order)]
    if status in _CALLED_OFF and not (opened or any(item.claim for item in items)):
        return _DONE
    if len(items) < len(claim.terms.items):
        return Standing("waiting") if status in _UNDECIDED else Standing("by_hand", "unknown_item")
    pairs = list(zip(items, claim.terms.items, strict=True))
    # The units that a claim on a part names have left the item.
    gone = [p.out_of is not None and i.quantity <= p.out_of - p.quantity for i, p in pairs]
    if status not in _CALLED_OFF and _is_finished(claim, items, gone, others):
        return Standing("finished") if moves.is_open(kind, status) else _DONE
    if status in _UNDECIDED:
        return Standing("waiting")
    if status is Status.REFUNDED:
        return Standing("by_hand", "refund_there")
    if kind is Kind.CANCEL and status not in _CALLED_OFF and any(i.stage in _SENT for i in items):
        return Standing("too_late") if _are_all_sent(items) else Standing("refused", "dispatched")
    if all(gone):  # to a line of their own, which Haru does not follow
        is_first_step = status in (Status.APPROVED, Status.ACCEPTED) and opened
        return _DONE if is_first_step else Standing("by_hand", "split")
    if any(item.quantity != part.out_of and not item.is_refunded for item, part in pairs):
        return Standing("by_hand", "changed")
    if status not in _CALLED_OFF and any(_is_otherwise_taken(item, kind) for item in items):
        return Standing("refused", "claimed_there")
    return None


def _are_all_sent(items: list[Item]) -> bool:
    return all(item.stage in _SENT for item in items)


def _is_finished(claim: Claim, items: list[Item], gone: list[bool], others: list[Claim]) -> bool:
    if claim.terms.kind is Kind.EXCHANGE:
        earlier = (c for c in others if c.status is Status.REPLACEMENT_SENT and c.id != claim.id)
        exchanged = {part.item_id for each in earlier for part in each.terms.items}
        return all(item.is_exchanged and item.item_id not in exchanged for item in items)
    return claim.terms.kind in (Kind.CANCEL, Kind.RETURN) and all(
        item.is_refunded or (item.has_refunded_units and is_gone)
        for item, is_gone in zip(items, gone, strict=True)
    )


def _is_otherwise_taken(item: Item, kind: Kind) -> bool:
    keeps_goods = kind in (Kind.EXCHANGE, Kind.OPTION_CHANGE)
    return item.claim not in (None, kind) or (keeps_goods and item.stage in CLOSED)


def _of_address(claim: Claim, order: Order, others: list[Claim], opened: bool) -> Standing | None:
    if claim.status is not Status.DONE:
        return Standing("waiting") if claim.status is Status.DRAFT else _DONE
    changes = [c for c in others if (c.terms.kind, c.status) == (Kind.ADDRESS_CHANGE, Status.DONE)]
    if changes[-1].id != claim.id or not claim.terms.address:
        return Standing("superseded")
    if _letters(order.address) and _letters(order.address) in _without_postcode(
        claim.terms.address
    ):
        return None if opened else _DONE
    if any(item.stage in _SENT for item in order.items):
        can_still_go = any(item.stage in BEFORE_DISPATCH for item in order.items)
        return Standing("refused", "dispatched") if can_still_go else Standing("too_late")
    return None


def _letters(address: str) -> str:
    return "".join(filter(str.isalnum, address))


def _without_postcode(address: str) -> set[str]:
    return {_letters(address), _letters(re.sub(r"(?<![\d-])\d{5}(?![\d-])", "", address))}

"""Marking a claim for the connector to enter, each time that it changes."""

from haru_services.action.rules.case import Order, Record
from haru_shared.messages.actions import AtPlatform
from haru_shared.messages.shop import Shop
from haru_shared.public import Kind, Status

# In these the customer hears 접수, until the platform has confirmed.
_PROMISED = (Status.DONE, Status.ACCEPTED, Status.APPROVED)


def hand_to_platform(claim: Record, order: Order | None, shop: Shop) -> None:
    if not order or order.platform not in shop.platforms:
        return
    if claim.kind in (Kind.TICKET, Kind.WITHDRAW):
        return
    claim.detail = claim.detail | {"platform": order.platform}
    at = claim.at_platform or AtPlatform(name=order.platform, status=Status.DRAFT)
    is_undecided = at.status in (Status.DRAFT, Status.AWAITING_APPROVAL)
    if claim.at_platform and (at.status, at.goods) == (claim.status, claim.goods):
        claim.awaiting_entry |= at.state in ("by_hand", "refused", "awaits_refund")
    elif at.why == "amended" or not (is_undecided or at.goods in ("", claim.goods)):
        # The platform may hold the claim as it was, and would refund that.
        by_hand = {"state": "by_hand", "why": "amended", "can_pay": False}
        claim.at_platform = at.anew(claim.status, claim.goods, **by_hand)
        claim.awaiting_entry = True
    else:
        claim.at_platform = at.anew(claim.status, claim.goods)
        claim.awaiting_entry |= claim.status in _PROMISED

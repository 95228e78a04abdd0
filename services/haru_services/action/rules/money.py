"""What an order can still pay back. Every refund is held to it, however it came about."""

from haru_services.action.rules.case import Case, Order
from haru_shared.messages.actions import Terms
from haru_shared.messages.orders import CLOSED, Amounts, Stage


def left_to_refund(order: Order, case: Case, besides: str = "") -> int:
    """What was paid, less what claims have paid back or promised. `besides` is a claim's id."""
    goods = sum(item.paid for item in order.items if item.stage is not Stage.UNPAID)
    promised = sum(
        claim.terms.amount or 0 for claim in case.claims if claim.stands and claim.id != besides
    )
    return max(0, goods + order.shipping_paid - max(promised, order.refunded))


def shipping_left(order: Order, case: Case, besides: str = "") -> int:
    """The order's shipping, unless another claim already refunds it."""
    refunded = sum(claim.shipping_refund for claim in case.claims if claim.id != besides)
    return max(0, order.shipping_paid - refunded)


def can_be_priced(terms: Terms, order: Order) -> bool:
    """Not where a discount or an earlier refund may have fallen on the items that stay."""
    taken = {part.line: part.quantity for part in terms.items}
    staying = [item for item in order.items if item.paid and taken.get(item.line) != item.quantity]
    if order.amounts is Amounts.UNKNOWN or (staying and order.amounts is Amounts.TOTAL_ONLY):
        return False
    closed = [item.paid for item in staying if item.stage in CLOSED]
    explained = sum(closed) + (order.shipping_paid if closed else 0)
    return len(closed) == len(staying) or order.refunded <= explained

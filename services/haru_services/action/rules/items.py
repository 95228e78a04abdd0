"""The checks that every claim on items shares."""

from haru_services.action.rules.case import Case, Item, Order
from haru_services.action.rules.verdicts import Allowed, Stopped
from haru_shared.messages.actions import AlreadyFiled, ClaimItem, Refused, Terms
from haru_shared.messages.commands import Line
from haru_shared.messages.orders import CLOSED, Stage
from haru_shared.messages.refusals import (
    AlreadyClosed,
    ClaimedAtPlatform,
    NoSuchOption,
    NotFound,
    OutOfStock,
    TooMany,
)
from haru_shared.messages.shop import Rules
from haru_shared.public import Kind

Picks = list[tuple[Item, int]]  # each item with the quantity claimed


def pick(lines: list[Line], order: Order, case: Case) -> Picks | Stopped:
    quantities: dict[int, int] = {}
    for line in lines:
        if (item := order.item(line.line)) is None:
            return Refused(refusal=NotFound())
        # A line named twice is one wish said twice, not a sum.
        quantities[item.line] = max(quantities.get(item.line, 0), line.quantity or item.quantity)
    picks = [(item, quantities[item.line]) for item in order.items if item.line in quantities]
    for item, quantity in picks:
        if claim := case.claim(item.open_claim_id):
            return AlreadyFiled(claim=claim.as_claim())
        if item.stage in CLOSED:
            return Refused(refusal=AlreadyClosed(stage=item.stage))
        if item.platform_claim:
            return Refused(refusal=ClaimedAtPlatform(kind=Kind(item.platform_claim)))
        if quantity > item.quantity:
            return Refused(refusal=TooMany(available=item.quantity))
    return picks


def claimed(picks: Picks) -> list[ClaimItem]:
    return [item.claimed(quantity) for item, quantity in picks]


def paid_for(picks: Picks) -> int:
    return sum(item.share(quantity) for item, quantity in picks if item.stage is not Stage.UNPAID)


def leaves_nothing(picks: Picks, order: Order, case: Case, *kinds: Kind) -> bool:
    """Whether these, with the claims of such kinds under way or done, make up the whole order."""
    going = {item.line: quantity for item, quantity in picks}
    for item in order.items:
        if (claim := case.claim(item.open_claim_id)) and claim.kind in kinds:
            going |= {
                part.line: part.quantity for part in claim.terms.items if part.line == item.line
            }
    gone = CLOSED if Kind.RETURN in kinds else {Stage.CANCELLED}
    return all(
        item.stage in gone or going.get(item.line, 0) >= item.quantity for item in order.items
    )


def in_option(
    terms: Terms, item: Item, option: str, product_id: str | None, case: Case, rules: Rules
) -> Allowed | Refused:
    """The terms with the new option and what it costs more, if there are enough of it."""
    cite, quantity = rules.exchange_fee.cite, terms.items[0].quantity
    product_id = None if product_id == item.product_id else product_id
    old = case.stock_of(item.product_id, item.option)
    new = case.stock_of(product_id or item.product_id, option)
    allowed = Allowed(terms, stock_unknown=new is None or new.units is None).but(option=option)
    if new is None:
        # An option that is no longer listed is no ground to refuse a replacement.
        is_same = option == item.option and not product_id
        return allowed if is_same else Refused(refusal=NoSuchOption(option=option, cite=cite))
    # Before dispatch, the unit given up may be counted in the same pool.
    nets_out = terms.kind is Kind.OPTION_CHANGE and new is old
    if new.units is not None and new.units < quantity and not nets_out:
        left = max(new.units, 0)
        return Refused(
            refusal=OutOfStock(option=option, stock=left, restock_on=new.restock_on, cite=cite)
        )
    if product_id:
        allowed = allowed.but(product_id=product_id, product_name=new.name)
    if new.price is None or new is old:
        return allowed
    # A discount carries over to another option, but not to another product.
    paid = item.share(quantity)
    given_up = paid if product_id or old is None or old.price is None else old.price * quantity
    return allowed.but(price_difference=max(new.price * quantity - given_up, -paid))

"""The checks that every claim on items shares."""

from dataclasses import dataclass

from haru_services.action.rules.case import Case, Item, Order
from haru_services.action.rules.verdicts import Stopped
from haru_shared.messages.actions import AlreadyFiled, ClaimItem, ForStaff, Refused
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


@dataclass(frozen=True, slots=True)
class Available:
    stock_unknown: bool


def check_option(
    item: Item, quantity: int, option: str, case: Case, rules: Rules, *, undispatched: bool
) -> Available | Refused | ForStaff:
    """Whether so many of the item can be had in this option, for the same money."""
    cite = rules.exchange_fee.cite
    old, new = case.stock_of(item.product_id, item.option), case.stock_of(item.product_id, option)
    if new is None:
        if option == item.option:  # no longer listed, which is no ground to refuse a replacement
            return Available(stock_unknown=True)
        return Refused(refusal=NoSuchOption(option=option, cite=cite))
    nets_out = undispatched and new is old  # the unit given up is counted in the same pool
    if new.units is not None and new.units < quantity and not nets_out:
        left = max(new.units, 0)
        return Refused(
            refusal=OutOfStock(option=option, stock=left, restock_on=new.restock_on, cite=cite)
        )
    old_price = item.share(1) if old is None or old.price is None else old.price
    if new.price is not None and new.price != old_price:
        return ForStaff(why="price_differs")
    return Available(stock_unknown=new.units is None)

"""What a claim does to the order and to stock as it reaches each status."""

from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Item, Record
from haru_shared.messages.moves import Move
from haru_shared.messages.orders import CLOSED, Stage
from haru_shared.messages.plan import Reason
from haru_shared.public import Kind, Status

_HOLD_ITEMS = frozenset({Kind.OPTION_CHANGE, Kind.EXCHANGE, Kind.RETURN, Kind.CANCEL})


def enter(books: Books, claim: Record, status: Status) -> None:
    """Put the claim in this status, with all that follows."""
    claim.status, claim.moved_at = status, books.now
    match claim.kind, status:
        case _, Status.REJECTED | Status.WITHDRAWN:
            _give_back(books, claim)
        case Kind.ADDRESS_CHANGE, Status.DONE if books.case.order and claim.address:
            books.case.order.address = claim.address
        case Kind.OPTION_CHANGE, Status.DONE:
            for item in _settle(books, claim, restock=True):
                item.option = claim.terms.option or ""
                item.paid += claim.terms.price_difference
                books.move_stock(item.product_id, item.option, -item.quantity)
        case Kind.CANCEL, Status.APPROVED | Status.DONE:
            for item in _settle(books, claim, restock=True):
                item.stage = Stage.CANCELLED
        case Kind.RETURN, Status.REFUNDED:
            for item in _settle(books, claim, restock=_can_be_sold_again(claim)):
                item.stage = Stage.RETURNED
        case Kind.EXCHANGE, Status.ACCEPTED:
            reserve(books, claim)
        case Kind.EXCHANGE, Status.REPLACEMENT_SENT:
            claim.reserved_units = 0
            claim.terms = claim.terms.model_copy(update={"sent_on": books.today})
            for item in _settle(books, claim, restock=_can_be_sold_again(claim)):
                _replace(books, claim, item)
    if not claim.is_open:
        _let_go(books, claim)


def hold_items(books: Books, claim: Record) -> None:
    if claim.kind in _HOLD_ITEMS:
        for item, _ in books.items_of(claim):
            item.open_claim_id = claim.id


def reserve(books: Books, claim: Record) -> None:
    claim.reserved_units = -_move_new_option(books, claim, -claim.terms.items[0].quantity)


def release(books: Books, claim: Record) -> None:
    """Its items and its reserved stock are free again."""
    if claim.reserved_units:
        _move_new_option(books, claim, claim.reserved_units)
    claim.reserved_units = 0
    _let_go(books, claim)


def restock_late(books: Books, claim: Record) -> None:
    """Goods that come back after the claim has ended."""
    if _can_be_sold_again(claim):
        for part in claim.terms.items:
            books.move_stock(part.product_id, part.option, part.quantity)


def withdraw(books: Books, claim: Record) -> None:
    """The customer's own act, whoever typed it in."""
    enter(books, claim, Status.WITHDRAWN)
    books.announce(claim, "customer")
    books.log("customer", claim.customer_id, Move.WITHDRAW, claim.status, claim)


def _settle(books: Books, claim: Record, *, restock: bool) -> list[Item]:
    """The lines that hold exactly what was claimed. An import may have closed some already."""
    order, settled = books.case.order, []
    for item, quantity in books.items_of(claim):
        if order and item.stage not in CLOSED:
            part = order.split_off(item, quantity)
            if restock:
                books.move_stock(part.product_id, _old_option(claim, item), part.quantity)
            settled.append(part)
    return settled


def _old_option(claim: Record, item: Item) -> str:
    return next(part.option for part in claim.terms.items if part.line == item.line)


def _can_be_sold_again(claim: Record) -> bool:
    return claim.received_on is not None and claim.terms.reason is Reason.CHANGE_OF_MIND


def _replace(books: Books, claim: Record, item: Item) -> None:
    terms, order = claim.terms, books.case.order
    if order and terms.product_id:
        # The old line stays, or an export that still lists it would add it to the order again.
        old, item = item, order.add_like(item, product_id=terms.product_id, name=terms.product_name)
        old.stage, old.paid = Stage.RETURNED, 0
    item.stage, item.option = Stage.SHIPPED, terms.option or ""
    item.paid += terms.price_difference
    item.carrier, item.tracking_no = claim.carrier, claim.tracking_no
    # The old parcel's dates do not bind the replacement, and its own are not known.
    item.expected_on = item.delivered_on = None


def _let_go(books: Books, claim: Record) -> None:
    for item in books.case.order.items if books.case.order else []:
        if item.open_claim_id == claim.id:
            item.open_claim_id = None


def _give_back(books: Books, claim: Record) -> None:
    release(books, claim)
    claim.shipping_refund = 0
    claim.waiver_month = claim.refund_due = None
    claim.awaiting_entry = False


def _move_new_option(books: Books, claim: Record, units: int) -> int:
    return books.move_stock(claim.new_product_id, claim.terms.option or "", units)

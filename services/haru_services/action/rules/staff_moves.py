"""What staff and the calendar do to a claim once it is filed."""

from copy import deepcopy

from haru_services.action.rules import effects, law
from haru_services.action.rules.before_dispatch import cancelled_shipping
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Item, Record
from haru_services.action.rules.items import in_option, paid_for
from haru_services.action.rules.money import left_to_refund
from haru_shared.messages import moves
from haru_shared.messages.actions import Refused
from haru_shared.messages.moves import Move
from haru_shared.messages.orders import BEFORE_DISPATCH, CLOSED, Stage
from haru_shared.messages.refusals import OutOfStock
from haru_shared.messages.staff import (
    AmendClaim,
    MarkEntered,
    MoveClaim,
    Moved,
    Obstacle,
    Unchanged,
)
from haru_shared.public import Kind, Status


def decide(request: MoveClaim | MarkEntered, books: Books) -> Moved | Unchanged:
    if (claim := books.case.claim(request.claim_id)) is None:
        return Unchanged(code="not_found")
    before = claim.status
    obstacle: Obstacle | None
    if is_stale(request, claim):
        obstacle = "stale"
    elif isinstance(request, MoveClaim):
        obstacle = _move(request, claim, books)
    else:
        obstacle = _mark_entered(claim, books)
    action = request.move if isinstance(request, MoveClaim) else request.type
    verdict = obstacle or claim.status
    books.log("staff", request.actor, action, verdict, claim, detail={"from": before})
    if obstacle:
        return Unchanged(code=obstacle, claim=claim.as_claim())
    return Moved(claim=claim.as_claim())


def is_stale(request: AmendClaim | MoveClaim | MarkEntered, claim: Record) -> bool:
    revised = request.revision not in (None, claim.terms.revision)
    return revised or request.expected not in (None, claim.status)


def raise_deadline_alert(claim_id: str, books: Books) -> None:
    """Once as a refund's deadline draws near, and once when it has passed."""
    if (claim := books.case.claim(claim_id)) is None or not claim.is_open:
        return
    alert = law.deadline_alert(claim.refund_due, books.today)
    if alert and claim.deadline_alert not in (alert, "overdue"):
        claim.deadline_alert = alert
        books.announce(claim, "system", deadline=alert, refund_due=claim.refund_due)
        books.log("system", "", "deadline", alert, claim)


def _move(request: MoveClaim, claim: Record, books: Books) -> Obstacle | None:
    move = request.move
    if move not in moves.staff_moves(claim.kind, claim.status, claim.received_on is not None):
        return "not_allowed"
    status = moves.after(claim.kind, claim.status, move)
    more: dict[str, object] = {"note": request.note}
    if move is Move.APPROVE:
        if obstacle := _obstacle_to_approval(claim, books):
            return obstacle
        if claim.status is Status.DRAFT:
            claim.awaiting_entry = books.shop.manual_entry
        priced = claim.kind is Kind.CANCEL and not claim.terms.is_unpriced
        if priced and not _settle_cancellation(claim, books):
            status = Status.DONE  # there is no refund to wait for
    elif move is Move.RECEIVE:
        day = request.received_on or books.today
        if request.received_on and not claim.filed_on <= day <= books.today:
            return "bad_date"
        claim.received_on = day
        if claim.kind is Kind.RETURN and claim.is_open:
            claim.refund_due = law.refund_due(day, books.shop.rules)
    elif move is Move.SEND_REPLACEMENT:
        if not _is_as_filed(claim, books):
            return "order_changed"  # the shop's own system has refunded it
        claim.carrier, claim.tracking_no = request.carrier, request.tracking_no
        more |= request.model_dump(include={"carrier", "tracking_no"}, exclude_defaults=True)
    claim.note = request.note
    books.keep_note(claim, request.note)
    if status is None:
        effects.restock_late(books, claim)
        more["received_on"] = claim.received_on
    else:
        effects.enter(books, claim, status)
    if claim.refund_due and claim.is_open:
        more["refund_due"] = claim.refund_due
    books.announce(claim, "staff", **more)
    if move is Move.APPROVE and (taken_back := books.case.claim(claim.terms.claim_id)):
        effects.withdraw(books, taken_back)
    return None


def _mark_entered(claim: Record, books: Books) -> Obstacle | None:
    if not claim.awaiting_entry:
        return "nothing_to_enter"
    claim.awaiting_entry = False
    books.announce(claim, "staff", entered=True)
    return None


def _obstacle_to_approval(claim: Record, books: Books) -> Obstacle | None:
    """The order is checked again. Periods are not: they count from the day of filing."""
    case = books.case
    if claim.kind is Kind.WITHDRAW:
        taken_back = case.claim(claim.terms.claim_id)
        return None if taken_back and taken_back.withdrawable else "not_withdrawable"
    if claim.kind is Kind.ADDRESS_CHANGE:
        live = case.order.live_items() if case.order else []
        return _if_dispatched(live) if live and claim.address else "order_changed"
    picks = books.items_of(claim)
    if len(picks) < len(claim.terms.items) or any(item.quantity < wanted for item, wanted in picks):
        return "order_changed"
    items = [item for item, _ in picks]
    # The shop's own system may have got there first, and been imported since.
    if claim.kind is Kind.CANCEL:
        return _if_dispatched([item for item in items if item.stage is not Stage.CANCELLED])
    if claim.kind is Kind.RETURN:
        return "order_changed" if any(item.stage is Stage.CANCELLED for item in items) else None
    [item] = items
    if item.stage in CLOSED or item.option != claim.terms.items[0].option:
        return "order_changed"
    if claim.kind is Kind.OPTION_CHANGE and (obstacle := _if_dispatched(items)):
        return obstacle
    terms = claim.terms
    found = in_option(terms, item, terms.option or "", terms.product_id, case, books.shop.rules)
    if isinstance(found, Refused):
        return "out_of_stock" if isinstance(found.refusal, OutOfStock) else "order_changed"
    return None


def _is_as_filed(claim: Record, books: Books) -> bool:
    return any(item.stage not in CLOSED for item, _ in books.items_of(claim))


def _if_dispatched(items: list[Item]) -> Obstacle | None:
    return None if all(item.stage in BEFORE_DISPATCH for item in items) else "already_dispatched"


def _settle_cancellation(claim: Record, books: Books) -> int:
    """The amount to refund. Since filing, the order may have been paid, or a part of it kept."""
    claim.detail = deepcopy(claim.detail)  # earlier events share its parts
    goods = (claim.terms.amount or 0) - claim.shipping_refund
    granted = claim.shipping_refund if claim.terms.by_exception else 0
    claim.shipping_refund = 0
    if order := books.case.order:
        picks = books.items_of(claim)
        goods = goods or paid_for([pick for pick in picks if pick[0].stage in BEFORE_DISPATCH])
        left = left_to_refund(order, books.case, besides=claim.id)
        goods = min(goods, left)
        shipping = cancelled_shipping(picks, order, books.case) if goods else 0
        claim.shipping_refund = min(max(shipping, granted), left - goods)
    claim.detail.get("amended", claim.detail)["amount"] = amount = goods + claim.shipping_refund
    claim.terms = claim.terms.model_copy(update={"amount": amount})
    if amount and claim.refund_due is None:
        claim.refund_due = law.refund_due(claim.filed_on, books.shop.rules)
    return amount

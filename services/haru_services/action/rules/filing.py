"""A customer's command: the rule, the shop's trust, and the claim that comes of them."""

from typing import Any

from haru_services.action.rules import effects, law
from haru_services.action.rules.books import Books, By
from haru_services.action.rules.case import Order, Record
from haru_services.action.rules.judge import judge
from haru_services.action.rules.verdicts import Allowed
from haru_shared.guests import order_opened_by
from haru_shared.messages.actions import (
    AlreadyFiled,
    Execute,
    Filed,
    ForStaff,
    Quoted,
    Refused,
    ReportFault,
    Terms,
)
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.refusals import NoSuchOption, NotFound
from haru_shared.messages.shop import Shop
from haru_shared.public import Kind, Status

Outcome = Filed | AlreadyFiled | Quoted | Refused | ForStaff

FIRST_STATUS = {
    Kind.ADDRESS_CHANGE: Status.DONE,
    Kind.OPTION_CHANGE: Status.DONE,
    Kind.EXCHANGE: Status.ACCEPTED,
    Kind.RETURN: Status.AWAITING_APPROVAL,
    Kind.CANCEL: Status.AWAITING_APPROVAL,
    Kind.WITHDRAW: Status.DONE,
    Kind.TICKET: Status.OPEN,
}

_DETAIL = {
    Kind.OPTION_CHANGE: {"option"},
    Kind.EXCHANGE: {"option", "fee"},
    Kind.RETURN: {"fee", "amount"},
    Kind.CANCEL: {"amount"},
    Kind.WITHDRAW: {"claim_id"},
    Kind.TICKET: {"category"},
}


def carry_out(request: Execute, books: Books, number: int) -> Outcome:
    """`number` is used only if something is filed."""
    verdict = judge(request.command, books.case, books.shop.rules, books.today)
    if not isinstance(verdict, Allowed):
        outcome: Outcome = verdict
    elif isinstance(status := _first_status(request, verdict, books.shop), Status):
        outcome = Filed(claim=file(request, verdict, status, books, number).as_claim())
    else:
        outcome = status
    if isinstance(outcome, AlreadyFiled):
        _keep_follow_up(request, outcome.claim.id, books)
    _log(request, outcome, books)
    return outcome


def flag_fault(request: ReportFault, books: Books) -> AlreadyFiled | Refused:
    """Staff have the goods, or soon will, so they are the ones to judge it."""
    if (claim := books.case.claim(request.claim_id)) is None:
        return Refused(refusal=NotFound())
    if claim.reported_cause is None:
        claim.reported_cause = request.reason
        books.changed_claims[claim.id] = claim
        books.log(
            "customer",
            request.customer_id,
            request.type,
            request.reason,
            claim,
            inquiry_id=request.inquiry_id,
        )
    books.keep_follow_up(claim.id, request.inquiry_id, request.words)
    return AlreadyFiled(claim=claim.as_claim())


def _first_status(
    request: Execute, allowed: Allowed, shop: Shop
) -> Status | Quoted | ForStaff | Refused:
    terms = allowed.terms
    if terms.kind is Kind.TICKET:
        return Status.OPEN
    if terms.kind is Kind.EXCHANGE and terms.option is None:
        return Refused(refusal=NoSuchOption(option=""))
    trust = shop.trust.get(terms.kind, "auto")
    if shop.paused or trust == "off":
        return ForStaff(why="paused" if shop.paused else "off")
    if request.offered_fee is not None and (terms.fee or 0) > request.offered_fee:
        return Quoted(terms=terms)
    # An order's number and a phone number are on the parcel's label, so they prove little.
    draft = request.draft or bool(order_opened_by(request.customer_id))
    if trust == "confirm" and not (request.confirmed or draft):
        return Quoted(terms=terms)
    if trust == "draft" or draft or allowed.needs_staff:
        return Status.DRAFT
    return FIRST_STATUS[terms.kind]


def file(
    request: Execute,
    allowed: Allowed,
    status: Status,
    books: Books,
    number: int,
    by: By = "customer",
    **more: object,
) -> Record:
    terms, command = allowed.terms, request.command
    claim = Record(
        id=f"{'T' if terms.kind is Kind.TICKET else 'A'}-{number}",
        number=number,
        kind=terms.kind,
        status=status,
        customer_id=books.case.customer_id,
        order_id=terms.order_id,
        inquiry_id=request.inquiry_id,
        conversation_id=request.conversation_id,
        terms=terms.model_copy(update={"address": None}),
        detail=detail_of(terms, books.case.order),
        filed_on=books.today,
        filed_at=books.now,
        moved_at=books.now,
        awaiting_entry=books.shop.manual_entry and status not in (Status.DRAFT, Status.OPEN),
        waiver_month=books.today.replace(day=1) if terms.waived_for_tier else None,
        shipping_refund=allowed.shipping_refund,
        words=request.words,
        address=terms.address,
    )
    if order_opened_by(request.customer_id):
        claim.detail["guest"] = True
    if isinstance(command, OpenTicket):
        claim.summary, claim.urgency = command.summary, command.urgency
        claim.looked_up = command.looked_up
    if terms.kind is Kind.CANCEL and terms.amount != 0:
        claim.refund_due = law.refund_due(books.today, books.shop.rules)
    books.case.claims.append(claim)
    effects.hold_items(books, claim)
    effects.enter(books, claim, status)
    books.announce(claim, by, **more)
    if status is Status.DONE and (taken_back := books.case.claim(terms.claim_id)):
        effects.withdraw(books, taken_back)
    return claim


def detail_of(terms: Terms, order: Order | None) -> dict[str, Any]:
    detail = terms.model_dump(mode="json", include=_DETAIL.get(terms.kind, set()))
    if order is None or terms.kind in (Kind.ADDRESS_CHANGE, Kind.WITHDRAW, Kind.TICKET):
        return detail
    if len(terms.items) == 1 and (terms.option is not None or len(order.items) > 1):
        detail["product_id"] = terms.items[0].product_id
    if terms.product_id:
        detail["new_product_id"] = terms.product_id
    if terms.price_difference:
        detail["price_difference"] = terms.price_difference
    if sum(part.quantity for part in terms.items) < sum(item.quantity for item in order.items):
        named = {"product_id", "option", "quantity", "item_id"}
        detail["items"] = [p.model_dump(include=named, exclude_none=True) for p in terms.items]
    if ids := [part.item_id for part in terms.items if part.item_id]:
        detail |= {"item_ids": ids} | ({"item_id": ids[0]} if len(terms.items) == 1 else {})
    return detail


def _keep_follow_up(request: Execute, claim_id: str, books: Books) -> None:
    words, command = request.words, request.command
    if isinstance(command, OpenTicket) and (ticket := books.case.claim(claim_id)):
        words = words or command.summary
        ticket.looked_up = list(dict.fromkeys(ticket.looked_up + command.looked_up))
        if command.urgency == "high":
            ticket.urgency = "high"
        books.changed_claims[claim_id] = ticket
    books.keep_follow_up(claim_id, request.inquiry_id, words)


def _log(request: Execute, outcome: Outcome, books: Books) -> None:
    claim, verdict = None, str(outcome.type)
    columns: dict[str, object] = {"inquiry_id": request.inquiry_id}
    match outcome:
        case Filed():
            claim, verdict = books.case.claim(outcome.claim.id), outcome.claim.status
            columns["detail"] = claim and claim.detail
        case AlreadyFiled():
            claim = books.case.claim(outcome.claim.id)
        case Quoted():
            columns["cites"] = outcome.terms.cites
        case Refused(refusal=refusal):
            verdict, columns["cites"] = refusal.code, [refusal.cite] if refusal.cite else []
        case ForStaff():
            verdict = outcome.why
    books.log("customer", request.customer_id, request.command.kind, verdict, claim, **columns)

"""What a connected platform's word, and staff's word about it, do to a claim."""

from haru_services.action.rules import effects, staff_moves
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Record
from haru_shared.messages.actions import PAYABLE, AtPlatform
from haru_shared.messages.moves import Move
from haru_shared.messages.orders import Stage
from haru_shared.messages.platforms import PlatformSays, SendToPlatform
from haru_shared.messages.staff import MoveClaim, Moved, Unchanged
from haru_shared.public import Kind, Status

_UNDECIDED = (Status.DRAFT, Status.AWAITING_APPROVAL)
_FOR_STAFF = ("by_hand", "refused", "awaits_refund")


def hear(news: PlatformSays, books: Books) -> Moved | Unchanged:
    if (claim := books.case.claim(news.claim_id)) is None or books.case.order is None:
        return Unchanged(code="not_found")
    before = claim.at_platform or AtPlatform(name=books.case.order.platform, status=claim.status)
    if (claim.status, before.round) != (news.expected, news.round):
        return Unchanged(code="stale", claim=claim.as_claim())
    is_new = news.state != before.state
    is_told = is_new and news.state in ("refused", "finished", "too_late")
    if is_new and news.state == "finished":
        _finish(claim, books)
    elif is_new and news.state == "too_late":
        _undo(claim, books)
    elif news.state == "done":
        is_told = claim.awaiting_entry and not before.pay
    if is_new and news.state not in ("waiting", "sending"):
        claim.awaiting_entry = news.state in _FOR_STAFF or news.why == "refund_there"
        is_told &= not (news.state == "done" and claim.awaiting_entry)
        books.log("system", before.name, "platform", news.state, claim)
    pay = before.pay and news.state in ("sending", "done")
    said = news.model_dump(include={"state", "why", "can_pay"})
    claim.at_platform = before.model_copy(update=said | {"pay": pay, "status": claim.status})
    books.changed_claims[claim.id] = claim
    if is_told:
        books.announce(claim, "system", platform_state=news.state)
    return Moved(claim=claim.as_claim())


def send(request: SendToPlatform, books: Books) -> Moved | Unchanged:
    """A refund for a return waits until the goods are back."""
    if (claim := books.case.claim(request.claim_id)) is None:
        return Unchanged(code="not_found")
    at = claim.at_platform
    is_as_seen = (claim.status, claim.terms.revision) == (request.expected, request.revision)
    if not is_as_seen or (at and request.pay and at.pay):
        return Unchanged(code="stale", claim=claim.as_claim())
    is_payable = at and at.can_pay and (claim.kind, claim.status) in PAYABLE
    may = is_payable if request.pay else claim.awaiting_entry
    if not (may and at and at.name in books.shop.platforms and at.why != "amended"):
        return Unchanged(code="not_allowed", claim=claim.as_claim())
    if request.pay and claim.status in _UNDECIDED:
        ids = request.model_dump(include={"actor", "claim_id", "expected"})
        approved = staff_moves.decide(MoveClaim(**ids, move=Move.APPROVE), books)
        if not isinstance(approved, Moved):
            return approved
    else:
        books.announce(claim, "system")
    claim.at_platform = (claim.at_platform or at).anew(claim.status, claim.goods, pay=request.pay)
    claim.awaiting_entry = True
    action = "refund_at_platform" if request.pay else "send_again"
    books.log("staff", request.actor, action, claim.status, claim)
    return Moved(claim=claim.as_claim())


def _finish(claim: Record, books: Books) -> None:
    if claim.kind is Kind.EXCHANGE:
        claim.carrier = claim.tracking_no = ""  # those were of the goods coming back
        effects.enter(books, claim, Status.REPLACEMENT_SENT)
        return
    if claim.kind is Kind.CANCEL and claim.status in _UNDECIDED:
        effects.enter(books, claim, Status.APPROVED)
    is_unpaid = claim.kind is Kind.CANCEL and claim.terms.amount == 0
    effects.enter(books, claim, Status.DONE if is_unpaid else Status.REFUNDED)


def _undo(claim: Record, books: Books) -> None:
    """The parcel left first. The next sync brings back its address and its stage."""
    items = books.case.order.items if books.case.order and claim.kind is Kind.CANCEL else []
    for part in claim.terms.items:
        wanted = (Stage.CANCELLED, part.product_id, part.option, part.quantity)
        alike = [i for i in items if (i.stage, i.product_id, i.option, i.quantity) == wanted]
        if item := next((i for i in alike if i.line == part.line), alike[-1] if alike else None):
            item.stage = Stage.SHIPPED
            books.move_stock(item.product_id, item.option, -item.quantity)
    effects.enter(books, claim, Status.REJECTED)

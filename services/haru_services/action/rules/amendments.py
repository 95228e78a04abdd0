"""Correcting a claim. It is judged again as on the day it was filed, and keeps its status."""

from copy import deepcopy

from haru_services.action.rules import effects
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Record
from haru_services.action.rules.exceptions import with_own_terms
from haru_services.action.rules.judge import judge
from haru_services.action.rules.staff_filing import stopped_by
from haru_services.action.rules.staff_moves import is_stale
from haru_services.action.rules.verdicts import Allowed, Verdict
from haru_shared.messages.commands import Cancel, ChangeOption, Command, Exchange, Line, Return
from haru_shared.messages.moves import amendable
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import FAULTS, Reason
from haru_shared.messages.staff import AmendClaim, Moved, Unchanged
from haru_shared.public import Kind, Status

_MONEY = {"fee", "amount"}
_PARCEL = {"carrier", "tracking_no"}
_GROUNDS = {"cause", "option", "items"}
_TOLD = {"option", "fee", "amount", "price_difference"}


def amend(request: AmendClaim, books: Books) -> Moved | Unchanged:
    if (claim := books.case.claim(request.claim_id)) is None:
        return Unchanged(code="not_found")
    before = _values(claim)
    if stopped := _amend(request, claim, books):
        verdict = stopped.refusal.code if stopped.refusal else stopped.code
        books.log("staff", request.actor, request.type, verdict, claim)
        return stopped.model_copy(update={"claim": stopped.claim or claim.as_claim()})
    detail = {"before": before, "after": _values(claim), "exception": bool(request.exception)}
    books.log("staff", request.actor, request.type, "done", claim, detail=detail)
    return Moved(claim=claim.as_claim())


def _amend(request: AmendClaim, claim: Record, books: Books) -> Unchanged | None:
    if is_stale(request, claim):
        return Unchanged(code="stale")
    given = {name for name in _GROUNDS | _MONEY | _PARCEL if getattr(request, name) is not None}
    if not given <= amendable(claim.kind, claim.status):
        return Unchanged(code="not_amendable")
    allowed = Allowed(claim.terms, claim.shipping_refund)
    if given & _GROUNDS:
        if not isinstance(verdict := _judged_again(request, claim, books), Allowed):
            return stopped_by(verdict)
        allowed = verdict
    priced = with_own_terms(allowed, request, books.case, books.shop.rules, claim.id)
    if not isinstance(priced, Allowed):
        return Unchanged(code=priced)
    parcel = request.model_dump(include=_PARCEL, exclude_none=True)
    parcel = {name: value for name, value in parcel.items() if value != getattr(claim, name)}
    revised = _values(claim.model_copy(update={"terms": priced.terms})) != _values(claim)
    if not (revised or parcel):
        return Unchanged(code="no_change")
    more: dict[str, object] = {"corrected": True, "note": request.note}
    if revised:
        _take_terms(priced, claim, books)
    if parcel:
        _take_parcel(parcel, claim, books)
        more |= {"carrier": claim.carrier, "tracking_no": claim.tracking_no}
    if claim.refund_due and claim.is_open:
        more["refund_due"] = claim.refund_due
    claim.note, claim.moved_at = request.note, books.now
    books.keep_note(claim, request.note, request.exception)
    books.announce(claim, "staff", **more)
    return None


def _judged_again(request: AmendClaim, claim: Record, books: Books) -> Verdict:
    """On a copy of the books in which this claim was never filed."""
    trial = Books(deepcopy(books.case), books.shop, books.now)
    effects.release(trial, claim.model_copy())
    trial.case.claims = [other for other in trial.case.claims if other.id != claim.id]
    if claim.waiver_month in trial.case.waiver_months:
        trial.case.waiver_months.remove(claim.waiver_month)
    # An import may have heard of this same claim, which is no ground to refuse it.
    for item, _ in trial.items_of(claim):
        item.platform_claim = ""
        if trial.case.order and (claim.kind, item.stage) == (Kind.RETURN, Stage.RETURNED):
            item.stage, trial.case.order.refunded = Stage.DELIVERED, 0
    terms, command = claim.terms, _command(request, claim)
    excused = terms.by_exception or bool(request.exception)
    verdict = judge(command, trial.case, books.shop.rules, claim.filed_on, excused=excused)
    if not isinstance(verdict, Allowed) or request.option is not None or request.items:
        return verdict
    # The goods are the same, so a price that staff gave or the customer was told holds.
    if terms.amount is not None and verdict.terms.is_unpriced:
        goods = terms.amount + (terms.fee or 0) - claim.shipping_refund
        amount = max(goods + verdict.shipping_refund - (verdict.terms.fee or 0), 0)
        verdict = verdict.but(amount=amount)
    return verdict.but(price_difference=terms.price_difference)


def _command(request: AmendClaim, claim: Record) -> Command:
    terms, order_id = claim.terms, claim.order_id or ""
    lines = request.items or [Line(line=i.line, quantity=i.quantity) for i in terms.items]
    reason = request.cause or terms.reason or Reason.CHANGE_OF_MIND
    option = (terms.option or "") if request.option is None else request.option
    match claim.kind:
        case Kind.RETURN:
            return Return(order_id=order_id, items=lines, reason=reason)
        case Kind.CANCEL:
            return Cancel(order_id=order_id, items=lines)
        case Kind.OPTION_CHANGE:
            return ChangeOption(order_id=order_id, item=lines[0], option=option)
    return Exchange(
        order_id=order_id, item=lines[0], option=option, reason=reason, product_id=terms.product_id
    )


def _take_terms(allowed: Allowed, claim: Record, books: Books) -> None:
    settled = (claim.kind, claim.status) == (Kind.CANCEL, Status.APPROVED)
    effects.release(books, claim)
    claim.terms = terms = allowed.but(revision=claim.terms.revision + 1).terms
    claim.shipping_refund = allowed.shipping_refund
    claim.waiver_month = claim.filed_on.replace(day=1) if terms.waived_for_tier else None
    if not settled:
        effects.hold_items(books, claim)
    if claim.status is not Status.DRAFT:
        claim.awaiting_entry = books.shop.manual_entry
        if claim.kind is Kind.EXCHANGE:
            effects.reserve(books, claim)
    if terms.reason in FAULTS:
        claim.reported_cause = None
    claim.detail = claim.detail | {"amended": _values(claim)}


def _take_parcel(parcel: dict[str, str], claim: Record, books: Books) -> None:
    sent = claim.new_product_id, claim.terms.option, claim.tracking_no, None
    claim.carrier = parcel.get("carrier", claim.carrier)
    claim.tracking_no = parcel.get("tracking_no", claim.tracking_no)
    if claim.status is Status.REPLACEMENT_SENT and books.case.order:
        for item in books.case.order.items:
            if (item.product_id, item.option, item.tracking_no, item.delivered_on) == sent:
                item.carrier, item.tracking_no = claim.carrier, claim.tracking_no


def _values(claim: Record) -> dict[str, object]:
    """What a correction can change, as an event's `amended` gives it."""
    terms = claim.terms
    values = terms.model_dump(include=_MONEY if terms.option is None else _TOLD, exclude_none=True)
    items = [part.model_dump(include={"product_id", "option", "quantity"}) for part in terms.items]
    return values | ({"cause": terms.reason.value} if terms.reason else {}) | {"items": items}

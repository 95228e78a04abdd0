"""A claim that staff file in a customer's name, by the same rules as the customer's own."""

from haru_services.action.rules import filing
from haru_services.action.rules.books import Books
from haru_services.action.rules.exceptions import with_own_terms
from haru_services.action.rules.judge import judge
from haru_services.action.rules.verdicts import Allowed, Stopped
from haru_shared.messages.actions import AlreadyFiled, Execute
from haru_shared.messages.commands import Exchange
from haru_shared.messages.refusals import NoSuchOption
from haru_shared.messages.staff import FileClaim, Moved, Unchanged
from haru_shared.public import Status


def file_for_customer(request: FileClaim, books: Books, number: int) -> Moved | Unchanged:
    action = request.command.kind
    if isinstance(allowed := _judged(request, books), Unchanged):
        verdict = allowed.refusal.code if allowed.refusal else allowed.code
        books.log("staff", request.actor, action, verdict, None)
        return allowed
    as_asked = Execute(
        key=request.request_id,
        inquiry_id=f"staff:{request.request_id}",
        conversation_id=request.conversation_id,
        customer_id=request.customer_id,
        command=request.command,
    )
    terms = allowed.terms
    # Staff have yet to see a price difference, or that the stock is unknown.
    status = Status.DRAFT if allowed.needs_staff else filing.FIRST_STATUS[terms.kind]
    more: dict[str, object] = {"filed": True, "note": request.note}
    if terms.reason:
        more["cause"] = terms.reason
    if books.shop.manual_entry and status is Status.DONE:
        more["to_enter"] = True
    claim = filing.file(as_asked, allowed, status, books, number, "staff", **more)
    claim.note = request.note
    books.keep_note(claim, request.note, request.exception if terms.by_exception else "")
    detail = claim.detail | {"exception": terms.by_exception}
    books.log("staff", request.actor, action, claim.status, claim, detail=detail)
    return Moved(claim=claim.as_claim())


def stopped_by(verdict: Stopped) -> Unchanged:
    if isinstance(verdict, AlreadyFiled):
        return Unchanged(code="already_filed", claim=verdict.claim)
    return Unchanged(code="refused", refusal=verdict.refusal)


def _judged(request: FileClaim, books: Books) -> Allowed | Unchanged:
    command, case, rules = request.command, books.case, books.shop.rules
    if isinstance(command, Exchange) and command.option is None:
        return Unchanged(code="refused", refusal=NoSuchOption(option=""))
    verdict = judge(command, case, rules, books.today, excused=bool(request.exception))
    if not isinstance(verdict, Allowed):
        return stopped_by(verdict)
    allowed = with_own_terms(verdict, request, case, rules)
    return allowed if isinstance(allowed, Allowed) else Unchanged(code=allowed)

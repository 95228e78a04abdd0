"""Which rule decides a command. A quote and a write ask the same one."""

from datetime import date

from haru_services.action.rules.after_delivery import judge_exchange, judge_return
from haru_services.action.rules.before_dispatch import (
    judge_address_change,
    judge_cancel,
    judge_option_change,
)
from haru_services.action.rules.case import Case, Order
from haru_services.action.rules.money import can_be_priced
from haru_services.action.rules.verdicts import Allowed, Verdict
from haru_shared.messages import commands
from haru_shared.messages.actions import AlreadyFiled, Refused, Terms
from haru_shared.messages.refusals import NotFound, NotWithdrawable
from haru_shared.messages.shop import Rules
from haru_shared.public import Kind


def judge(
    command: commands.Command, case: Case, rules: Rules, today: date, *, excused: bool = False
) -> Verdict:
    """`excused` is staff's exception, which sets aside whatever refusal can be."""
    if isinstance(command, commands.OpenTicket):
        return _judge_ticket(command, case)
    if isinstance(command, commands.Withdraw):
        return _judge_withdrawal(command, case)
    if (order := case.order) is None:
        return Refused(refusal=NotFound())
    match command:
        case commands.ChangeAddress():
            return judge_address_change(command, order, case, rules)
        case commands.ChangeOption():
            return judge_option_change(command, order, case, rules)
        case commands.Cancel():
            return _priced(judge_cancel(command, order, case, rules), order)
        case commands.Return():
            return _priced(judge_return(command, order, case, rules, today, excused), order)
        case commands.Exchange():
            return judge_exchange(command, order, case, rules, today, excused)


def _priced(verdict: Verdict, order: Order) -> Verdict:
    if not isinstance(verdict, Allowed) or can_be_priced(verdict.terms, order):
        return verdict
    return verdict.but(amount=None)


def _judge_ticket(command: commands.OpenTicket, case: Case) -> Verdict:
    # A ticket is never refused: an order that is not the customer's is left off it.
    order_id = case.order.order_id if case.order else None
    for ticket in case.open_claims(Kind.TICKET):
        if (ticket.terms.category, ticket.order_id) == (command.category, order_id):
            return AlreadyFiled(claim=ticket.as_claim())
    return Allowed(Terms(kind=Kind.TICKET, order_id=order_id, category=command.category))


def _judge_withdrawal(command: commands.Withdraw, case: Case) -> Verdict:
    if (claim := case.claim(command.claim_id)) is None:
        return Refused(refusal=NotFound())
    if not claim.withdrawable:
        return Refused(refusal=NotWithdrawable(claim_id=claim.id, status=claim.status))
    for draft in case.open_claims(Kind.WITHDRAW):
        if draft.terms.claim_id == claim.id:
            return AlreadyFiled(claim=draft.as_claim())
    terms = Terms(
        kind=Kind.WITHDRAW,
        order_id=claim.order_id,
        items=claim.terms.items,
        claim_id=claim.id,
        claim_kind=claim.kind,
    )
    return Allowed(terms)

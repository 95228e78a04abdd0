"""Returning or exchanging what has arrived."""

from datetime import date

from haru_services.action.rules import law
from haru_services.action.rules.case import Case, Order
from haru_services.action.rules.items import (
    Available,
    Picks,
    check_option,
    claimed,
    paid_for,
    pick,
)
from haru_services.action.rules.money import left_to_refund, shipping_left
from haru_services.action.rules.verdicts import Allowed, Verdict, cites
from haru_shared.messages.actions import Refused, Terms
from haru_shared.messages.commands import Exchange, Return
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Reason
from haru_shared.messages.refusals import CategoryExcluded, NoChange, NotDelivered
from haru_shared.messages.shop import Rules, Waiver
from haru_shared.public import Kind


def judge_return(command: Return, order: Order, case: Case, rules: Rules, today: date) -> Verdict:
    if not isinstance(picks := pick(command.items, order, case), list):
        return picks
    if isinstance(terms := _in_time(command, picks, rules, today), Refused):
        return terms
    left = left_to_refund(order, case)
    paid = min(paid_for(picks), left)
    if command.reason is not Reason.CHANGE_OF_MIND:
        shipping = min(shipping_left(order, case), left - paid)
        return Allowed(_with(terms, fee=0, amount=paid + shipping), shipping_refund=shipping)
    fee = min(rules.return_fee.won, paid)
    if fee and (waiver := _waiver_left(case, rules, today)):
        basis = cites(rules.return_fee, waiver)
        return Allowed(_with(terms, fee=0, amount=paid, waived_for_tier=waiver.tier, cites=basis))
    return Allowed(_with(terms, fee=fee, amount=paid - fee, cites=cites(rules.return_fee)))


def judge_exchange(
    command: Exchange, order: Order, case: Case, rules: Rules, today: date
) -> Verdict:
    if not isinstance(picks := pick([command.item], order, case), list):
        return picks
    if isinstance(terms := _in_time(command, picks, rules, today), Refused):
        return terms
    [(item, quantity)] = picks
    if command.reason is not Reason.CHANGE_OF_MIND:
        terms = _with(terms, fee=0)
    elif command.option == item.option:
        return Refused(refusal=NoChange(value=item.option, cite=rules.exchange_fee.cite))
    else:
        terms = _with(terms, fee=rules.exchange_fee.won, cites=cites(rules.exchange_fee))
    if command.option is None:
        return Allowed(terms)
    found = check_option(item, quantity, command.option, case, rules, undispatched=False)
    if not isinstance(found, Available):
        return found
    return Allowed(_with(terms, option=command.option), stock_unknown=found.stock_unknown)


def _in_time(
    command: Return | Exchange, picks: Picks, rules: Rules, today: date
) -> Terms | Refused:
    """The terms but for money, if every item can still be sent back for this reason."""
    change_of_mind = command.reason is Reason.CHANGE_OF_MIND
    period = rules.change_of_mind if change_of_mind else rules.defect
    window = law.change_of_mind_window if change_of_mind else law.defect_window
    last_days = []
    for item, _ in picks:
        if item.stage is not Stage.DELIVERED:
            return Refused(refusal=NotDelivered(stage=item.stage, cite=period.cite))
        if change_of_mind and item.category in rules.not_returnable.categories:
            cite = rules.not_returnable.cite
            return Refused(refusal=CategoryExcluded(category=item.category, cite=cite))
        # The seller must prove when the goods arrived (전자상거래법 제17조⑤).
        if item.delivered_on is not None:
            if not isinstance(last_day := window(item.delivered_on, rules, today), date):
                return Refused(refusal=last_day)
            last_days.append(last_day)
    return Terms(
        kind=Kind(command.kind),
        order_id=command.order_id,
        items=claimed(picks),
        reason=command.reason,
        last_day=min(last_days, default=None),
        delivery_date_unknown=len(last_days) < len(picks),
        cites=cites(period),
    )


def _waiver_left(case: Case, rules: Rules, today: date) -> Waiver | None:
    waiver = rules.return_fee_waiver
    if waiver is None or waiver.tier != case.tier:
        return None
    return waiver if case.waiver_months.count(today.replace(day=1)) < waiver.per_month else None


def _with(terms: Terms, **changes: object) -> Terms:
    return terms.model_copy(update=changes)

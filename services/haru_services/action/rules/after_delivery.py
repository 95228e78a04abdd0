"""Returning or exchanging what has arrived."""

from datetime import date

from haru_services.action.rules import law
from haru_services.action.rules.case import Case, Item, Order
from haru_services.action.rules.items import (
    Picks,
    claimed,
    in_option,
    leaves_nothing,
    paid_for,
    pick,
)
from haru_services.action.rules.money import left_to_refund, shipping_left
from haru_services.action.rules.verdicts import Allowed, Verdict, cites
from haru_shared.messages.actions import Refused, Terms
from haru_shared.messages.commands import Exchange, Return
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Reason
from haru_shared.messages.refusals import CategoryExcluded, NoChange, NotDelivered, Refusal
from haru_shared.messages.shop import Rules, Waiver
from haru_shared.public import Kind

# An export often never hears of a replacement, so after so many days the customer is believed.
REPLACEMENT_DAYS = 2


def judge_return(
    command: Return, order: Order, case: Case, rules: Rules, today: date, excused: bool
) -> Verdict:
    if not isinstance(picks := pick(command.items, order, case), list):
        return picks
    if isinstance(terms := _in_time(command, picks, case, rules, today, excused), Refused):
        return terms
    left, rule = left_to_refund(order, case), rules.return_fee
    paid = min(paid_for(picks), left)
    shipping = min(shipping_left(order, case), left - paid)
    if command.reason is not Reason.CHANGE_OF_MIND:
        return Allowed(terms, shipping).but(fee=0, amount=paid + shipping)
    whole = leaves_nothing(picks, order, case, Kind.RETURN, Kind.CANCEL)
    refunded = shipping if whole and rule.refund_shipping else 0
    both_ways = whole and rule.both_ways_if_free and not order.shipping_paid
    fee = min(rule.won * (2 if both_ways else 1), paid + refunded)
    allowed = Allowed(terms, refunded).but(shipping_kept=shipping - refunded if whole else 0)
    if fee and (waiver := _waiver_left(case, rules, today)):
        waived = allowed.but(waived_for_tier=waiver.tier, waived_fee=fee, cites=cites(rule, waiver))
        return waived.but(fee=0, amount=paid + refunded)
    return allowed.but(
        fee=fee, both_ways=both_ways and fee > 0, amount=paid + refunded - fee, cites=cites(rule)
    )


def judge_exchange(
    command: Exchange, order: Order, case: Case, rules: Rules, today: date, excused: bool
) -> Verdict:
    if not isinstance(picks := pick([command.item], order, case), list):
        return picks
    if isinstance(terms := _in_time(command, picks, case, rules, today, excused), Refused):
        return terms
    [(item, _)], rule = picks, rules.exchange_fee
    if command.reason is not Reason.CHANGE_OF_MIND:
        allowed = Allowed(terms).but(fee=0)
    elif command.option == item.option and command.product_id in (None, item.product_id):
        return Refused(refusal=NoChange(value=item.option, cite=rule.cite))
    else:
        allowed = Allowed(terms).but(fee=rule.won, cites=cites(rule))
    if command.option is None:
        return allowed
    return in_option(allowed.terms, item, command.option, command.product_id, case, rules)


def _in_time(
    command: Return | Exchange, picks: Picks, case: Case, rules: Rules, today: date, excused: bool
) -> Terms | Refused:
    """The terms but for money, if every item can still be sent back for this reason."""
    change_of_mind = command.reason is Reason.CHANGE_OF_MIND
    period = rules.change_of_mind if change_of_mind else rules.defect
    window = law.change_of_mind_window if change_of_mind else law.defect_window
    found: list[date | Refusal] = []
    for item, _ in picks:
        if item.stage is not Stage.DELIVERED and not _has_had_time_to_arrive(item, case, today):
            found.append(NotDelivered(stage=item.stage, cite=period.cite))
        if change_of_mind and item.category in rules.not_returnable.categories:
            found.append(CategoryExcluded(category=item.category, cite=rules.not_returnable.cite))
        # The seller must prove when the goods arrived (전자상거래법 제17조⑤).
        if item.delivered_on is not None:
            found.append(window(item.delivered_on, rules, today))
    refusals = [each for each in found if not isinstance(each, date)]
    if binding := [each for each in refusals if not (excused and each.is_excusable)]:
        return Refused(refusal=binding[0])
    return Terms(
        kind=Kind(command.kind),
        order_id=command.order_id,
        items=claimed(picks),
        reason=command.reason,
        last_day=min((each for each in found if isinstance(each, date)), default=None),
        delivery_date_unknown=any(item.delivered_on is None for item, _ in picks),
        by_exception=bool(refusals),
        cites=cites(period),
    )


def _has_had_time_to_arrive(item: Item, case: Case, today: date) -> bool:
    sent = [
        claim.terms.sent_on
        for claim in case.claims
        if claim.terms.sent_on
        and (claim.new_product_id, claim.terms.option) == (item.product_id, item.option)
    ]
    days = (today - max(sent, default=today)).days
    return item.stage is Stage.SHIPPED and days >= REPLACEMENT_DAYS


def _waiver_left(case: Case, rules: Rules, today: date) -> Waiver | None:
    waiver = rules.return_fee_waiver
    if waiver is None or waiver.tier != case.tier:
        return None
    return waiver if case.waiver_months.count(today.replace(day=1)) < waiver.per_month else None

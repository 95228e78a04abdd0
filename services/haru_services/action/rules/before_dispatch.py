"""Changing or cancelling an order that has not left the shop."""

from collections.abc import Iterable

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
from haru_shared.messages.actions import AlreadyFiled, Refused, Terms
from haru_shared.messages.commands import Cancel, ChangeAddress, ChangeOption
from haru_shared.messages.orders import BEFORE_DISPATCH
from haru_shared.messages.refusals import AlreadyClosed, AlreadyDispatched, NoChange
from haru_shared.messages.shop import Rule, Rules
from haru_shared.public import Kind


def judge_address_change(command: ChangeAddress, order: Order, case: Case, rules: Rules) -> Verdict:
    address = " ".join(command.address.split())
    if not address:
        raise ValueError("an address change needs an address")
    if not (live := order.live_items()):
        return Refused(refusal=AlreadyClosed(stage=order.items[0].stage))
    if refused := _dispatched(live, rules.address_change):
        return refused
    if drafts := case.open_claims(Kind.ADDRESS_CHANGE):
        return AlreadyFiled(claim=drafts[0].as_claim())
    if leaves_nothing([], order, case, Kind.CANCEL):
        return AlreadyFiled(claim=case.open_claims(Kind.CANCEL)[0].as_claim())
    if address.replace(" ", "") == "".join(order.address.split()):
        return Refused(refusal=NoChange(value=order.address))
    terms = Terms(
        kind=Kind.ADDRESS_CHANGE,
        order_id=order.order_id,
        items=[item.claimed(item.quantity) for item in live],
        address=address,
        cites=cites(rules.address_change),
    )
    return Allowed(terms)


def judge_option_change(command: ChangeOption, order: Order, case: Case, rules: Rules) -> Verdict:
    if not isinstance(picks := pick([command.item], order, case), list):
        return picks
    [(item, _)] = picks
    if refused := _dispatched([item], rules.address_change):
        return refused
    if command.option == item.option:
        return Refused(refusal=NoChange(value=item.option))
    terms = Terms(
        kind=Kind.OPTION_CHANGE,
        order_id=order.order_id,
        items=claimed(picks),
        cites=cites(rules.address_change),
    )
    return in_option(terms, item, command.option, None, case, rules)


def judge_cancel(command: Cancel, order: Order, case: Case, rules: Rules) -> Verdict:
    if not isinstance(picks := pick(command.items, order, case), list):
        return picks
    if refused := _dispatched((item for item, _ in picks), rules.cancel):
        return refused
    left = left_to_refund(order, case)
    goods = min(paid_for(picks), left)
    shipping = min(cancelled_shipping(picks, order, case), left - goods) if goods else 0
    terms = Terms(
        kind=Kind.CANCEL,
        order_id=order.order_id,
        items=claimed(picks),
        amount=goods + shipping,
        cites=cites(rules.cancel),
    )
    return Allowed(terms, shipping_refund=shipping)


def cancelled_shipping(picks: Picks, order: Order, case: Case) -> int:
    return shipping_left(order, case) if leaves_nothing(picks, order, case, Kind.CANCEL) else 0


def _dispatched(items: Iterable[Item], rule: Rule) -> Refused | None:
    for item in items:
        if item.stage not in BEFORE_DISPATCH:
            return Refused(refusal=AlreadyDispatched(stage=item.stage, cite=rule.cite))
    return None

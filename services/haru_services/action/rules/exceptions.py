"""A fee or a refund that staff set by hand: no more than was paid, no less than the law gives."""

from haru_services.action.rules.case import Case
from haru_services.action.rules.money import left_to_refund, shipping_left
from haru_services.action.rules.verdicts import Allowed
from haru_shared.messages.actions import Terms
from haru_shared.messages.plan import Reason
from haru_shared.messages.shop import Rules
from haru_shared.messages.staff import Obstacle, OwnTerms


def with_own_terms(
    allowed: Allowed, own: OwnTerms, case: Case, rules: Rules, claim_id: str = ""
) -> Allowed | Obstacle:
    """A refund stays the goods, plus shipping, less the fee. More comes off the fee first."""
    terms = allowed.terms
    if own.fee in (None, terms.fee) and own.amount in (None, terms.amount):
        return allowed
    if case.order and terms.is_unpriced and own.amount is not None:
        # No rule has a figure, so giving one is no exception.
        if own.amount > left_to_refund(case.order, case, claim_id):
            return "above_paid"
        dearer = 0 if own.fee is None else own.fee - (terms.fee or 0)
        priced = allowed.but(amount=own.amount + dearer)
        return with_own_terms(priced, own, case, rules, claim_id)
    if case.order is None or (terms.amount is None and (terms.fee is None or own.amount)):
        return "not_amendable"
    fee, shipping, amount = own.fee or 0, allowed.shipping_refund, terms.amount
    if amount is not None:
        goods = amount + (terms.fee or 0) - shipping
        amount = goods + shipping - fee if own.amount is None else own.amount
        if own.fee is None:
            fee = max(goods + shipping - amount, 0)
        shipping = amount + fee - goods
        if amount < 0 or shipping < allowed.shipping_refund:
            return "below_the_law"
        too_much = amount > left_to_refund(case.order, case, claim_id)
        if too_much or shipping > shipping_left(case.order, case, claim_id):
            return "above_paid"
    if fee > max(_highest_fee(terms, rules), terms.fee or 0):
        return "below_the_law"
    if not own.exception:
        return "needs_exception"
    changed = Allowed(terms, shipping, allowed.stock_unknown).but(
        amount=amount,
        by_exception=True,
        shipping_kept=max(terms.shipping_kept - shipping + allowed.shipping_refund, 0),
    )
    if fee == (terms.fee or 0):
        return changed
    return changed.but(fee=fee, both_ways=False, waived_for_tier=None, waived_fee=None)


def _highest_fee(terms: Terms, rules: Rules) -> int:
    """Carriage for a change of mind, and otherwise nothing (전자상거래법 제18조⑨⑩)."""
    if terms.reason is not Reason.CHANGE_OF_MIND:
        return 0
    return max(2 * rules.return_fee.won, rules.exchange_fee.won)

"""The ledger quotes each return as if it were the only one, so several may show one waiver."""

from haru_prompts.replies import sentences
from haru_prompts.replies.render import fill
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact
from haru_shared.messages.actions import Terms
from haru_shared.messages.commands import Command, Return
from haru_shared.messages.orders import item_key
from haru_shared.messages.shop import Shop


class OnWaiver(Fact):
    """A part of a quote, true only if this return is one that gets the waiver."""

    items: frozenset[str]
    fee: int  # without the waiver
    refund: int  # likewise
    per_month: int


def on_waiver(fact: Fact, terms: Terms, shop: Shop) -> Fact:
    waiver = shop.rules.return_fee_waiver
    if not (waiver and terms.waived_for_tier and terms.order_id and terms.amount):
        return fact
    fee = terms.waived_fee or min(shop.rules.return_fee.won, terms.amount)
    return OnWaiver(
        **dict(fact),
        items=frozenset(item_key(terms.order_id, item.line) for item in terms.items),
        fee=fee,
        refund=terms.amount - fee,
        per_month=waiver.per_month,
    )


def share_waivers(facts: list[Fact]) -> list[Fact]:
    """A waiver goes to the returns that the reply files, then to the first that it quotes."""
    shared: list[Fact] = []
    charged: dict[frozenset[str], int] = {}
    for at, fact in enumerate(facts):
        if isinstance(fact, OnWaiver) and (rivals := _rivals(fact, facts, at)):
            charged[fact.items] = fact.fee
            shared += _with_the_fee(fact, surely=rivals >= fact.per_month)
        else:
            shared.append(_offering(fact, charged) if charged else fact)
    return shared


def _rivals(quote: OnWaiver, facts: list[Fact], at: int) -> int:
    """The returns that come before this one, and that the ledger had not counted."""
    quoted = list(dict.fromkeys(fact.items for fact in facts if isinstance(fact, OnWaiver)))
    before = [items for items in quoted[: quoted.index(quote.items)] if not items & quote.items]
    filed_since = [fact for fact in facts[at:] if fact.filed and fact.filed.terms.waived_for_tier]
    return len(before) + len(filed_since)


def _with_the_fee(quote: OnWaiver, *, surely: bool) -> list[Fact]:
    """Of several waivers a month, a quote shows only that one is left, not how many."""
    if quote.situation is S.WOULD_REFUND and not surely:
        return []
    phrase = sentences.COST_PAST_WAIVER if surely else sentences.COST_UNLESS_WAIVED
    cost = fill(phrase, {"fee": quote.fee, "count": quote.per_month})
    values = quote.values | {"cost": cost, "amount": quote.refund}
    return [quote.model_copy(update={"values": values})]


def _offering(fact: Fact, charged: dict[frozenset[str], int]) -> Fact:
    """A yes accepts the fee that was told."""
    if fact.pending is None:
        return fact
    offered = [
        each.model_copy(update={"fee": charged.get(_returned(each.command), each.fee)})
        for each in fact.pending.task.offered
    ]
    task = fact.pending.task.model_copy(update={"offered": offered})
    return fact.model_copy(update={"pending": fact.pending.model_copy(update={"task": task})})


def _returned(command: Command) -> frozenset[str]:
    if not isinstance(command, Return):
        return frozenset()
    return frozenset(item_key(command.order_id, line.line) for line in command.items)

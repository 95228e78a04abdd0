"""Telling where a claim stands."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.korean.listings import everyday_name
from haru_shared.messages.actions import Claim, Terms
from haru_shared.messages.orders import Item
from haru_shared.public import Kind, Status

AMENDMENTS = frozenset({Kind.ADDRESS_CHANGE, Kind.OPTION_CHANGE})  # in force as soon as filed
_REFUND_AHEAD = (Status.AWAITING_APPROVAL, Status.APPROVED, Status.PICKED_UP, Status.RECEIVED)


def goods_of(terms: Terms, *, counted: bool = False) -> str:
    """A single unit is counted only for a customer who counted it out."""
    return nouns.several(
        [
            nouns.goods(
                everyday_name(item.name),
                item.option,
                item.quantity if counted or item.quantity > 1 else None,
            )
            for item in terms.items
        ]
    )


def subject_of(terms: Terms) -> str:
    """ "데일리 후드티(네이비 / L) 반품"."""
    return f"{goods_of(terms)} {nouns.KINDS[terms.claim_kind or terms.kind]}".strip()


def phrase_of(claim: Claim) -> str:
    entering = claim.awaiting_entry and claim.status is Status.DONE
    return nouns.AWAITING_ENTRY if entering else nouns.STANDINGS[claim.status]


def standing_of(claim: Claim, situation: S = S.CLAIM) -> list[Fact]:
    number = nouns.NUMBER.format(claim.id)
    facts = [
        say(situation, claim=subject_of(claim.terms), number=number, standing=phrase_of(claim))
    ]
    if claim.note:
        facts.append(say(S.STAFF_NOTE, text=claim.note).useful())
    if claim.status in _REFUND_AHEAD and claim.terms.kind in (Kind.RETURN, Kind.CANCEL):
        if claim.terms.amount is not None:
            facts.append(say(S.REFUND_AMOUNT, amount=claim.terms.amount).extra())
        if claim.refund_due:
            facts.append(say(S.REFUND_DUE, day=claim.refund_due.isoformat()).useful())
    return facts


def standing_of_item(item: Item) -> Fact:
    assert item.claim is not None
    return say(
        S.CLAIM,
        claim=f"{nouns.goods(item.name, item.option)} {nouns.KINDS[item.claim.kind]}",
        number=nouns.NUMBER.format(item.claim.id),
        standing=nouns.STANDINGS[item.claim.status],
    )

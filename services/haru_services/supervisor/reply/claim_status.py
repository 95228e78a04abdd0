"""Telling where a claim stands."""

from datetime import date

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.korean.listings import everyday_name
from haru_shared.messages.actions import Claim, Terms
from haru_shared.messages.orders import Item
from haru_shared.public import Kind, Status

AMENDMENTS = frozenset({Kind.ADDRESS_CHANGE, Kind.OPTION_CHANGE})  # in force as soon as filed
_REFUND_AHEAD = (Status.AWAITING_APPROVAL, Status.APPROVED, Status.PICKED_UP, Status.RECEIVED)
_PARCEL_UNDER_WAY = (
    *(Status.AWAITING_APPROVAL, Status.APPROVED, Status.ACCEPTED, Status.PICKED_UP),
    Status.REPLACEMENT_SENT,
)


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


def standing_of(claim: Claim, today: date, situation: S = S.CLAIM) -> list[Fact]:
    terms, number = claim.terms, nouns.NUMBER.format(claim.id)
    facts = [say(situation, claim=subject_of(terms), number=number, standing=phrase_of(claim))]
    if claim.note:
        note = say(S.STAFF_NOTE, text=claim.note)
        facts.append(note if claim.status is Status.REJECTED else note.useful())
    elif claim.status is Status.REJECTED:
        facts.append(say(S.NO_REASON_KEPT).useful())
    facts += parcel_of(claim.status, claim.carrier, claim.tracking_no)
    facts += [fact.useful() for fact in refund_of(claim.status, terms.amount)]
    if claim.status in _REFUND_AHEAD and (due := claim.refund_due):
        told = say(S.REFUND_OVERDUE if due < today else S.REFUND_DUE, day=due.isoformat())
        facts.append(told if due < today else told.useful())
    return facts


def refund_of(status: Status, amount: int | None) -> list[Fact]:
    if amount is None or status not in (*_REFUND_AHEAD, Status.REFUNDED):
        return []
    return [say(S.REFUNDED_AMOUNT if status is Status.REFUNDED else S.REFUND_AMOUNT, amount=amount)]


def parcel_of(status: Status, carrier: str, tracking_no: str) -> list[Fact]:
    if not tracking_no or status not in _PARCEL_UNDER_WAY:
        return []
    parcel = nouns.REPLACEMENT if status is Status.REPLACEMENT_SENT else nouns.GOODS_BACK
    return [say(S.PARCEL, parcel=parcel, tracking=f"{carrier} {tracking_no}".strip())]


def difference_of(won: int) -> list[Fact]:
    return [say(S.COSTS_MORE if won > 0 else S.COSTS_LESS, difference=abs(won))] if won else []


def standing_of_item(item: Item) -> Fact:
    assert item.claim is not None
    return say(
        S.CLAIM,
        claim=f"{nouns.goods(item.name, item.option)} {nouns.KINDS[item.claim.kind]}",
        number=nouns.NUMBER.format(item.claim.id),
        standing=nouns.STANDINGS[item.claim.status],
    )

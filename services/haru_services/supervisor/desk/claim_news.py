"""What a customer is told of an event that was not their own doing."""

from typing import Any

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.claim_status import difference_of, parcel_of, refund_of
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.public import Event, Status


def news_of(event: Event) -> list[Fact]:
    """Nothing, where there is nothing to tell."""
    detail = event.detail | event.detail.get("amended", {})
    about = {"claim": nouns.KINDS[event.kind], "number": nouns.NUMBER.format(event.id)}
    standing = say(S.CLAIM, standing=nouns.STANDINGS[event.status], **about)
    refund = refund_of(event.status, detail.get("amount"))
    if detail.get("deadline") == "overdue":
        return [standing, say(S.REFUND_OVERDUE, day=str(detail["refund_due"])), *refund]
    if event.by != "staff":
        return []
    if detail.get("entered"):
        return [say(S.ENTERED, **about)]
    note = [say(S.STAFF_NOTE, text=str(detail["note"]))] if detail.get("note") else []
    if "received_on" in detail:  # after the claim had ended
        return [say(S.CLAIM, standing=nouns.STANDINGS[Status.RECEIVED], **about), *note]
    parcel = parcel_of(event.status, detail.get("carrier", ""), detail.get("tracking_no", ""))
    if detail.get("filed"):
        waiting = nouns.AWAITING_ENTRY if detail.get("to_enter") else nouns.STANDINGS[event.status]
        facts = [say(S.FILED_BY_STAFF, standing=waiting, **about), *_terms(detail)]
    elif detail.get("corrected"):
        facts = [say(S.CORRECTED, **about), *_terms(event.detail.get("amended", {}))]
    else:
        facts = [standing]
    return [*facts, *refund, *parcel, *note]


def _terms(detail: dict[str, Any]) -> list[Fact]:
    quantity = sum(item["quantity"] for item in detail.get("items", []))
    values = detail | {
        "cause": nouns.REASONS.get(detail.get("cause", "")),
        "quantity": quantity or None,
    }
    terms = [
        phrase.format(values[name])
        for name, phrase in nouns.TERMS.items()
        if values.get(name) not in (None, "")
    ]
    listed = [say(S.NOW_READS, terms=terms)] if terms else []
    return listed + difference_of(detail.get("price_difference", 0))

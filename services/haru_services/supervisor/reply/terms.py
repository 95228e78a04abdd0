"""The action worker's terms and filings, as facts."""

from datetime import datetime

from haru_prompts.replies import nouns, sentences
from haru_prompts.replies.render import Value, fill
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.claim_status import (
    AMENDMENTS,
    difference_of,
    goods_of,
    subject_of,
)
from haru_services.supervisor.reply.hours import next_opening
from haru_services.supervisor.reply.waivers import on_waiver
from haru_services.supervisor.state.agenda import Fact, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.actions import Claim, Terms
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.plan import FAULTS, Aspect, Reason
from haru_shared.messages.shop import Shop
from haru_shared.public import Kind, Outcome, Status

_QUOTED = {
    Kind.ADDRESS_CHANGE: S.CAN_CHANGE_ADDRESS,
    Kind.OPTION_CHANGE: S.CAN_CHANGE_OPTION,
    Kind.EXCHANGE: S.CAN_EXCHANGE,
    Kind.RETURN: S.CAN_RETURN,
    Kind.CANCEL: S.CAN_CANCEL,
    Kind.WITHDRAW: S.CAN_WITHDRAW,
}
_FILED = {
    Kind.ADDRESS_CHANGE: S.ADDRESS_CHANGED,
    Kind.OPTION_CHANGE: S.OPTION_CHANGED,
    Kind.EXCHANGE: S.EXCHANGE_FILED,
    Kind.RETURN: S.RETURN_FILED,
    Kind.CANCEL: S.CANCEL_FILED,
    Kind.WITHDRAW: S.WITHDRAWN,
}


def tell_quote(terms: Terms, task: Task, shop: Shop) -> list[Fact]:
    situation = _QUOTED[terms.kind]
    if terms.product_id or terms.price_difference:
        situation = S.CAN_ASK_FOR
    elif terms.kind is Kind.EXCHANGE and not terms.option:
        situation = S.CAN_EXCHANGE_ANY
    elif terms.kind is Kind.CANCEL and terms.amount is None:
        situation = S.CAN_CANCEL_UNPRICED
    number = nouns.NUMBER.format(terms.claim_id)
    facts = [say(situation, number=number, **_values(terms, task, shop)).citing(*terms.cites)]
    if terms.is_unpriced:
        facts.append(say(S.AMOUNT_UNKNOWN).useful())
    elif terms.kind is Kind.RETURN:
        facts.append(say(S.WOULD_REFUND, amount=terms.amount or 0).useful())
        facts = [on_waiver(fact, terms, shop) for fact in facts]
    facts += _other_money(terms)
    if terms.last_day:
        deadline = _deadline(terms, shop)
        facts.append(deadline if Aspect.DEADLINE in task.need.aspects else deadline.extra())
    return facts + _unknown_date(terms)


def tell_filed(claim: Claim, task: Task, shop: Shop) -> list[Fact]:
    terms, situation = claim.terms, _FILED[claim.terms.kind]
    if claim.status is Status.DRAFT:
        situation = S.DRAFT_FILED
    elif claim.awaiting_entry and terms.kind in AMENDMENTS:
        situation = S.CHANGE_FILED
    elif terms.kind is Kind.EXCHANGE and terms.option in ("", None, terms.items[0].option):
        situation = S.REPLACEMENT_FILED
    elif terms.kind is Kind.CANCEL and terms.amount is None:
        situation = S.CANCEL_FILED_UNPRICED
    told = say(
        situation, id=claim.id, number=nouns.NUMBER.format(claim.id), **_values(terms, task, shop)
    )
    facts = [
        told.citing(*terms.cites).model_copy(update={"filed": claim, "outcome": Outcome.ACTED})
    ]
    is_draft = claim.status is Status.DRAFT
    if is_draft and terms.fee is not None:
        facts.append(say(S.DRAFT_COST, cost=_cost(terms, shop)))
    if terms.is_unpriced:
        facts.append(say(S.AMOUNT_UNKNOWN))
    elif terms.kind is Kind.RETURN or (is_draft and terms.amount):
        facts.append(say(S.WILL_REFUND, amount=terms.amount or 0))
    facts += _other_money(terms)
    if is_draft:
        return facts
    if terms.kind is Kind.EXCHANGE and terms.fee and shop.rules.exchange_fee.how_to_pay:
        facts.append(say(S.HOW_TO_PAY, text=shop.rules.exchange_fee.how_to_pay).useful())
    if terms.kind is Kind.RETURN and (terms.fee or terms.waived_for_tier) and not task.need.reason:
        facts.append(say(S.DEFECT_IS_FREE).citing(shop.rules.defect.cite).useful())
    if terms.reason in FAULTS:
        facts.insert(0, say(S.SORRY).extra())
    return facts + _unknown_date(terms)


def tell_ticket(
    claim: Claim, command: OpenTicket, shop: Shop, now: datetime, *, new: bool
) -> list[Fact]:
    matter = nouns.MATTERS[command.category]
    told = say(S.TICKET_FILED if new else S.TICKET_OPEN, matter=matter, id=claim.id)
    outcome = Outcome.HANDED_OFF if new else Outcome.HELD
    update = {"filed": claim if new else None, "outcome": outcome, "ticket_id": claim.id}
    if opens := next_opening(shop.hours, now):
        when = say(S.STAFF_AWAY, opens=nouns.clock(opens.date(), opens.hour, opens.minute))
    else:
        when = say(S.STAFF_WILL_REPLY)
    return [told.model_copy(update=update), when.useful()]


def _values(terms: Terms, task: Task, shop: Shop) -> dict[str, Value]:
    return {
        "item": goods_of(terms, counted=task.quantity is not None),
        "claim": subject_of(terms),
        "action": nouns.KINDS[terms.kind],
        "option": nouns.replacement(terms.product_name, terms.option),
        "address": terms.address or "",
        "value": terms.address or terms.option or "",
        "reason": nouns.REASONS[terms.reason or Reason.CHANGE_OF_MIND],
        "amount": terms.amount or 0,
        "cost": _cost(terms, shop),
    }


def _cost(terms: Terms, shop: Shop) -> str:
    if terms.waived_for_tier:
        fee = terms.waived_fee or shop.rules.return_fee.won
        return fill(sentences.COST_WAIVED, {"tier": terms.waived_for_tier, "fee": fee})
    if not terms.fee:
        return sentences.COST_NONE
    phrase = sentences.COST_DEDUCTED if terms.kind is Kind.RETURN else sentences.COST_CHARGED
    return fill(sentences.COST_BOTH_WAYS if terms.both_ways else phrase, {"fee": terms.fee})


def _other_money(terms: Terms) -> list[Fact]:
    kept = [say(S.SHIPPING_KEPT, shipping=terms.shipping_kept)] if terms.shipping_kept else []
    return kept + difference_of(terms.price_difference)


def _deadline(terms: Terms, shop: Shop) -> Fact:
    assert terms.last_day is not None
    day, period = terms.last_day.isoformat(), shop.rules.change_of_mind
    if terms.reason in FAULTS:
        return say(S.LAST_DAY, day=day).citing(shop.rules.defect.cite)
    return say(S.LAST_DAY_OF_PERIOD, day=day, days=period.days).citing(period.cite)


def _unknown_date(terms: Terms) -> list[Fact]:
    return [say(S.DATE_FOR_STAFF).useful()] if terms.delivery_date_unknown else []

"""An item has one open claim. A request for a different one is an offer to replace it."""

from datetime import date

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.offers import ask
from haru_services.supervisor.state.agenda import Change, Fact, say
from haru_services.supervisor.state.conversation import Offered
from haru_shared.messages.actions import Claim
from haru_shared.messages.commands import Exchange, Line, Return, Withdraw
from haru_shared.messages.plan import FAULTS, Awaiting, Reason
from haru_shared.messages.shop import Shop
from haru_shared.public import Kind


def offer_to_switch(claim: Claim, step: Change, shop: Shop, today: date) -> Fact | None:
    """None where nothing would change, or where the new claim might be refused once the old
    one is gone."""
    terms, command = claim.terms, step.offered.command
    if not isinstance(command, Exchange | Return) or terms.kind not in (Kind.EXCHANGE, Kind.RETURN):
        return None
    if not claim.withdrawable or len(terms.items) != 1:
        return None
    was_fault = terms.reason in FAULTS
    reason = terms.reason if terms.reason and was_fault else command.reason
    command = command.model_copy(update={"reason": reason})
    # The same units as before, unless the customer gave a count.
    line = Line(line=terms.items[0].line, quantity=step.task.quantity or terms.items[0].quantity)
    if isinstance(command, Return):
        command = command.model_copy(update={"items": [line]})
    else:
        option = terms.option if command.option is None else command.option
        if option is None or option not in (terms.option, *step.other_options):
            return None
        command = command.model_copy(update={"option": option, "item": line})
    is_fault = reason is not Reason.CHANGE_OF_MIND
    new_option = getattr(command, "option", None)
    if (Kind(command.kind), new_option, is_fault) == (terms.kind, terms.option, was_fault):
        return None
    if terms.last_day and today > terms.last_day and is_fault == was_fault:
        return None
    rule = shop.rules.exchange_fee if isinstance(command, Exchange) else shop.rules.return_fee
    fee = 0 if is_fault else rule.won
    offered = [Offered(command=Withdraw(claim_id=claim.id)), Offered(command=command, fee=fee)]
    action = f"{new_option or ''} {nouns.KINDS[Kind(command.kind)]}".strip()
    question = say(S.OFFER_SWITCH, reason=nouns.REASONS[reason], action=action, fee=fee)
    task = step.task.model_copy(update={"offered": offered})
    cited = question.citing(shop.rules.defect.cite if is_fault else rule.cite)
    return ask(cited, task, Awaiting.YES_OR_NO, [nouns.YES, nouns.NO], firm=False)

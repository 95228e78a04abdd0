"""A rule's refusal, as facts: the reason, the article, and what the customer can do instead."""

from typing import assert_never

from haru_prompts.replies import nouns
from haru_prompts.replies.render import Value
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.offers import ask, offer_ticket
from haru_services.supervisor.state.agenda import Change, Fact, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages import refusals as r
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Act, Awaiting
from haru_shared.public import Kind, Outcome


def tell_refusal(refusal: r.Refusal, step: Change) -> list[Fact]:
    kind = Kind(step.offered.command.kind)
    reason, *rest = _facts(refusal, step, {"item": step.item, "action": nouns.KINDS[kind]})
    requested = step.task.need.act is Act.REQUEST or step.task.accepted
    outcome = Outcome.REFUSED if requested else Outcome.ANSWERED
    return [reason.citing(refusal.cite).ending_in(outcome), *rest]


def turned_down(fact: Fact, task: Task) -> Fact:
    """A no that needed no word from the ledger. To a question, it is only an answer."""
    return fact.ending_in(Outcome.REFUSED if task.need.is_request else Outcome.ANSWERED)


def _facts(refusal: r.Refusal, step: Change, about: dict[str, Value]) -> list[Fact]:
    task = step.task
    any_defect = ask(say(S.ANY_DEFECT), task, Awaiting.REASON, firm=False)
    match refusal:
        case r.NotFound():
            return [say(S.NO_SUCH_ORDER)]
        case r.AlreadyDispatched(stage=stage):
            told = say(S.ALREADY_DISPATCHED, stage=nouns.STAGES[stage], **about)
            later = stage is Stage.SHIPPED and step.offered.command.kind != "address_change"
            return [told, say(S.RETURN_ON_ARRIVAL).useful()] if later else [told]
        case r.NotDelivered(stage=stage):
            return [say(S.NOT_DELIVERED, stage=nouns.STAGES[stage], **about)]
        case r.AlreadyClosed(stage=stage):
            return [say(S.CLOSED_ITEM, stage=nouns.STAGES[stage], **about)]
        case r.ClaimedAtPlatform(kind=kind):
            told = say(S.CLAIMED_AT_PLATFORM, item=step.item, claim=nouns.KINDS[kind])
            return [told, offer_ticket(task, "request")]
        case r.WindowClosed(days_elapsed=elapsed, days=days):
            return [say(S.WINDOW_CLOSED, elapsed=elapsed, days=days, **about), any_defect]
        case r.DefectWindowClosed(months=months, last_day=day):
            told = say(S.DEFECT_WINDOW_CLOSED, months=months, day=day.isoformat(), **about)
            return [told, offer_ticket(task, "request")]
        case r.CategoryExcluded(category=category):
            return [say(S.CATEGORY_EXCLUDED, category=category, **about), any_defect]
        case r.OutOfStock(option=option, stock=units, restock_on=day):
            situation = S.TOO_LITTLE_STOCK if units else S.OUT_OF_STOCK
            facts = [say(situation, option=option or step.item, units=units, **about)]
            facts += [say(S.RESTOCK_ON, day=day.isoformat()).useful()] if day else []
            return facts + _another_option(step, option)
        case r.NoSuchOption(option=option):
            return [say(S.NO_SUCH_OPTION, option=option, **about), *_another_option(step, option)]
        case r.NoChange(value=value):
            return [say(S.NO_CHANGE, value=value, **about)]
        case r.TooMany(available=count):
            return [say(S.TOO_MANY, count=count, **about)]
        case r.NotWithdrawable(claim_id=claim_id, status=status):
            number, standing = nouns.NUMBER.format(claim_id), nouns.STANDINGS[status]
            told = say(S.NOT_WITHDRAWABLE, number=number, standing=standing)
            return [told, say(S.TOO_LATE_TO_WITHDRAW), offer_ticket(task, "request")]
        case _:
            assert_never(refusal)


def _another_option(step: Change, refused: str) -> list[Fact]:
    options = [name for name in step.other_options if name != refused]
    if not options:
        return []
    task = step.task
    return [ask(say(S.ANOTHER_OPTION, options=options), task, Awaiting.OPTION, options, firm=False)]

"""What a turn leaves behind: the conversation's next state, and notes on the customer."""

import time

from haru_prompts.replies import nouns
from haru_services.supervisor.dialogue.pages import page_of
from haru_services.supervisor.reply.claim_status import goods_of
from haru_services.supervisor.reply.compose import Draft
from haru_services.supervisor.state.agenda import Agenda, Fact
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import RECENT_TURNS, Conversation, Pending, Said
from haru_shared.messages.plan import Awaiting
from haru_shared.messages.topics import ANSWERS, TALK
from haru_shared.messages.traces import ChecklistItem
from haru_shared.public import Outcome, Status

KEPT_CHARACTERS = 600
MOST_CHECKLIST_ITEMS = 20


def next_state(
    context: Context,
    agenda: Agenda,
    told: list[list[Fact]],
    pending: list[Pending],
    draft: Draft,
    text: str,
) -> Conversation:
    before = context.conversation
    said = Said(
        customer=context.inquiry.text[:KEPT_CHARACTERS],
        agent=text[:KEPT_CHARACTERS],
        situations=[fact.situation for fact in draft.facts],
    )
    needs = [errand.need for errand in agenda.errands]
    real = [need for need in needs if need.topic not in TALK | ANSWERS]
    if needs and not pending and all(need.topic.traits.general for need in needs):
        pending = _still_open(before.pending)
    return Conversation(
        recent=[*before.recent, said][-RECENT_TURNS:],
        focus=agenda.focus,
        measured=agenda.measured,
        page=page_of(context.inquiry) or before.page,
        pending=pending,
        suggested=next((fact.suggested for fact in draft.facts if fact.suggested), {}),
        last=real[-1] if real else None,
        just_filed=[confirmation.kind for confirmation in draft.confirmations],
        failures=agenda.failures,
        checklist=_checklist(before, agenda, told) if context.mode.checklist else [],
        at=time.time(),
        takeovers=before.takeovers,
        notices_said=[*before.notices_said, *(f.notice for f in draft.facts if f.notice)],
    )


def _still_open(pending: list[Pending]) -> list[Pending]:
    """A question survives one question of the customer's own. An offer does not."""
    return [
        each.model_copy(update={"interrupted": True})
        for each in pending
        if each.firm and not each.interrupted and each.awaiting is not Awaiting.YES_OR_NO
    ]


def _checklist(before: Conversation, agenda: Agenda, told: list[list[Fact]]) -> list[ChecklistItem]:
    items = list(before.checklist)
    for errand, facts in zip(agenda.errands, told, strict=True):
        need = errand.need
        if need.topic in TALK | ANSWERS:
            continue
        asked = next((i for i in items if i.state == "asked" and i.topic is need.topic), None)
        if asked:
            items.remove(asked)
        outcomes = {fact.outcome for fact in facts}
        filed = next((fact.filed for fact in facts if fact.filed), None)
        item = ChecklistItem(
            topic=need.topic, words=asked.words if asked else need.span, state="done"
        )
        if filed and filed.status is not Status.DONE:
            item = item.model_copy(update={"state": "with_staff", "number": filed.id})
        elif Outcome.REFUSED in outcomes:
            item = item.model_copy(update={"state": "refused"})
        elif Outcome.ASKED in outcomes:
            item = item.model_copy(update={"state": "asked"})
        items.append(item)
    return items[-MOST_CHECKLIST_ITEMS:]


def notes_on(context: Context, draft: Draft) -> list[str]:
    """Only what the ledger holds goes into memory, never the customer's own words."""
    return [
        nouns.MEMORY.format(
            day=context.now.date().isoformat(),
            subject=goods_of(claim.terms),
            kind=nouns.KINDS[claim.terms.kind],
            number=claim.id,
        ).replace("  ", " ")
        for fact in draft.facts
        if (claim := fact.filed)
    ]

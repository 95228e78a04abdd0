"""Asking the ledger about a claim, and saying truthfully what came of it."""

from contextlib import suppress

from haru_prompts.screens import console as words
from haru_prompts.screens import console_messages as says
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import GLANCE_SECONDS, Visit
from haru_shared.messages.actions import Claim
from haru_shared.messages.desk import TRIAL_CHANNEL, Recall
from haru_shared.messages.staff import MAX_NOTE_LENGTH, ClaimRequest, Moved, Unchanged

_WHOSE = """
    SELECT customer_id, conversation_id, EXISTS (
        SELECT FROM erasures e WHERE e.customer_id = c.customer_id AND NOT EXISTS (
            SELECT FROM conversations v WHERE v.conversation_id = c.conversation_id
        ) AND c.conversation_id <> ''
    ) AS is_erased
    FROM claims c WHERE id = :id
"""
_CHAT = "SELECT channel, current, silent_until FROM chats WHERE conversation_id = :id"


async def decide(visit: Visit, request: ClaimRequest) -> Claim:
    report = await visit.ask_ledger(request)
    if isinstance(report, Moved):
        return report.claim
    assert isinstance(report, Unchanged)
    message = says.UNCHANGED.format(why=words.OBSTACLES[report.code])
    if refusal := report.refusal:
        message += f" ({words.VERDICTS.get(refusal.code, refusal.code)})"
        message += says.EXCUSABLE if refusal.is_excusable else ""
    elif report.claim and report.code in ("stale", "not_allowed", "already_filed"):
        message += says.STANDS_AT.format(status=words.STATUSES[report.claim.status])
    raise Problem(message, 404 if report.code == "not_found" else 409)


def own_terms(visit: Visit) -> dict[str, str]:
    """What a form gives of `OwnTerms`."""
    money = {name: visit.text(name).replace(",", "").strip() for name in ("fee", "amount")}
    notes = {name: visit.text(name, MAX_NOTE_LENGTH) for name in ("exception", "note")}
    return {name: value for name, value in (money | notes).items() if value}


async def reach_of(visit: Visit, claim_id: str) -> str:
    """Whether a notice of this claim gets to the customer: a key of `says.TOLD`."""
    claim = await visit.row(_WHOSE, id=claim_id)
    where = claim.conversation_id
    if not where:
        with suppress(Problem):
            known = await visit.ask_desk(Recall(customer_id=claim.customer_id), GLANCE_SECONDS)
            where = known.latest_conversation
        if where == "":
            return "unknown"
    if not where or claim.is_erased:
        return "no"
    if where.startswith(f"{TRIAL_CHANNEL}:"):
        return "trial"
    for chat in await visit.rows(_CHAT, id=where):
        if chat.channel == "kakao":  # it cannot be pushed to
            return "later"
        if not chat.current or chat.silent_until:
            return "no"
    return "yes"


async def with_reach(visit: Visit, message: str, claim: Claim) -> str:
    done = message.format(id=claim.id, status=words.STATUSES[claim.status])
    return f"{done} {says.TOLD[await reach_of(visit, claim.id)]}"

"""An inquiry that keeps failing goes to staff. Nothing here reads it: that may be what fails."""

from contextlib import suppress

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.offers import SUMMARY_LENGTH
from haru_services.supervisor.state.agenda import Fact, say
from haru_services.supervisor.workers import Workers
from haru_shared.messages.actions import AlreadyFiled, Execute, Filed
from haru_shared.messages.commands import OpenTicket
from haru_shared.public import Inquiry
from haru_shared.streams.calls import WorkerFailed


async def apology_for(inquiry: Inquiry, workers: Workers) -> list[Fact]:
    matter = nouns.MATTERS["question"]
    request = Execute(
        key=f"{inquiry.inquiry_id}#failed",
        inquiry_id=inquiry.inquiry_id,
        conversation_id=inquiry.conversation_id,
        customer_id=inquiry.customer_id,
        command=OpenTicket(category="question", summary=inquiry.text[:SUMMARY_LENGTH] or matter),
        words=inquiry.text,
    )
    with suppress(WorkerFailed):
        if isinstance(report := await workers.action(request), Filed | AlreadyFiled):
            told = S.TICKET_FILED if isinstance(report, Filed) else S.TICKET_OPEN
            return [say(S.FAILED), say(told, matter=matter, id=report.claim.id)]
    return [say(S.FAILED)]

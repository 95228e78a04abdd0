"""Questions, offers and hand-overs."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Change, Fact, Rank, say
from haru_services.supervisor.state.conversation import Offered, Pending, Task
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.plan import Awaiting
from haru_shared.messages.topics import TicketCategory
from haru_shared.public import Outcome

SUMMARY_LENGTH = 500


def ask(
    question: Fact,
    task: Task,
    awaiting: Awaiting,
    choices: list[str] | None = None,
    *,
    firm: bool = True,
) -> Fact:
    """A question that is not firm is an invitation: the reply stands without an answer."""
    offered = task.offered if awaiting is Awaiting.YES_OR_NO else []
    task = task.model_copy(update={"offered": offered, "accepted": False, "lapsed": False})
    return question.model_copy(
        update={
            "pending": Pending(task=task, awaiting=awaiting, firm=firm),
            "choices": choices or [],
            "outcome": Outcome.ASKED if firm else question.outcome,
            "rank": Rank.ESSENTIAL if firm else Rank.USEFUL,
        }
    )


def offer(task: Task, offered: Offered, *, firm: bool = False, situation: S = S.OFFER) -> Fact:
    task = task.model_copy(update={"offered": [offered]})
    return ask(say(situation), task, Awaiting.YES_OR_NO, [nouns.YES, nouns.NO], firm=firm)


def ticket_for(
    task: Task,
    category: TicketCategory,
    order_id: str | None = None,
    looked_up: list[str] | None = None,
) -> Offered:
    summary = (task.said or task.need.span or nouns.MATTERS[category])[:SUMMARY_LENGTH]
    command = OpenTicket(
        category=category,
        summary=summary,
        urgency="high" if category == "safety" else "normal",
        order_id=order_id,
        looked_up=looked_up or [],
    )
    return Offered(command=command)


def hand_over(
    task: Task,
    category: TicketCategory,
    order_id: str | None = None,
    looked_up: list[str] | None = None,
) -> Change:
    return Change(how="do", task=task, offered=ticket_for(task, category, order_id, looked_up))


def hand_over_instead(step: Change) -> Change:
    """The ticket that takes the place of a command which Haru may not carry out."""
    order_id = getattr(step.offered.command, "order_id", None)
    return hand_over(step.task, "request", order_id, [step.item] if step.item else [])


def offer_ticket(
    task: Task, category: TicketCategory = "question", order_id: str | None = None
) -> Fact:
    return offer(task, ticket_for(task, category, order_id), situation=S.OFFER_TICKET)

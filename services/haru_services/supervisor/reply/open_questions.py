"""A reply leaves open either a few questions or one offer, so that a yes means one thing."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import NOT_FOUND
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.offers import ask
from haru_services.supervisor.reply.waivers import share_waivers
from haru_services.supervisor.state.agenda import Fact, say
from haru_services.supervisor.state.conversation import Pending
from haru_shared.messages.plan import Awaiting
from haru_shared.messages.topics import CHANGES
from haru_shared.public import Outcome


def settle(facts: list[Fact], max_questions: int) -> tuple[list[Fact], list[Pending]]:
    """The facts with the questions last, and what is then pending."""
    facts = share_waivers(facts)
    told = _one_not_found([fact for fact in facts if fact.pending is None])
    asking = [(fact, fact.pending) for fact in facts if fact.pending is not None]
    questions = [(f, p) for f, p in asking if p.firm and p.awaiting is not Awaiting.YES_OR_NO]
    offers = [(f, p) for f, p in asking if f.situation in (S.OFFER, S.OFFER_WITHDRAWAL)]
    if questions:
        # A read-back that waits its turn is made again once the questions are answered.
        put_off = [_unoffered(p) for f, p in asking if p.firm and (f, p) not in questions]
        asked = [fact for fact, _ in questions[:max_questions]]
        return told + asked, [pending for _, pending in questions] + put_off
    if not asking:
        return told, []
    last = _one_offer(offers) if offers else max(asking, key=lambda pair: pair[1].firm)[0]
    assert last.pending is not None
    return [*told, last], [last.pending]


def _one_not_found(told: list[Fact]) -> list[Fact]:
    """However many questions go unanswered, one sentence says so."""
    unanswered = [fact for fact in told if fact.situation in NOT_FOUND]
    return [fact for fact in told if fact not in unanswered or fact is unanswered[0]]


def _unoffered(pending: Pending) -> Pending:
    task = pending.task.model_copy(update={"offered": [], "careful": True})
    return pending.model_copy(update={"task": task})


def _one_offer(offers: list[tuple[Fact, Pending]]) -> Fact:
    first, pending = offers[0]
    if all(other.task.offered == pending.task.offered for _, other in offers):
        return first  # a refund and a return of one item are the same command
    tasks = [other.task for _, other in offers]
    among = [key for task in tasks for key in task.among]
    firm = any(fact.outcome is Outcome.ASKED for fact, _ in offers)
    topics = list(dict.fromkeys(task.need.topic for task in tasks if task.need.topic in CHANGES))
    if len(set(among)) < len(among) and len(topics) > 1:
        actions = [nouns.CHANGES[topic] for topic in topics]
        return ask(
            say(S.WHICH_ACTION, actions=actions), tasks[0], Awaiting.ACTION, actions, firm=firm
        )
    offered = [each for task in tasks for each in task.offered]
    task = pending.task.model_copy(update={"offered": offered, "among": among})
    return ask(say(S.OFFER_ALL), task, Awaiting.YES_OR_NO, first.choices, firm=firm)

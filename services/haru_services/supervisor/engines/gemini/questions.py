"""Which of a turn's errands are put to the model, with what Haru would say to each by itself."""

from dataclasses import dataclass

from haru_prompts.replies.situations import NOT_FOUND
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Agenda, Change, Errand, Fact, Search
from haru_services.supervisor.state.conversation import Conversation
from haru_shared.messages.plan import Need
from haru_shared.messages.topics import CHANGES

# What the keyless search made of the same evidence. The model judges that afresh.
_FOUND = frozenset({S.ARTICLE, S.TAUGHT, S.DESCRIBED, S.DESCRIBED_AS, S.DESCRIPTION})
_NOT_FOUND = NOT_FOUND | {S.SUGGESTED, S.IF_YOU_MEAN}


@dataclass(frozen=True)
class Question:
    at: int  # the errand's place in the agenda
    need: Need
    words: str  # the customer's own
    gist: str  # as the reading call put it, or empty
    product_ids: list[str]
    told: list[Fact]  # the keyless reply

    @property
    def draft(self) -> list[Fact]:
        """The part of it that comes from the ledger and the rules."""
        unanswered = any(fact.situation in _NOT_FOUND for fact in self.told)
        searched = _FOUND | _NOT_FOUND | ({S.OFFER_TICKET} if unanswered else set())
        return [fact for fact in self.told if fact.situation not in searched]


def questions_of(
    agenda: Agenda, told: list[list[Fact]], gists: list[str], conversation: Conversation
) -> list[Question]:
    """`gists` has one for each errand."""
    waiting = {pending.task.question for pending in conversation.pending}
    questions = []
    for at, (errand, facts, gist) in enumerate(zip(agenda.errands, told, gists, strict=True)):
        searches = [step for step in errand.steps if isinstance(step, Search)]
        if _is_a_write(errand) or not (gist or _rests_on_a_search(searches, facts)):
            continue
        need, picked = errand.need, errand.need.picked
        earlier = waiting.intersection(search.request.question for search in searches)
        words = " ".join([*sorted(earlier), need.wording])
        searched = [subject.product_id for s in searches for subject in s.request.subjects]
        product_ids = (picked.products if picked else searched) or agenda.focus.products
        questions.append(Question(at, need, words, gist, product_ids, facts))
    return questions


def _rests_on_a_search(searches: list[Search], told: list[Fact]) -> bool:
    """Not on one for a side remark, nor on one that looked ahead and found nothing."""
    found = any(fact.situation in _FOUND for fact in told)
    return any(search.otherwise or (search.sources and found) for search in searches)


def _is_a_write(errand: Errand) -> bool:
    """No answer takes the place of a request's outcome, its read-back or its question."""
    writes = any(isinstance(step, Change) and step.how == "do" for step in errand.steps)
    return writes or (errand.need.topic in CHANGES and errand.need.is_request)

"""The grammar's check on the model's plan.

An order is changed only when both read the message as asking for it, and then on the grammar's
words. Where they differ, or only the model sees a request, Haru reads it back first. So the model
can hold a change back, or get one offered, but never bring one about. Only a yes to such a
read-back is taken on the model's word, when the grammar finds nothing against it.
"""

from dataclasses import dataclass

from haru_services.supervisor.dialogue.tasks import tasks_of
from haru_services.supervisor.engines.gemini.forms import Unusable
from haru_services.supervisor.engines.gemini.grounding import fault_in, overlap, place_of
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.engines.local.text.short_replies import short_turn
from haru_services.supervisor.state.conversation import Conversation, Task
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.plan import FAULTS, Act, Awaiting, Hedge, Need, Plan
from haru_shared.messages.topics import (
    ANSWERS,
    CHANGES,
    FOR_STAFF,
    MONEY_BACK,
    QUESTIONS,
    TALK,
    TROUBLES,
    Topic,
)

_LOOK_UPS = QUESTIONS - {Topic.POLICY}


@dataclass(frozen=True)
class Veto:
    local: LocalEngine
    text: str  # normalised
    conversation: Conversation
    grammar: list[Need]

    def settle(self, model: list[Need]) -> list[Need]:
        self._check_short_turn(model)
        model = self._without_idle_tickets(model)
        if self._agree(model):
            needs = self.grammar + [need for need in model if self._adds_a_question(need)]
            if self._changes(needs) != self._changes(self.grammar):
                needs = self.grammar
            return [self._with_cautions(need, model) for need in needs]
        if self._accepts(model):
            return model
        needs = [self._read_back(self._filled_in(need), model) for need in model]
        needs += [self._read_back(need, self.grammar) for need in self._missed(model, needs)]
        needs.sort(key=lambda need: place_of(need.span, self.text) or (0, 0))
        if self._changes(needs):
            raise Unusable("the plan makes a change that the grammar does not")
        return needs

    def without_unseen_faults(self, needs: list[Need]) -> list[Need]:
        """A fault that only the model found, turns ago, waives no fee before it is read back."""
        if not any(p.task.need.reason in FAULTS for p in self.conversation.pending):
            return needs
        for task in self._changes(needs):
            shown = task.accepted or any(
                getattr(offered.command, "reason", None) in FAULTS for offered in task.offered
            )
            seen = any(fault_in(words) in FAULTS for words in task.said.split(" / "))
            if task.need.reason in FAULTS and not (shown or seen):
                return [self._read_back(need, needs) for need in needs]
        return needs

    def _changes(self, needs: list[Need]) -> list[Task]:
        """The tasks that may change an order with no further word from the customer."""
        tasks = tasks_of(Plan(needs=needs), self.text, self.conversation, lapsed=False)
        return [task for task in tasks if _may_change(task)]

    def _agree(self, model: list[Need]) -> bool:
        ours, theirs = self._changes(self.grammar), self._changes(model)
        asking = [need for need in model if need.is_request or need.topic in ANSWERS]
        return (
            bool(ours)
            and all(any(_alike(one, other) for other in theirs) for one in ours)
            and all(any(_alike(one, other) for one in ours) for other in theirs)
            and all(self._beside(n, asking) for n in self.grammar if _requests_a_change(n))
        )

    def _with_cautions(self, need: Need, model: list[Need]) -> Need:
        """The grammar's need, with the model's pick and obstacle. Either can only hold it back."""
        beside = self._beside(need, model)
        twins = [other for other in beside if other.topic is need.topic] or beside
        picked = twins[0].picked if len(twins) == 1 else None
        obstacles = (each.obstacle for each in (need, *twins) if each.obstacle)
        return need.model_copy(update={"picked": picked, "obstacle": next(obstacles, None)})

    def _filled_in(self, need: Need) -> Need:
        """With whatever the grammar found in the same need that the model is not asked for."""
        twin = next((n for n in self._beside(need, self.grammar) if n.topic is need.topic), need)
        read = {name: getattr(need, name) for name in need.model_fields_set}
        return twin.model_copy(update=read | {"obstacle": need.obstacle or twin.obstacle})

    def _accepts(self, model: list[Need]) -> bool:
        """Whether the whole message is a yes to our offer, as the model reads it."""
        [first, *rest] = model
        offer = next(iter(self.conversation.pending), None)
        if offer is None or offer.awaiting is not Awaiting.YES_OR_NO:
            return False
        only_yes = first.topic is Topic.YES and all(need.topic is Topic.THANKS for need in rest)
        others = CHANGES - {offer.task.need.topic} | {Topic.NO}
        other_matter = any(
            need.topic in others or need.address or (need.topic in CHANGES and need.things)
            for need in self.grammar
        )
        hedged = any(need.hedge not in (None, Hedge.UNSURE) for need in self.grammar)
        doubts = first.obstacle or other_matter or hedged or self.local.has_reservation(self.text)
        return only_yes and not doubts

    def _read_back(self, need: Need, plan: list[Need]) -> Need:
        if _requests_a_change(need):
            act, hedge = self.local.hedge_of(self.text, need.span, need.topic)
            if act is Act.REQUEST and hedge is None:
                hedge = Hedge.UNSURE
            either = [n.alternatives for n in self._beside(need, self.grammar) if n.alternatives]
            return need.model_copy(
                update={"act": act, "hedge": hedge, "alternatives": either[0] if either else []}
            )
        answers = need.topic in (Topic.YES, Topic.DETAIL, Topic.PROBLEM)
        if not answers or not self._changes([need]):
            return need
        # Put as a question, an answer gets the terms and the offer once more.
        return need.model_copy(update={"topic": Topic.DETAIL, "act": Act.QUESTION})

    def _missed(self, model: list[Need], checked: list[Need]) -> list[Need]:
        """What the grammar found and the model left out, or covered with a request of its own."""
        real = [need for need in model if need.topic not in TALK]
        upheld = [need for need in real if need in checked]
        topics = {need.topic for need in model}

        def is_missed(need: Need) -> bool:
            if need.topic is Topic.DANGER:
                return Topic.DANGER not in topics
            if _requests_a_change(need) or need.topic is Topic.PERSON:
                return not self._beside(need, real)
            if need.topic in _LOOK_UPS and self._beside(need, real):
                return need.topic not in topics and not self._beside(need, upheld)
            # The model has read what is only told in passing, and found no need in it.
            matters = need.act is not Act.REMARK or need.topic in TROUBLES
            return matters and need.topic not in TALK | ANSWERS and not self._beside(need, model)

        return [need for need in self.grammar if is_missed(need)]

    def _adds_a_question(self, need: Need) -> bool:
        understood = [each for each in self.grammar if each.topic not in TALK]
        harmless = need.topic in QUESTIONS | FOR_STAFF
        return harmless and not self._beside(need, understood)

    def _without_idle_tickets(self, model: list[Need]) -> list[Need]:
        """A question that Haru can answer itself, or a change called off, is no case for staff."""
        needs: list[Need] = []
        for need in model:
            ours = self._beside(need, self.grammar) if need.topic in FOR_STAFF else []
            plain = ours and all(_is_plain_question(n) or n.hedge is Hedge.NEGATED for n in ours)
            idle = plain and need.topic in (Topic.PERSON, Topic.STAFF_REQUEST)
            needs += [each for each in (ours if idle else [need]) if each not in needs]
        return needs

    def _check_short_turn(self, model: list[Need]) -> None:
        """The grammar is never wrong about a bare yes, no, hello or thank-you."""
        topics, ours = {need.topic for need in model}, {need.topic for need in self.grammar}
        if (topic := short_turn(self.text)) and topics != {topic}:
            raise Unusable("a short turn was misread")
        offers = any(p.awaiting is Awaiting.YES_OR_NO for p in self.conversation.pending)
        declined = Topic.NO in ours or any(need.hedge is Hedge.NEGATED for need in self.grammar)
        if offers and Topic.YES in topics and declined:
            raise Unusable("a no was read as a yes")

    def _beside(self, need: Need, others: list[Need]) -> list[Need]:
        place = place_of(need.span, self.text)
        return [other for other in others if overlap(place, place_of(other.span, self.text))]


def _requests_a_change(need: Need) -> bool:
    return need.topic in CHANGES and need.is_request


def _is_plain_question(need: Need) -> bool:
    return need.act is Act.QUESTION and need.topic in CHANGES | _LOOK_UPS


def _may_change(task: Task) -> bool:
    if task.accepted:
        return any(not isinstance(offered.command, OpenTicket) for offered in task.offered)
    # One with no words is a question that is only put again.
    return _requests_a_change(task.need) and bool(task.need.words or task.need.address)


def _alike(ours: Task, theirs: Task) -> bool:
    one, other = ours.need, theirs.need
    same_change = one.topic is other.topic or {one.topic, other.topic} <= MONEY_BACK
    same_reason = other.reason is None or (one.reason in FAULTS) == (other.reason in FAULTS)
    named = ours.accepted or not other.things or any(place_of(t, one.words) for t in other.things)
    return same_change and same_reason and named

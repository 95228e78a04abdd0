"""Which rules a turn adds to the wording prompt, in seven stages."""

from collections.abc import Callable
from dataclasses import dataclass

from haru_prompts.model.turn_rules import ACTS, OUTCOMES, RULES, STAGE_NAMES, Rule, Stage
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.compose import Draft
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Pending
from haru_shared.messages.plan import FAULTS, Awaiting, Need
from haru_shared.messages.topics import Topic
from haru_shared.public import Status

CLOSING = frozenset({S.THANKS, S.NOTED, S.LEFT_AS_IS})
_TROUBLES = frozenset({Topic.PROBLEM, Topic.NOT_RECEIVED, Topic.DANGER})
_STAFF_DECIDE = frozenset({Status.DRAFT, Status.AWAITING_APPROVAL, Status.OPEN})


@dataclass(frozen=True)
class Turn:
    context: Context
    needs: list[Need]  # none when a stored agenda is replayed
    draft: Draft

    @property
    def situations(self) -> set[S]:
        return {fact.situation for fact in self.draft.facts}

    @property
    def open(self) -> list[Pending]:
        return [fact.pending for fact in self.draft.facts if fact.pending]


def _role(turn: Turn) -> list[str]:
    return [RULES[Rule.LATER_REPLY if turn.context.conversation.recent else Rule.FIRST_REPLY]]


def _listening(turn: Turn) -> list[str]:
    if any(need.topic in _TROUBLES or need.reason in FAULTS for need in turn.needs):
        return [RULES[Rule.TROUBLE]]
    return [RULES[Rule.SEVERAL_NEEDS if len(turn.needs) > 1 else Rule.PLAIN_NEED]]


def _speech_act(turn: Turn) -> list[str]:
    return [ACTS[act] for act in dict.fromkeys(need.act for need in turn.needs)]


def _situation(turn: Turn) -> list[str]:
    return [RULES[Rule.CLOSING] if turn.situations <= CLOSING else OUTCOMES[turn.draft.outcome]]


def _slot_progress(turn: Turn) -> list[str]:
    if not turn.open or turn.situations & {S.OFFER_TICKET, S.LOOK_ONLY}:
        return []
    if turn.open[0].awaiting is Awaiting.YES_OR_NO:
        return [RULES[Rule.OFFERING]]
    return [RULES[Rule.ASKING_ON if turn.open[0].task.turns > 1 else Rule.ASKING]]


def _hand_over(turn: Turn) -> list[str]:
    if turn.situations & {S.OFFER_TICKET, S.LOOK_ONLY}:
        return [RULES[Rule.STAFF_OFFERED]]
    waits = any(filed.status in _STAFF_DECIDE for filed in turn.draft.confirmations)
    return [RULES[Rule.WITH_STAFF]] if waits else []


def _turn_budget(turn: Turn) -> list[str]:
    last = any(p.firm and p.task.turns + 1 >= turn.context.turn_budget for p in turn.open)
    length = RULES[Rule.LENGTH].format(sentences=turn.draft.max_sentences)
    return [length, RULES[Rule.LAST_QUESTION]] if last else [length]


STAGES: dict[Stage, Callable[[Turn], list[str]]] = {
    Stage.ROLE: _role,
    Stage.LISTENING: _listening,
    Stage.SPEECH_ACT: _speech_act,
    Stage.SITUATION: _situation,
    Stage.SLOT_PROGRESS: _slot_progress,
    Stage.HAND_OVER: _hand_over,
    Stage.TURN_BUDGET: _turn_budget,
}


def rules_for(turn: Turn) -> str:
    return "\n".join(
        f"- {STAGE_NAMES[stage]}: {' '.join(rules)}"
        for stage, choose in STAGES.items()
        if (rules := choose(turn))
    )

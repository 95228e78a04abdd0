"""The three prompts. Whatever came from a customer, the ledger or a document is masked here."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from haru_prompts.model import labels
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.glance import Glance
from haru_services.supervisor.engines.gemini.layers import Prompt, layers_for
from haru_services.supervisor.engines.gemini.questions import Question
from haru_services.supervisor.engines.gemini.sources import Sources
from haru_services.supervisor.engines.gemini.stages import Turn, rules_for
from haru_services.supervisor.reply.compose import sentence
from haru_services.supervisor.state.agenda import Fact
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation, Said
from haru_shared.korean.address import find_addresses
from haru_shared.korean.masking import PLACEHOLDER, Masker
from haru_shared.korean.reply_rules import CITATION
from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Awaiting
from haru_shared.messages.topics import QUESTIONS

# Someone else's words, and words about safety, go out as they are.
_QUOTED = {
    S.ARTICLE,
    S.TAUGHT,
    S.DESCRIBED,
    S.DESCRIBED_AS,
    S.DESCRIPTION,
    S.SUGGESTED,
    S.IF_YOU_MEAN,
}
FIXED = frozenset({*_QUOTED, S.STAFF_NOTE, S.HOW_TO_PAY, S.CARE, S.SHOP_NOTICE})
_MAY_HOLD_AN_ADDRESS = frozenset(
    {S.ORDER_ADDRESS, S.CAN_CHANGE_ADDRESS, S.ADDRESS_CHANGED, S.CHANGE_FILED, S.NO_CHANGE}
)


@dataclass(frozen=True)
class Point:
    """A fact, and the sentence that the templates have for it, less its citations."""

    fact: Fact
    reference: str

    @property
    def is_fixed(self) -> bool:
        return self.fact.situation in FIXED


def points_of(facts: list[Fact], today: date) -> list[Point]:
    return [
        Point(fact, sentence(fact.model_copy(update={"citations": []}), today)) for fact in facts
    ]


def message_of(context: Context, masker: Masker) -> str:
    """Empty when it answers "to which address?" with figures that were not recognised as one."""
    masked = masker.mask(context.inquiry.text)
    asked = any(each.awaiting is Awaiting.ADDRESS for each in context.conversation.pending)
    return "" if asked and re.search(r"\d", PLACEHOLDER.sub("", masked)) else masked


def understanding_prompt(context: Context, glance: Glance, masker: Masker) -> Prompt:
    conversation = context.conversation
    data = glance.shown() | _last_turn(conversation, masker)
    if conversation.pending and conversation.recent:
        data["awaiting"] = conversation.pending[0].awaiting
    data["message"] = message_of(context, masker)
    return Prompt(layers_for("understand", context), data)


def answering_prompt(
    context: Context, questions: list[Question], sources: Sources, tier: str | None, masker: Masker
) -> Prompt:
    asked = []
    for number, question in enumerate(questions, 1):
        drafted = points_of(question.draft, context.now.date())
        _know_addresses(drafted, masker)
        shown = {
            "number": number,
            "words": masker.mask(question.words),
            "gist": masker.redact(question.gist),
            "draft": " ".join(masker.mask(point.reference) for point in drafted),
        }
        asked.append({key: value for key, value in shown.items() if value})
    data = sources.shown | {"tier": tier} | _last_turn(context.conversation, masker)
    data |= {"message": message_of(context, masker), "questions": asked}
    return Prompt(layers_for("answer", context), data)


def _last_turn(conversation: Conversation, masker: Masker) -> dict[str, Any]:
    """Of the customer's words only a question: any others may be an address of unknown shape."""
    if not conversation.recent:
        return {}
    last = conversation.last
    asked = last.span if last and last.topic in QUESTIONS else ""
    reply = _shown(conversation.recent[-1], masker)
    return {"last_message": masker.redact(asked), "last_reply": reply}


def wording_prompt(turn: Turn, points: list[Point], masker: Masker) -> Prompt:
    context, recent = turn.context, turn.context.conversation.recent
    _know_addresses(points, masker)
    replies = [_shown(said, masker) for said in recent]
    facts: list[dict[str, object]] = []
    for number, point in enumerate(points, 1):
        if point.is_fixed:
            facts.append({"fixed": masker.mask(point.reference)})
            continue
        meaning = masker.mask(point.reference)
        said = _where_said(point.fact.situation, meaning, point.fact, recent, replies)
        facts.append({"number": number, **said} if said else {"number": number, "meaning": meaning})
    layers = layers_for("word", context) | {"turn": rules_for(turn)}
    data = {
        "message": message_of(context, masker),
        "earlier_replies": replies,
        "confirmed": turn.draft.mark,
        "facts": facts,
    }
    return Prompt(layers, data)


def _know_addresses(points: list[Point], masker: Masker) -> None:
    """`value` is an address or an option, and hiding an option from the model does no harm."""
    for fact in (point.fact for point in points if point.fact.situation in _MAY_HOLD_AN_ADDRESS):
        masker.know_address(str(fact.values.get("address") or fact.values.get("value", "")))


def _shown(said: Said, masker: Masker) -> str:
    """An imported address may have any shape, so a reply that held one is not sent at all."""
    if _MAY_HOLD_AN_ADDRESS.intersection(said.situations) or find_addresses(normalize(said.agent)):
        return labels.WITHHELD
    return masker.redact(CITATION.sub("", said.agent))


def _where_said(
    situation: S, meaning: str, fact: Fact, recent: list[Said], replies: list[str]
) -> dict[str, int] | None:
    """A model that is shown a sentence again says it again, so it is only told where it stands."""
    values = [v for value in fact.values.values() for v in _strings(value) if v in meaning]
    particulars = [*values, *re.findall(r"\d[\d,]*\S", meaning), *re.findall(r"\[.*?]", meaning)]
    for number in range(len(recent), 0, -1):
        told, reply = recent[number - 1].situations, replies[number - 1]
        same = reply != labels.WITHHELD and all(each in reply for each in particulars)
        if same and told.count(situation) == 1:
            return {"said_in_reply": number, "as_point": told.index(situation) + 1}
    return None


def _strings(value: int | str | list[str]) -> list[str]:
    return value if isinstance(value, list) else [str(value)]

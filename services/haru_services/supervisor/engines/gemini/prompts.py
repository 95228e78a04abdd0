"""The three prompts. Whatever came from a customer, the ledger or a document is masked here."""

import re
from dataclasses import dataclass
from datetime import date

from haru_prompts.model import labels
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.layers import Prompt, layers_for
from haru_services.supervisor.engines.gemini.stages import Turn, rules_for
from haru_services.supervisor.reply.compose import Draft, sentence
from haru_services.supervisor.state.agenda import Fact
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Said
from haru_shared.korean.address import find_addresses
from haru_shared.korean.masking import PLACEHOLDER, Masker, redact
from haru_shared.korean.reply_rules import CITATION
from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Awaiting
from haru_shared.messages.policies import Excerpt, PolicyRequest

MOST_EXCERPT_CHARACTERS = 2000

# Someone else's words, and words about safety, go out as they are.
_QUOTED = {S.ARTICLE, S.TAUGHT, S.DESCRIBED, S.DESCRIBED_AS, S.DESCRIPTION, S.SUGGESTED}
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


def points_of(draft: Draft, today: date) -> list[Point]:
    return [
        Point(fact, sentence(fact.model_copy(update={"citations": []}), today))
        for fact in draft.facts
    ]


def message_of(context: Context, masker: Masker) -> str:
    """Empty when it answers "to which address?" with figures that were not recognised as one."""
    masked = masker.mask(context.inquiry.text)
    asked = any(each.awaiting is Awaiting.ADDRESS for each in context.conversation.pending)
    return "" if asked and re.search(r"\d", PLACEHOLDER.sub("", masked)) else masked


def understanding_prompt(context: Context, masker: Masker) -> Prompt:
    conversation = context.conversation
    data = {"message": message_of(context, masker)}
    if conversation.pending and conversation.recent:
        data["awaiting"] = conversation.pending[0].awaiting
        data["last_reply"] = _shown(conversation.recent[-1])
    return Prompt(layers_for("understand", context), data)


def answering_prompt(
    context: Context, request: PolicyRequest, excerpts: list[Excerpt], masker: Masker
) -> Prompt:
    numbered = [
        {"number": number, "title": redact(each.title), "text": masker.mask(body_of(each))}
        for number, each in enumerate(excerpts, 1)
    ]
    data = {"question": redact(request.question), "tier": request.tier, "excerpts": numbered}
    return Prompt(layers_for("answer", context), data)


def wording_prompt(turn: Turn, points: list[Point], masker: Masker) -> Prompt:
    context, recent = turn.context, turn.context.conversation.recent
    for point in points:
        if address := _address_in(point.fact):
            masker.know_address(address)
    replies = [_shown(said) for said in recent]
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


def _address_in(fact: Fact) -> str:
    """`value` is an address or an option, and hiding an option from the model does no harm."""
    if fact.situation not in _MAY_HOLD_AN_ADDRESS:
        return ""
    return str(fact.values.get("address") or fact.values.get("value", ""))


def _shown(said: Said) -> str:
    """An imported address may have any shape, so a reply that held one is not sent at all."""
    if _MAY_HOLD_AN_ADDRESS.intersection(said.situations) or find_addresses(normalize(said.agent)):
        return labels.WITHHELD
    return redact(CITATION.sub("", said.agent))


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


def body_of(excerpt: Excerpt) -> str:
    """As much of an article as the model is shown. Normalised, a clause's ① would be a figure."""
    text = re.sub("[①-⑳] ?", "", excerpt.text)
    if len(text) <= MOST_EXCERPT_CHARACTERS:
        return text
    # Whole lines only: half a phone number would not be recognised as one.
    opening = text[:MOST_EXCERPT_CHARACTERS].rpartition("\n")[0]
    return opening if excerpt.quote and excerpt.quote in opening else f"{opening}\n{excerpt.quote}"

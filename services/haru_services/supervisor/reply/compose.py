"""Facts into a reply of a few sentences, each with its citations."""

import re
from dataclasses import dataclass
from datetime import date

from haru_prompts.replies import nouns
from haru_prompts.replies.particles import continued
from haru_prompts.replies.render import fill
from haru_prompts.replies.sentences import WORDING
from haru_prompts.replies.situations import Situation
from haru_services.supervisor.state.agenda import Fact, Rank
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.public import Citation, Confirmation, Outcome

_ASIDE = re.compile(r"(?:\((?:[^()]|\([^()]*\))*\))*$")
_SEAL = re.compile(r"\0(\d+)\0")


@dataclass(frozen=True)
class Draft:
    """The reply as the templates word it."""

    facts: list[Fact]
    text: str
    max_sentences: int

    @property
    def outcome(self) -> Outcome:
        reached = {fact.outcome for fact in self.facts}
        return next((outcome for outcome in Outcome if outcome in reached), Outcome.ANSWERED)

    @property
    def citations(self) -> list[Citation]:
        return list(dict.fromkeys(c for fact in self.facts for c in fact.citations))

    @property
    def confirmations(self) -> list[Confirmation]:
        return [
            Confirmation(id=c.id, kind=c.terms.kind, status=c.status, order_id=c.terms.order_id)
            for fact in self.facts
            if (c := fact.filed)
        ]

    @property
    def mark(self) -> str:
        """For traces and prompts, never for a customer."""
        written = [f"{c.id} {nouns.KINDS[c.kind]} ({c.status})" for c in self.confirmations]
        return nouns.MARK_WRITTEN.format(", ".join(written)) if written else nouns.MARK_NOTHING


def sentence(fact: Fact, today: date) -> str:
    text = fill(WORDING[fact.situation], fact.values, today).strip()
    body, end = (text[:-1], text[-1]) if text[-1:] in ".!?" else (text, ".")
    if not fact.citations:
        return body + end
    mark = nouns.CITATION.format(", ".join(map(str, fact.citations)))
    # One aside straight after another reads badly, so the number gets a space before the article.
    return f"{body}{' ' * body.endswith(')')}{mark}{end}"


def compose(facts: list[Fact], today: date, max_sentences: int) -> Draft:
    lines: list[tuple[str, Fact]] = []
    notes = [str(fact.values["text"]) for fact in facts if fact.situation is Situation.STAFF_NOTE]
    for fact in facts:
        text = sentence(_sealed(fact, notes), today)
        earlier = next((at for at, (said, _) in enumerate(lines) if said == text), None)
        # Two returns may well refund the same amount; any other sentence is said once.
        if earlier is None or fact.situation is Situation.WILL_REFUND:
            lines.append((text, fact))
        elif fact.rank < lines[earlier][1].rank:
            lines[earlier] = (text, fact)
    while sum(count_sentences(text) for text, _ in lines) > max_sentences:
        spare = [line for line in lines if line[1].rank > Rank.ESSENTIAL and not line[1].pending]
        if not spare:
            break
        lines.remove(max(reversed(spare), key=lambda line: line[1].rank))
    text = _run_together(" ".join(text for text, _ in lines), max_sentences)
    text = _SEAL.sub(lambda seal: notes[int(seal[1])], text)
    return Draft([fact for _, fact in lines], text, max_sentences)


def _sealed(fact: Fact, notes: list[str]) -> Fact:
    """Staff's words go out as written, so they are kept out of counting and joining."""
    if fact.situation is not Situation.STAFF_NOTE:
        return fact
    return fact.model_copy(
        update={"values": {"text": f"\0{notes.index(str(fact.values['text']))}\0"}}
    )


def _run_together(text: str, max_sentences: int) -> str:
    """What must all be said is joined with -고, the shortest neighbours first."""
    if count_sentences(text) <= max_sentences:
        return text
    parts = re.split(r"(?<=[.!?])\s+", text)
    while len(parts) > 1 and count_sentences(" ".join(parts)) > max_sentences:
        at = min(range(len(parts) - 1), key=lambda i: _cost_of_joining(parts[i], parts[i + 1]))
        parts[at : at + 2] = [f"{_carried_on(parts[at])}, {parts[at + 1]}"]
    return " ".join(parts)


def _cost_of_joining(first: str, second: str) -> tuple[bool, int]:
    awkward = _carried_on(first) == first.rstrip(".!?") or second.endswith("?")
    return awkward, len(first) + len(second)


def _carried_on(text: str) -> str:
    body = text.rstrip(".!?").replace(") (", ")(")
    found = _ASIDE.search(body)
    stem, aside = (body[: found.start()], found[0]) if found else (body, "")
    return (continued(stem) or stem) + aside

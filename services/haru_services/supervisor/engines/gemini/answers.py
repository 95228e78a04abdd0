"""Checks the model's answer to a policy question against the excerpts that it says it used."""

import re

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini import allowed_words as words
from haru_services.supervisor.engines.gemini.forms import Answer, Unusable
from haru_services.supervisor.engines.gemini.meaning import (
    Meaning,
    figures_in,
    meaning_of,
    meaning_of_ours,
)
from haru_services.supervisor.engines.gemini.prompts import body_of
from haru_services.supervisor.engines.gemini.verifier import check_against, cleaned, with_citations
from haru_services.supervisor.state.agenda import Fact
from haru_shared.korean.masking import Masker
from haru_shared.korean.reply_rules import NUMBER, count_sentences, forbidden_in
from haru_shared.korean.text import normalize
from haru_shared.messages.policies import Excerpt, PolicyRequest

MOST_SENTENCES = 2
MOST_CHARACTERS = 300
MOST_STRAY_NOUNS = 1  # that neither the excerpts nor the question have
_SENTENCE_END = re.compile(r"\n|(?<=[다요][.!?])\s+")


def answer_facts(
    answer: Answer, request: PolicyRequest, excerpts: list[Excerpt], masker: Masker
) -> list[Fact]:
    """Nothing when the model names no excerpt that it was given."""
    used = [excerpts[n - 1] for n in dict.fromkeys(answer.used) if 1 <= n <= len(excerpts)]
    if not used:
        return []
    text = cleaned(answer.answer, masker)
    fact = Fact(
        situation=S.ARTICLE,
        values={"text": text},
        citations=list(dict.fromkeys(each.citation for each in used if each.citation)),
    )
    if not 0 < count_sentences(text) <= MOST_SENTENCES or len(text) > MOST_CHARACTERS:
        raise Unusable("the answer is empty or too long")
    if faults := forbidden_in(with_citations(text, fact)):
        raise Unusable(faults[0])
    _check(normalize(text), request, used)
    return [fact]


def _check(text: str, request: PolicyRequest, used: list[Excerpt]) -> None:
    source = normalize("\n".join(f"{each.title}\n{body_of(each)}\n{each.quote}" for each in used))
    check_against(text, source)
    if "?" in text or NUMBER.search(text) or words.ACTED.search(text):
        raise Unusable("the answer asks, or says that something was done")
    _check_figures(text, source, request.tier, used)
    if not set(words.WEIGHTY.findall(text)) <= set(words.WEIGHTY.findall(source)):
        raise Unusable("the answer grants what its excerpts do not")
    known = "".join(f"{source}{request.question}{request.tier or ''}".split())
    parts = {part: meaning_of(part) for part in _SENTENCE_END.split(text)}
    stray = {noun for said in parts.values() for noun in said.nouns if noun not in known}
    if len(stray) > MOST_STRAY_NOUNS:
        raise Unusable("words that the excerpts do not have")
    for part, said in parts.items():
        _check_polarity(part, said, source)


def _check_figures(text: str, source: str, tier: str | None, used: list[Excerpt]) -> None:
    figures, given = set(figures_in(text)), set(figures_in(source))
    # The 1 of "1~3영업일" has no unit of its own.
    if not figures <= given | {(number, "") for number, _ in given}:
        raise Unusable("a number that its excerpts do not have")
    # The policy worker has picked this tier's line out of the list: another line's is wrong.
    own = {f for each in used if tier and tier in each.quote for f in figures_in(each.quote)}
    if any(figure[1] in {unit for _, unit in own} for figure in figures - own):
        raise Unusable("a number of another tier")


def _check_polarity(part: str, said: Meaning, source: str) -> None:
    """Against the sentence of the source that is most like it. A limit may be told as a no."""
    closest = max(_SENTENCE_END.split(source), key=lambda line: _likeness(part, line))
    if said.denies != meaning_of_ours(closest).denies and not (
        said.denies and words.LIMITS.search(closest)
    ):
        raise Unusable("the answer turns its excerpt round")


def _likeness(one: str, other: str) -> float:
    first, second = ({text[at : at + 2] for at in range(len(text))} for text in (one, other))
    return len(first & second) / (len(first | second) or 1)

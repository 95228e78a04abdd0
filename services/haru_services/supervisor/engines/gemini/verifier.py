"""Checks the model's wording against the templates' own, one fact at a time.

The model may change endings, order within a sentence and courtesies. Anything else that it adds,
drops or swaps fails the check, and the template goes out.
"""

import re
from datetime import date

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini import allowed_words as words
from haru_services.supervisor.engines.gemini.forms import Unusable, Wording
from haru_services.supervisor.engines.gemini.meaning import (
    NAME,
    figures_in,
    meaning_of,
    meaning_of_ours,
    spelt_numbers_in,
)
from haru_services.supervisor.engines.gemini.prompts import Point
from haru_services.supervisor.reply.compose import Draft, sentence
from haru_services.supervisor.state.agenda import Fact
from haru_shared.korean.masking import PLACEHOLDER, Masker
from haru_shared.korean.reply_rules import NUMBER, count_sentences, forbidden_in
from haru_shared.korean.text import normalize
from haru_shared.public import without_controls

MOST_ADDED_CHARACTERS = 80  # to one sentence
# These values are phrases that may be reworded. Every other is a name.
_PHRASES = frozenset({"cost", "standing", "action", "actions", "number", "tracking"})
_MARKUP = re.compile(r"[<>\[\]{}*#`|\\]|://|www\.|근거|제 ?\d+ ?조")


def verified(wording: Wording, points: list[Point], draft: Draft, masker: Masker) -> str:
    """The reply, with the citations attached by code."""
    wanted = [number for number, point in enumerate(points, 1) if not point.is_fixed]
    if [each.fact for each in wording.sentences] != wanted:
        raise Unusable("a fact is missing, repeated or out of order")
    written = iter(wording.sentences)
    lines = []
    for point in points:
        text = point.reference
        if not point.is_fixed:
            text = cleaned(next(written).text, masker)
        if text != point.reference:
            check_sentence(text, point)
        lines.append(with_citations(text, point.fact))
    reply = " ".join(lines)
    if count_sentences(reply) > draft.max_sentences:
        raise Unusable("too many sentences")
    if faults := forbidden_in(reply):
        raise Unusable(faults[0])
    return reply


def cleaned(text: str, masker: Masker) -> str:
    text = masker.restore(" ".join(without_controls(text).split()))
    if PLACEHOLDER.search(text):
        raise Unusable("an unknown placeholder")
    return text


def with_citations(text: str, fact: Fact) -> str:
    quoted = Fact(situation=S.ARTICLE, values={"text": text}, citations=fact.citations)
    return sentence(quoted, date.min)  # a text has no date to spell


def check_against(text: str, source: str) -> None:
    """What holds for any text of the model's: `source` is all that it had to go on."""
    if not set(NUMBER.findall(text)) <= set(NUMBER.findall(source)):
        raise Unusable("an invented confirmation number")
    if not set(_MARKUP.findall(text)) <= set(_MARKUP.findall(source)) - {"근거"}:
        raise Unusable("a citation, link or markup of its own")
    if not spelt_numbers_in(text) <= spelt_numbers_in(source):
        raise Unusable("a number spelt in Hangul")
    plain = words.COURTESY.sub(" ", text)
    for pattern in (words.PROMISE, words.UNDERTAKING):
        if pattern.search(plain) and not pattern.search(source):
            raise Unusable("a promise")


def check_sentence(text: str, point: Point) -> None:
    text, reference = normalize(text), normalize(point.reference)
    if not count_sentences(text) or len(text) > len(reference) + MOST_ADDED_CHARACTERS:
        raise Unusable("a sentence is empty or too long")
    check_against(text, reference)
    if text.count("?") != reference.count("?") or text.endswith("?") != reference.endswith("?"):
        raise Unusable("a question was dropped or added")
    if NUMBER.findall(text) != NUMBER.findall(reference):
        raise Unusable("a confirmation number was dropped")
    names = _names(point.fact, reference)
    (text, named), (reference, to_name) = _unnamed(text, names), _unnamed(reference, names)
    if named != to_name:
        raise Unusable("a name was changed, dropped or moved")
    if _by_unit(text) != _by_unit(reference):
        raise Unusable("a number was changed, dropped or added")
    said, meant = meaning_of(text), meaning_of_ours(reference)
    if not all(map(meant.has, said.terms)):
        raise Unusable("words that the facts do not have")
    if not all(map(said.has, meant.terms)):
        raise Unusable("a part of a fact was dropped")
    if any(bool(p.search(text)) != bool(p.search(reference)) for p in words.BOTH_OR_NEITHER):
        raise Unusable("something is given, or no longer needed")
    if said.marks != meant.marks:
        raise Unusable("a refusal, a tense or a condition was changed")


def _names(fact: Fact, reference: str) -> list[str]:
    values = [value for key, value in fact.values.items() if key not in _PHRASES]
    listed = [each for value in values for each in (value if isinstance(value, list) else [value])]
    names = {normalize(each) for each in listed if isinstance(each, str)}
    return sorted((name for name in names if name and name in reference), key=len, reverse=True)


def _unnamed(text: str, names: list[str]) -> tuple[str, list[str]]:
    """The text less its names and confirmation numbers, and the names in the order they came."""
    text = NUMBER.sub(f" {NAME} ", text)
    if not names:
        return text, []
    pattern = re.compile("|".join(map(re.escape, names)))
    return pattern.sub(f" {NAME}", text), pattern.findall(text)


def _by_unit(text: str) -> list[tuple[float, str]]:
    """Two amounts keep their order, so that the fee cannot change places with the refund."""
    return sorted(figures_in(text), key=lambda figure: figure[1])

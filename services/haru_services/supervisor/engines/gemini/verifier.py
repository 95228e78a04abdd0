"""Checks the model's wording against the templates' own, one fact at a time.

The words are the model's to choose. The figures, the names, and whether a thing is done, refused
or asked are not: if one of them changes, the template goes out.
"""

import re
from collections.abc import Iterable
from datetime import date

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.commitments import (
    check_commitments,
    cleaned,
    denies,
    says_it_is_done,
)
from haru_services.supervisor.engines.gemini.figures import Figure, figures_in
from haru_services.supervisor.engines.gemini.forms import Unusable, Wording
from haru_services.supervisor.engines.gemini.prompts import Point
from haru_services.supervisor.reply.compose import Draft, sentence
from haru_services.supervisor.state.agenda import Fact
from haru_shared.korean.masking import Masker
from haru_shared.korean.reply_rules import NUMBER, count_sentences, forbidden_in
from haru_shared.korean.text import normalize

MOST_ADDED_CHARACTERS = 80  # to one sentence
# These values are phrases that may be reworded. Every other is a name.
_PHRASES = frozenset({"cost", "standing", "action", "actions", "number", "tracking"})
# The names of what Haru does, and of the steps that it goes through.
_PROCEDURES = re.compile("교환|반품|취소|환불|철회|접수|불량|변심|승인(?: 전)?|확인[이을]? ?필요")
# What is only possible, or only holds in some case, must not come out as plain fact.
_QUALIFIERS = (
    (re.compile("수 있|가능"), re.compile("수[는도가]? 있|가능|됩니다|돼요")),
    (re.compile("면[ ,]"), re.compile("면[ ,]|경우|때| 시[ 에]")),
)


def verified(
    wording: Wording, points: list[Point], draft: Draft, masker: Masker, goods: Iterable[str] = ()
) -> str:
    """The reply, with the citations attached by code. `goods` are names that it may not add."""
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
            _check_sentence(text, point)
        quoted = Fact(situation=S.ARTICLE, values={"text": text}, citations=point.fact.citations)
        lines.append(sentence(quoted, date.min))  # a text has no date to spell
    reply = " ".join(lines)
    if any(word in reply and word not in draft.text for word in _words_of(goods)):
        raise Unusable("goods that the facts do not name")
    if count_sentences(reply) > draft.max_sentences:
        raise Unusable("too many sentences")
    if faults := forbidden_in(reply):
        raise Unusable(faults[0])
    return reply


def _check_sentence(text: str, point: Point) -> None:
    text, reference = normalize(text), normalize(point.reference)
    if not count_sentences(text) or len(text) > len(reference) + MOST_ADDED_CHARACTERS:
        raise Unusable("a sentence is empty or too long")
    check_commitments(text, reference)
    if text.count("?") != reference.count("?") or text.endswith("?") != reference.endswith("?"):
        raise Unusable("a question was dropped or added")
    if NUMBER.findall(text) != NUMBER.findall(reference):
        raise Unusable("a confirmation number was dropped")
    names = _names(point.fact, reference)
    (text, named), (reference, to_name) = _unnamed(text, names), _unnamed(reference, names)
    if named != to_name or _procedures(text) != _procedures(reference):
        raise Unusable("a name was changed, dropped or moved")
    said, meant = _by_unit(text), _by_unit(reference)
    if len(said) != len(meant) or not all(map(Figure.restates, said, meant)):
        raise Unusable("a figure was changed, dropped or added")
    if denies(text) != denies(reference) or says_it_is_done(reference) > says_it_is_done(text):
        raise Unusable("a refusal or a tense was changed")
    if any(given.search(reference) and not kept.search(text) for given, kept in _QUALIFIERS):
        raise Unusable("a condition was dropped")


def _words_of(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in re.findall("[가-힣]{3,}", name)}


def _procedures(text: str) -> set[str]:
    return {re.sub("[이을 ]", "", found) for found in _PROCEDURES.findall(text)}


def _names(fact: Fact, reference: str) -> list[str]:
    values = [value for key, value in fact.values.items() if key not in _PHRASES]
    listed = [each for value in values for each in (value if isinstance(value, list) else [value])]
    names = {normalize(each) for each in listed if isinstance(each, str)}
    return sorted((name for name in names if name and name in reference), key=len, reverse=True)


def _unnamed(text: str, names: list[str]) -> tuple[str, list[str]]:
    """The text less its names and confirmation numbers, and the names in the order they came."""
    text = NUMBER.sub(" ", text)
    if not names:
        return text, []
    pattern = re.compile("|".join(map(re.escape, names)))
    return pattern.sub(" ", text), pattern.findall(text)


def _by_unit(text: str) -> list[Figure]:
    """Two amounts keep their order, so that the fee cannot change places with the refund."""
    return sorted(figures_in(text), key=lambda figure: figure.unit)

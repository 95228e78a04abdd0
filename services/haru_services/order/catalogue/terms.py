"""Finds the catalogue's words, and the general ones, in what a customer wrote."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.names import is_modifier
from haru_services.order.korean.text import Span, Text, is_hangul, longest_first, stem
from haru_services.order.korean.typos import SHORTEST
from haru_services.order.korean.vocabulary import COMMON, IDIOMS, KIND_OF, MODIFIER_OF, SIZE_OF

UNSPACED = 9  # a run of this many syllables was typed without its spaces
MOST_CORRECTIONS = 12

_VERB = re.compile(r"[하해했되돼한할된]$")


class Role(Enum):
    NAME = auto()  # a whole name or nickname
    KIND = auto()  # 운동화, 신발
    WORD = auto()  # a distinctive word of a name: 에어런
    MODIFIER = auto()  # 무선, 제주, 5kg


NOUNS = (Role.NAME, Role.KIND)


@dataclass(slots=True)
class Term(Span):
    key: str
    role: Role


def find_terms(text: Text, things: list[Span], catalogue: Catalogue) -> list[Term]:
    words = _words(text, things, catalogue)
    terms = [_term(span, text.tight[span.start : span.end], catalogue) for span in words]
    corrected = _misspelt(text, things, terms, catalogue)
    return sorted(terms + corrected, key=lambda term: term.start) if corrected else terms


def _words(text: Text, things: list[Span], catalogue: Catalogue) -> list[Span]:
    if not (found := catalogue.terms_in(text.tight)):
        return []
    long_ones = [span for span in found + things if span.end - span.start > 1]
    starts, ends = {span.start for span in long_ones}, {span.end for span in long_ones}
    words = [s for s in found if _stands_alone(text, s, s.start in ends, s.end in starts)]
    for idiom in IDIOMS.finditer(text.tight) if words else ():
        if text.is_edge(idiom.start()):
            words = [s for s in words if s.start < idiom.start() or s.end > idiom.end()]
    return longest_first(words)


def _stands_alone(text: Text, span: Span, after_word: bool, before_word: bool) -> bool:
    length = span.end - span.start
    if length == 1 or not is_hangul(text.tight[span.start]):
        counted = span.start not in text.gaps and text.tight[span.start - 1].isdigit()
        # The 물 of 물건 is not "the 물 one".
        is_piece = span.end not in text.gaps and text.tight[span.start : span.end + 1] in COMMON
        return not (counted or is_piece) and text.is_edge(span.start) and text.ends_word(span)
    if text.is_split(span):
        return text.is_word(span)
    prefix = span.start - 1  # the 롱 of 롱패딩
    after_word = after_word or (text.tight[prefix] in MODIFIER_OF and text.is_edge(max(prefix, 0)))
    begins = after_word or length > 2 or text.begins_word(span)
    return begins and (before_word or text.ends_word(span) or (length > 2 and _runs_on(text, span)))


def _runs_on(text: Text, span: Span) -> bool:
    start = max(gap for gap in text.gaps if gap <= span.start)
    return min(gap for gap in text.gaps if gap >= span.end) - start >= UNSPACED


def _term(span: Span, word: str, catalogue: Catalogue) -> Term:
    if word not in catalogue.by_name:
        word = catalogue.aliases_of_goods.get(word, word)
    if word in catalogue.by_name:
        return Term(span.start, span.end, word, Role.NAME)
    if word in KIND_OF or word in catalogue.by_kind:
        return Term(span.start, span.end, KIND_OF.get(word, word), Role.KIND)
    role = Role.MODIFIER if is_modifier(word) else Role.WORD
    return Term(span.start, span.end, MODIFIER_OF.get(word, word), role)


def _misspelt(
    text: Text, things: list[Span], terms: list[Term], catalogue: Catalogue
) -> list[Term]:
    suspects = list(things)
    if not any(term.role in NOUNS for term in terms):
        for word in text.spaced.split()[:MOST_CORRECTIONS]:
            if len(bare := word.strip(".,?!~")) >= SHORTEST and stem(bare) not in COMMON:
                for guess in dict.fromkeys((bare, stem(bare))):
                    if catalogue.speller.correct(guess) and not _VERB.search(guess):
                        suspects += text.find(guess)[:1]
    corrected: list[Term] = []
    for span in suspects:
        word = text.tight[span.start : span.end]
        if word in COMMON or word in SIZE_OF or any(map(span.overlaps, terms + corrected)):
            continue
        if meant := catalogue.speller.correct(word):
            corrected.append(_term(span, meant, catalogue))
    return corrected

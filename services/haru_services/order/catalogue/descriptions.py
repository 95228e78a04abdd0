"""The sentences of a product's description that answer a question. Nothing is guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from haru_services.order.korean.text import WORD, Span, Text, fold, squeeze, stem
from haru_services.order.korean.vocabulary import ASKING, ATTRIBUTES, COMMON

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_ALL_OF_IT = re.compile(
    "(?:어떤|무슨)(?:제품|상품|물건|거|건)|설명(?:좀|을)?(?:해|부탁|알려|보여)|소개|특징|스펙|사양|(?:상세|제품|상품)정보|에대해"
)
_ENDING = re.compile(
    "(?:되나요|돼요|인가요|한가요|하나요|나요|해요|해도|가능|할|하면|되는|하는).*$"
)
_HOW_MANY = re.compile("몇([가-힣])")


@dataclass(frozen=True, slots=True)
class _Sentence:
    text: str
    tight: str
    unspaced: str  # without even the spaces that `tight` keeps
    asked_by: list[re.Pattern[str]]  # the questions about the attributes that it states


@lru_cache(maxsize=4096)
def _sentences(description: str) -> list[_Sentence]:
    sentences = []
    for text in filter(None, map(str.strip, _SENTENCE_END.split(description))):
        tight = squeeze(text)
        asked_by = [asks for asks, answers in ATTRIBUTES if answers.search(tight)]
        sentences.append(_Sentence(text, tight, text.lower().replace(" ", ""), asked_by))
    return sentences


class Question:
    def __init__(self, text: Text, names: Sequence[Span]) -> None:
        """`names` are where the words name the product, which asks nothing about it."""
        parts, start = [], 0
        for name in names:
            parts.append(text.as_typed(Span(start, name.start)))
            start = name.end
        rest = " , ".join([*parts, text.as_typed(Span(start, len(text.tight)))])
        self._tight = tight = rest.replace(" ", "")
        self._words = WORD.findall(rest)
        # "몇 도까지" is answered by "200도".
        self._units = [re.compile(rf"\d{unit}(?!월)") for unit in _HOW_MANY.findall(tight)]
        self._wants_all = bool(_ALL_OF_IT.search(tight)) and not (
            self._units or any(asks.search(tight) for asks, _ in ATTRIBUTES)
        )

    def answers(self, name: str, description: str) -> list[str]:
        return [s.text for s in _sentences(description) if self._wants_all or self._fits(s, name)]

    def _fits(self, sentence: _Sentence, name: str) -> bool:
        for asks in sentence.asked_by:
            if asks.search(self._tight):
                return True
        for word in self._words:
            # A stem keeps its first two letters, which are cheaper to look for.
            content = word[:2] in sentence.unspaced and _content_of(word)
            if content and _has_word(sentence.text, content) and content not in fold(name):
                return True
        return any(unit.search(sentence.tight) for unit in self._units)


def _content_of(word: str) -> str:
    """Its stem, unless it only asks or is too common to tell sentences apart."""
    bare = max(stem(_ENDING.sub("", word)), word[:2], key=len)
    return "" if len(bare) < 2 or word in ASKING or bare in ASKING or bare in COMMON else bare


def _has_word(sentence: str, word: str) -> bool:
    folded = sentence.lower()
    if len(word) > 2 and not word.isascii():
        return word in folded.replace(" ", "")
    return word in folded and bool(re.search(f"(?<![가-힣a-z]){re.escape(word)}", folded))

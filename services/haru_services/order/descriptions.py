"""The sentences of a product's description that answer a question. Nothing is guessed."""

import re
from functools import lru_cache

from haru_services.order.text import WORD, Span, Text, fold, squeeze, stem
from haru_services.order.vocabulary import ASKING, ATTRIBUTES, COMMON

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_ALL_OF_IT = re.compile(
    "(?:어떤|무슨)(?:제품|상품|물건|거|건)|설명(?:좀|을)?(?:해|부탁|알려|보여)|소개|특징|스펙|사양|(?:상세|제품|상품)정보|에대해"
)
_ENDING = re.compile(
    "(?:되나요|돼요|인가요|한가요|하나요|나요|해요|해도|가능|할|하면|되는|하는).*$"
)


@lru_cache(maxsize=4096)
def _sentences(description: str) -> list[tuple[str, str]]:
    sentences = filter(None, map(str.strip, _SENTENCE_END.split(description)))
    return [(sentence, squeeze(sentence)) for sentence in sentences]


class Question:
    def __init__(self, text: Text, names: list[Span]) -> None:
        """`names` are where the words name the product, which asks nothing about it."""
        edges = [0, *(edge for name in names for edge in (name.start, name.end)), len(text.tight)]
        rest = " , ".join(text.as_typed(Span(*edges[i : i + 2])) for i in range(0, len(edges), 2))
        tight = rest.replace(" ", "")
        self._signs = [answers for asks, answers in ATTRIBUTES if asks.search(tight)]
        # "몇 도까지" is answered by "200도".
        self._signs += [re.compile(rf"\d{unit}(?!월)") for unit in re.findall("몇([가-힣])", tight)]
        self._wants_all = bool(_ALL_OF_IT.search(tight))
        words = (word for word in WORD.findall(rest) if word not in ASKING)
        stems = {max(stem(_ENDING.sub("", word)), word[:2], key=len) for word in words}
        self._words = {word for word in stems - COMMON - ASKING if len(word) > 1}

    def answers(self, name: str, description: str) -> list[str]:
        sentences = _sentences(description)
        words = {word for word in self._words if word not in fold(name)}
        scores = [
            sum(bool(sign.search(tight)) for sign in self._signs)
            + sum(_has_word(sentence, word) for word in words)
            for sentence, tight in sentences
        ]
        if self._wants_all and not self._signs:
            return [sentence for sentence, _ in sentences]
        return [sentence for (sentence, _), score in zip(sentences, scores, strict=True) if score]


def _has_word(sentence: str, word: str) -> bool:
    folded = sentence.lower()
    if len(word) > 2 and not word.isascii():
        return word in folded.replace(" ", "")
    return word in folded and bool(re.search(f"(?<![가-힣a-z]){re.escape(word)}", folded))

"""Where, and in which way, a passage meets each word of a question."""

from collections.abc import Sequence
from enum import IntFlag

import numpy as np
from numpy.typing import NDArray

from haru_services.policy.evidence import Evidence
from haru_services.policy.lexical.lexicon import VERB
from haru_services.policy.lexical.question import Word
from haru_services.policy.lexical.wording import Wording

OWN, HEADING, BESIDE, AROUND = range(4)


class Way(IntFlag):
    ITSELF = 1
    SYNONYM = 2
    ANSWER = 4  # 방수 for 젖다
    CONCEPT = 8
    NEAR_CONCEPT = 16
    FURTHER = 32  # by two steps in the lexicon
    PART = 64  # 세탁 for 세탁소


# Plain numbers, as arithmetic on flags is slow.
_ITSELF, _SYNONYM, _ANSWER, _CONCEPT, _NEAR_CONCEPT, _FURTHER, _PART = map(int, Way)
FIRM = _ITSELF | _SYNONYM | _ANSWER | _CONCEPT


def meetings(words: Sequence[Word], passages: Sequence[Evidence]) -> NDArray[np.uint8]:
    """The ways, by passage, place and word."""
    known: dict[Wording, list[int]] = {}
    rows = []
    for passage in passages:
        for text in (passage.own, passage.heading, passage.beside, passage.around):
            if text not in known:
                known[text] = [ways_of(word, text) for word in words]
            rows.append(known[text])
    return np.array(rows, np.uint8).reshape(len(passages), 4, len(words))


def ways_of(word: Word, text: Wording) -> int:
    ways, is_verb = 0, word.form.endswith(VERB)
    for form in word.surfaces:
        if form in text.tight and (len(form) > 1 or form + VERB * is_verb in text.short):
            ways = _ITSELF
            break
    else:
        form = word.form
        if not is_verb and (form[:2] in text.tight or form[-2:] in text.tight):
            ways = _PART
    if word.listed:
        if not word.same.isdisjoint(text.words):
            ways |= _SYNONYM
        if not word.answering.isdisjoint(text.words):
            ways |= _ANSWER
        if not (
            word.further.isdisjoint(text.words)
            and word.same.isdisjoint(text.implied)
            and word.answering.isdisjoint(text.implied)
        ):
            ways |= _FURTHER
    if word.concepts:
        if not word.concepts.isdisjoint(text.concepts):
            ways |= _CONCEPT
        elif not (word.near.isdisjoint(text.concepts) and word.concepts.isdisjoint(text.echoes)):
            ways |= _NEAR_CONCEPT
    return ways

"""Slips of one letter in words of three syllables or more."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 3
SHORTEST_LATIN = 6


def _letters(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def one_off(word: str, others: Iterable[str]) -> list[str]:
    """Those of the same length that are one letter away."""
    letters = _letters(word)
    return [o for o in others if len(o) == len(word) and OSA.distance(letters, _letters(o)) == 1]


def _may_slip(word: str) -> bool:
    # A model number that differs by a digit is another model.
    return word.isalpha() and len(word) >= (SHORTEST_LATIN if word.isascii() else SHORTEST)


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._shelves: dict[tuple[int, str], list[str]] = defaultdict(list)
        for word in filter(_may_slip, words):
            self._shelves[len(word), _letters(word)[0]].append(_letters(word))

    def correct(self, word: str) -> str | None:
        """The known word one letter away, if there is exactly one."""
        if not _may_slip(word):
            return None
        letters = _letters(word)
        if not (shelf := self._shelves.get((len(word), letters[0]))):
            return None
        near = process.extract(letters, shelf, scorer=OSA.distance, score_cutoff=1, limit=2)
        return unicodedata.normalize("NFC", near[0][0]) if len(near) == 1 else None

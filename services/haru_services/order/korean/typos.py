"""Slips of one letter in words of three syllables or more."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 3
SHORTEST_LATIN = 6

_FIRST_CONSONANTS = {chr(code) for code in range(0x1100, 0x1113)}
_SOUND_ALIKE = ("ㄱㄲㅋ", "ㄷㄸㅌ", "ㅂㅃㅍ", "ㅈㅉㅊ", "ㅅㅆ", "ㅍㅎ")
_NEIGHBOURING_KEYS = [
    row[at : at + 2]
    for row in ("ㅂㅈㄷㄱㅅ", "ㅁㄴㅇㄹㅎ", "ㅋㅌㅊㅍ")
    for at in range(len(row) - 1)
]
_CONFUSED = [
    set(unicodedata.normalize("NFKD", each)) for each in (*_SOUND_ALIKE, *_NEIGHBOURING_KEYS)
]


def _letters(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def one_off(word: str, others: Iterable[str]) -> list[str]:
    """Those of the same length that are one letter away."""
    letters = _letters(word)
    return [o for o in others if len(o) == len(word) and OSA.distance(letters, _letters(o)) == 1]


def _may_slip(word: str) -> bool:
    # A model number that differs by a digit is another model.
    return word.isalpha() and len(word) >= (SHORTEST_LATIN if word.isascii() else SHORTEST)


def _is_a_slip(typed: str, known: str) -> bool:
    """A first consonant that is not easily confused makes another word: 캐비어, 캐리어."""
    changed = {*next(((a, b) for a, b in zip(typed, known, strict=False) if a != b), ())}
    if len(typed) != len(known) or not changed <= _FIRST_CONSONANTS or not changed:
        return True
    return any(changed <= group for group in _CONFUSED)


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
        near = process.extract(letters, shelf, scorer=OSA.distance, score_cutoff=1, limit=4)
        slips = [known for known, *_ in near if _is_a_slip(letters, known)]
        return unicodedata.normalize("NFC", slips[0]) if len(slips) == 1 else None

"""The lexicon: which words mean the same, and which words show that a text answers another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from haru_services.policy.lexical.conjugation import forms_of

VERB = "~"
# Texts are read with every number as 0, so 14k would also be 18k.
_FIGURED = re.compile(r"\S*[1-9]\S*")
_NOTHING = frozenset[str]()


class Lexicon:
    def __init__(self, lines: Iterable[str]) -> None:
        same: dict[str, set[str]] = defaultdict(set)
        answering: dict[str, set[str]] = defaultdict(set)
        for line in lines:
            asked, arrow, told = _FIGURED.sub("", line.partition("#")[0].casefold()).partition(">")
            for word in (words := asked.split()):
                same[word].update([word] if arrow else words)
                answering[word].update(told.split())
            for word in told.split():
                same[word].add(word)
        self._same = {word: frozenset(others) for word, others in same.items()}
        self._answering = {word: frozenset(others) for word, others in answering.items()}
        self._by_form: dict[str, list[str]] = defaultdict(list)
        for word in same:
            for form in surfaces_of(word):
                self._by_form[form].append(word)
        self._openings = {form[:end] for form in self._by_form for end in range(2, len(form) + 1)}

    def __contains__(self, word: str) -> bool:
        return word in self._same

    def same(self, words: Iterable[str]) -> frozenset[str]:
        return _NOTHING.union(*(self._same.get(word, _NOTHING) for word in words))

    def answering(self, words: Iterable[str]) -> frozenset[str]:
        return _NOTHING.union(*(self._answering.get(word, _NOTHING) for word in words))

    def written_as(self, form: str) -> list[str]:
        return self._by_form.get(form, [])

    def starting_at(self, tight: str, start: int) -> Iterator[tuple[int, list[str]]]:
        """The words of two letters or more that begin there, each with its end. Shortest first."""
        for end in range(start + 2, len(tight) + 1):
            if (form := tight[start:end]) not in self._openings:
                return
            if form in self._by_form:
                yield end, self._by_form[form]


def surfaces_of(word: str) -> frozenset[str]:
    """How a word may be written, without its particles or endings."""
    return forms_of(word.removesuffix(VERB)) if word.endswith(VERB) else frozenset({word})


def lexicon_lines() -> list[str]:
    paths = sorted((files(__package__) / "words").iterdir(), key=lambda path: path.name)
    texts = [path.read_text(encoding="utf-8") for path in paths if path.name.endswith(".txt")]
    return [line for text in texts for line in text.splitlines()]


@cache
def lexicon() -> Lexicon:
    return Lexicon(lexicon_lines())

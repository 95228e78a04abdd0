"""The thesaurus: tags shoppers' words and documents' words with one set of concepts."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from haru_services.policy.lexical.phrases import openings_of, pattern_of

Kind = Literal["case", "key", "subject", "topic", "cue", "goods", "hint", "filler"]
Side = Literal["asked", "stated"]
_Candidates = list[tuple[re.Pattern[str], str]]

_NO_TAIL = range(0)
_LINKS = ("implies", "near", "unless", "default_for", "beside")
_NUMBER = re.compile(r"\d+(?:[,.]\d+)*")
_PUNCTUATION = re.compile(r"[^0-9a-z가-힣%:]+")


@dataclass(frozen=True)
class Concept:
    name: str
    kind: Kind
    implies: tuple[str, ...]
    near: tuple[str, ...]
    unless: tuple[str, ...]
    default_for: tuple[str, ...]
    beside: tuple[str, ...]


@dataclass(frozen=True)
class Combination:
    """Concepts that together mean another: a remote area and a sum are a delivery fee."""

    meaning: str
    present: frozenset[str]
    absent: frozenset[str]


@dataclass(slots=True)
class Tag:
    start: int
    end: int
    concepts: tuple[str, ...]  # more than one when the phrase is ambiguous
    tail: range  # where the part of the phrase after `…` was found


def normalise(text: str) -> str:
    """Lower case, no punctuation, and every number as 0."""
    text = unicodedata.normalize("NFKC", text.replace("ㆍ", " ")).casefold()
    return _PUNCTUATION.sub(" ", _NUMBER.sub("0", text)).strip()


class _Phrases:
    """One side's phrases, by how they open. Each is compiled when a text first needs it."""

    def __init__(self, phrases: list[tuple[str, str]]) -> None:
        self._phrases = phrases
        self._numbers: dict[str, list[int]] = defaultdict(list)
        for number, (phrase, _) in enumerate(phrases):
            for opening in openings_of(phrase):
                self._numbers[opening].append(number)
        self._compiled: dict[str, _Candidates] = {}

    def places_in(self, text: str) -> list[tuple[int, _Candidates]]:
        """Where some phrase may start, with the patterns to try there and their concepts."""
        openings, compiled = self._numbers, self._compiled
        return [
            (at, compiled.get(opening) or self._compile(opening))
            for at, letter in enumerate(text)
            if (opening := text[at : at + 2]) in openings or (opening := letter) in openings
        ]

    def _compile(self, opening: str) -> _Candidates:
        numbers = sorted({*self._numbers[opening], *self._numbers.get(opening[0], ())})
        phrases = (self._phrases[number] for number in numbers)
        self._compiled[opening] = [(pattern_of(phrase), name) for phrase, name in phrases]
        return self._compiled[opening]


class Thesaurus:
    def __init__(self, entries: dict[str, dict[str, str]]) -> None:
        self.concepts: dict[str, Concept] = {}
        for name, entry in entries.items():
            kind: Kind = entry.get("kind", "key")  # type: ignore[assignment]
            links = (tuple(entry.get(key, "").split()) for key in _LINKS)
            self.concepts[name] = Concept(name, kind, *links)
        self.implied = {name: self._implied(name) for name in self.concepts}
        self._phrases = {side: _Phrases(phrases_in(entries, side)) for side in get_args(Side)}
        self._combinations = {side: _combinations_in(entries, side) for side in get_args(Side)}

    def tag(self, text: str, side: Side) -> list[Tag]:
        """Left to right, the longest phrase wins. `text` is normalised."""
        tags = []
        end = 0
        for at, candidates in self._phrases[side].places_in(text):
            if at < end:
                continue
            # The 뜸 of 으뜸 is no verb: only a phrase with a meaning may break into a word.
            in_word = at > end and "가" <= text[at - 1] <= "힣"
            longest: list[tuple[re.Match[str], str]] = []
            for pattern, name in candidates:
                match = pattern.match(text, at)
                if not match or match.end() < end or (in_word and self._is_slight(name, match[0])):
                    continue
                if match.end() > end:
                    end, longest = match.end(), []
                longest.append((match, name))
            plain: tuple[str, ...] = ()
            for match, name in longest:
                if match.re.groupindex:
                    tags.append(Tag(at, end, (name,), range(*match.span("tail"))))
                elif name not in plain:
                    plain += (name,)
            if plain:
                tags.append(Tag(at, end, plain, _NO_TAIL))
        return tags

    def combined(self, names: Set[str], side: Side) -> set[str]:
        """What `names` mean together and do not say one by one."""
        rules = self._combinations[side]
        return {
            rule.meaning
            for name in names
            for rule in rules.get(name, ())
            if rule.present <= names and names.isdisjoint(rule.absent) and rule.meaning not in names
        }

    def widened(self, names: Iterable[str]) -> set[str]:
        return {wider for name in names for wider in self.implied[name]}

    def _is_slight(self, name: str, phrase: str) -> bool:
        kind = self.concepts[name].kind
        return kind == "filler" or (len(phrase) == 1 and kind == "hint")

    def _implied(self, name: str) -> frozenset[str]:
        return frozenset({name}).union(*map(self._implied, self.concepts[name].implies))


def phrases_in(entries: dict[str, dict[str, str]], side: Side) -> list[tuple[str, str]]:
    """Each with the name of its concept."""
    return [
        (phrase.strip(), name)
        for name, entry in entries.items()
        for phrase in f"{entry.get('words', '')},{entry.get(side, '')}".split(",")
        if phrase.strip()
    ]


def _combinations_in(
    entries: dict[str, dict[str, str]], side: Side
) -> dict[str, list[Combination]]:
    """Each under one of the concepts that it needs."""
    combinations = defaultdict(list)
    for name, entry in entries.items():
        for names in filter(None, map(str.split, entry.get(f"{side}_by", "").split(","))):
            present = frozenset(n for n in names if not n.startswith("-"))
            absent = frozenset(n[1:] for n in names if n.startswith("-"))
            combinations[min(present)].append(Combination(name, present, absent))
    return combinations


def read_entries() -> dict[str, dict[str, str]]:
    folder = files(__package__) / "thesaurus"
    paths = sorted((p for p in folder.iterdir() if p.name.endswith(".toml")), key=lambda p: p.name)
    return tomllib.loads("\n".join(path.read_text(encoding="utf-8") for path in paths))


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus(read_entries())


@cache
def concepts_of_kind(*kinds: Kind) -> frozenset[str]:
    return frozenset(c.name for c in thesaurus().concepts.values() if c.kind in kinds)

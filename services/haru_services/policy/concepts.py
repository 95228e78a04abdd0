"""The thesaurus: tags shoppers' words and documents' words with one set of concepts.

The notation of the files in `thesaurus/` is described in `thesaurus/README.md`.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from haru_services.policy.polish import final_of

Kind = Literal["case", "key", "subject", "topic", "cue", "goods", "hint", "filler"]
Side = Literal["asked", "stated"]

_LINKS = ("implies", "near", "unless", "default_for", "beside")
_GAP = "(?:[은는이가을를도만에의]|에서|으?로)? ?"
_WORD_END = "(?=[은는이가을를도만에의과와로요인]|으로|[^가-힣]|$)"
_SPACE = re.compile(r"((?<![가-힣])[안못더덜])? \??")  # adverbs take no particle
_VERB = re.compile(r"([가-힣])~")
_NUMBER = re.compile(r"\d+(?:[,.]\d+)*")
_PUNCTUATION = re.compile(r"[^0-9a-z가-힣%:]+")
# A stem's last vowel merges with the ending 어: ㅗ→ㅘ, ㅜ→ㅝ, ㅚ→ㅙ, ㅣ→ㅕ, ㅡ→ㅓ or ㅏ.
_MERGED_VOWELS = {8: (9,), 13: (14,), 11: (10,), 20: (6,), 18: (4, 0)}
_ENDING_FINALS = (0, 4, 8, 16, 17, 20)  # none, ㄴ, ㄹ, ㅁ, ㅂ, ㅆ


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


@dataclass(frozen=True)
class Tag:
    start: int
    end: int
    concepts: tuple[str, ...]  # more than one when the phrase is ambiguous
    tail: range  # where the part of the phrase after `…` was found


def normalise(text: str) -> str:
    """Lower case, no punctuation, and every number as 0."""
    text = unicodedata.normalize("NFKC", text.replace("ㆍ", " ")).casefold()
    return _PUNCTUATION.sub(" ", _NUMBER.sub("0", text)).strip()


class Thesaurus:
    def __init__(self, entries: dict[str, dict[str, str]]) -> None:
        self.concepts: dict[str, Concept] = {}
        self._phrases: dict[tuple[Side, str], list[tuple[str, str]]] = defaultdict(list)
        self._compiled: dict[tuple[Side, str], list[tuple[re.Pattern[str], str]]] = {}
        self._combinations: dict[Side, list[Combination]] = {"asked": [], "stated": []}
        for name, entry in entries.items():
            kind: Kind = entry.get("kind", "key")  # type: ignore[assignment]
            links = (tuple(entry.get(key, "").split()) for key in _LINKS)
            self.concepts[name] = Concept(name, kind, *links)
            for side in ("asked", "stated"):
                listed = f"{entry.get('words', '')},{entry.get(side, '')}".split(",")
                for phrase in filter(None, map(str.strip, listed)):
                    for letter in _first_letters(phrase):
                        self._phrases[side, letter].append((phrase, name))
                for names in filter(None, map(str.split, entry.get(f"{side}_by", "").split(","))):
                    present = frozenset(n for n in names if not n.startswith("-"))
                    absent = frozenset(n[1:] for n in names if n.startswith("-"))
                    self._combinations[side].append(Combination(name, present, absent))

    def tag(self, text: str, side: Side, closed: Container[int] = ()) -> Iterator[Tag]:
        """Left to right, the longest phrase wins. `text` is normalised; none starts in `closed`."""
        at = last_end = 0
        while at < len(text):
            # The 뜸 of 으뜸 is no verb: only a phrase with a meaning may break into a word.
            in_word = at > last_end and "가" <= text[at - 1] <= "힣"
            found = [
                (match, name)
                for pattern, name in self._starting_with(side, text[at])
                if (match := pattern.match(text, at))
                and not (in_word and self._is_slight(name, match[0]))
            ]
            if not found or at in closed:
                at += 1
                continue
            end = max(match.end() for match, _ in found)
            longest = [(match, name) for match, name in found if match.end() == end]
            plain = tuple(dict.fromkeys(n for match, n in longest if not match.re.groupindex))
            for match, name in longest:
                if match.re.groupindex:
                    yield Tag(at, end, (name,), range(*match.span("tail")))
            if plain:
                yield Tag(at, end, plain, range(0))
            at = last_end = end

    def _is_slight(self, name: str, phrase: str) -> bool:
        kind = self.concepts[name].kind
        return kind == "filler" or (len(phrase) == 1 and kind == "hint")

    def combined(self, names: set[str], side: Side) -> set[str]:
        """What `names` mean together and do not say one by one."""
        rules = self._combinations[side]
        return {
            r.meaning for r in rules if r.present <= names and names.isdisjoint(r.absent)
        } - names

    def widened(self, names: Iterable[str]) -> set[str]:
        return {wider for name in names for wider in self.implied(name)}

    def implied(self, name: str) -> set[str]:
        return {name}.union(*(self.implied(wider) for wider in self.concepts[name].implies))

    def compile(self) -> None:
        """Otherwise each phrase is compiled when a text first needs it."""
        for side, letter in self._phrases:
            self._starting_with(side, letter)

    def _starting_with(self, side: Side, letter: str) -> list[tuple[re.Pattern[str], str]]:
        key = (side, letter)
        if key not in self._compiled:
            if key not in self._phrases:
                return []
            self._compiled[key] = [(_pattern(p), name) for p, name in self._phrases[key]]
        return self._compiled[key]


@cache
def thesaurus_sources() -> tuple[str, ...]:
    folder = files("haru_services.policy") / "thesaurus"
    paths = sorted((p for p in folder.iterdir() if p.name.endswith(".toml")), key=lambda p: p.name)
    return tuple(path.read_text(encoding="utf-8") for path in paths)


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus(tomllib.loads("\n".join(thesaurus_sources())))


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    head, _, later = phrase.partition("…")
    source = f"{head}(?=.{{0,18}}?(?P<tail>{later}))" if later else head
    if source.startswith("^"):
        source = f"(?<![가-힣a-z]){source[1:]}"
    source = _SPACE.sub(lambda space: f"{space[1]} ?" if space[1] else _GAP, source)
    source = source.replace("$", _WORD_END)
    return re.compile(_VERB.sub(lambda verb: f"[{_forms(verb[1])}]", source))


def _first_letters(phrase: str) -> set[str]:
    phrase = phrase.removeprefix("^")
    if phrase.startswith("["):
        return set(phrase[1 : phrase.index("]")])
    if phrase.startswith("("):
        return set().union(*map(_first_letters, phrase[1 : phrase.index(")")].split("|")))
    return set(_forms(phrase[0]) if phrase[1:2] == "~" else phrase[0])


def _forms(syllable: str) -> str:
    """The shapes of a verb stem's last syllable: 꾸 is also 꾼, 꿀, 꿔 and 꿨."""
    if final_of(syllable):
        return syllable
    code = ord(syllable)
    vowel = (code - ord("가")) // 28 % 21
    merged = (1,) if syllable == "하" else _MERGED_VOWELS.get(vowel, ())
    forms = [code + final for final in _ENDING_FINALS]
    forms += [code + (other - vowel) * 28 + final for other in merged for final in (0, 20)]
    return "".join(map(chr, forms))

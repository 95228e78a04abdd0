"""The general Korean shopping words that ship in `words/`."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files


def read_words(name: str) -> str:
    return (files(__package__) / "words" / name).read_text(encoding="utf-8")


def _lines(name: str) -> list[str]:
    return [line for line in read_words(name).splitlines() if line and not line.startswith("#")]


def _by_first_word(groups: Iterable[list[str]]) -> dict[str, str]:
    return {word: group[0] for group in groups for word in group}


def _kinds() -> tuple[dict[str, str], dict[str, set[str]]]:
    kind_of: dict[str, str] = {}
    parents = defaultdict(set)
    for line in _lines("kinds.txt"):
        broader, *narrower = (group.strip().split("=") for group in re.split("[:,]", line))
        kind_of |= _by_first_word([broader, *narrower])
        for group in narrower:
            parents[group[0]].add(broader[0])
    return kind_of, dict(parents)


_LISTS = tomllib.loads(read_words("lists.toml"))

KIND_OF, PARENTS = _kinds()
COMMON = frozenset(_LISTS["common"].split())
PLACES = frozenset(_LISTS["places"].split())
ACCESSORIES = frozenset(_LISTS["accessories"].split())
PARTS = frozenset(_LISTS["parts"].split())
IDIOMS = re.compile(_LISTS["idioms"], re.VERBOSE)
SHORT_KINDS = re.compile(_LISTS["short_kinds"])
ADDRESS_LABELS: dict[str, list[str]] = {
    word: line.split() for line in _LISTS["addresses"] for word in line.split()
}
KIND_ALONE: dict[str, str] = _LISTS["kind_alone"]
UNAVAILABLE: dict[str, str] = _LISTS["unavailable"]

COLOUR_OF = _by_first_word(line.split() for line in _lines("colours.txt"))
SIZE_OF = _by_first_word(line.split() for line in _lines("sizes.txt"))
SIZE_RANK = {size: rank for rank, size in enumerate(dict.fromkeys(SIZE_OF.values()))}

_CONTRASTS = [[side.split("=") for side in line.split()] for line in _LISTS["contrasts"]]
# Each modifier's usual spelling, and the modifiers that it rules out.
MODIFIER_OF = (
    {word: word for word in _LISTS["modifiers"].split()}
    | _by_first_word(side for sides in _CONTRASTS for side in sides)
    | {word: colour for word, colour in COLOUR_OF.items() if word not in KIND_OF}
)
RIVALS = {
    word: [other for other in group if other != word]
    for group in [*([side[0] for side in sides] for sides in _CONTRASTS), {*COLOUR_OF.values()}]
    for word in group
}

ATTRIBUTES = [re.compile(line) for line in _lines("attributes.txt")]


def _compounds() -> dict[str, set[tuple[str, str]]]:
    compounds = defaultdict(set)
    for word, kind in KIND_OF.items():
        for cut in range(2, len(word)):
            if head := KIND_OF.get(word[cut:]):
                compounds[kind].add((index_key(word[:cut]), head))
    return dict(compounds)


def index_key(word: str) -> str:
    return KIND_OF.get(word) or MODIFIER_OF.get(word, word)


# A 수분크림 is also any 크림 with 수분 somewhere in its name.
COMPOUNDS = _compounds()


@cache
def lineage(kind: str) -> frozenset[str]:
    """The kind and everything broader than it."""
    return frozenset({kind}).union(*(lineage(parent) for parent in PARENTS.get(kind, ())))

"""A product's options as dimensions (colour, size, …) and the keys that name each value."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from haru_services.order.korean.text import WORD, fold, squeeze
from haru_services.order.korean.vocabulary import COLOUR_OF, COMMON, SIZE_OF, SIZE_RANK

COLOUR, SIZE, OTHER = "colour", "size", "other"

# Each unit as a multiple of the one that it is compared in.
UNITS = {
    **dict.fromkeys(("ml", "미리리터", "밀리리터", "cc"), ("ml", 1)),
    **dict.fromkeys(("l", "리터"), ("ml", 1000)),
    **dict.fromkeys(("g", "그램", "그람"), ("g", 1)),
    **dict.fromkeys(("kg", "키로", "킬로", "킬로그램"), ("g", 1000)),
    **dict.fromkeys(("mm", "밀리미터"), ("mm", 1)),
    **dict.fromkeys(("cm", "센티", "센치"), ("mm", 10)),
    **dict.fromkeys(("m", "미터"), ("mm", 1000)),
    **dict.fromkeys(("gb", "기가"), ("gb", 1)),
    **dict.fromkeys(("tb", "테라"), ("gb", 1000)),
    **dict.fromkeys(("인치", "inch"), ("inch", 1)),
    **{unit: (unit, 1) for unit in ("호", "단계", "인용", "oz", "w", "개입", "구")},
}
UNIT = "|".join(sorted(UNITS, key=len, reverse=True))
NUMBER = r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?"

_AMOUNT = re.compile(rf"(?<![a-z\d.])({NUMBER})({UNIT})?(?![a-z\d])")
_SURCHARGE = re.compile(r"\(\s*[+-]\s*[\d,]+\s*원?\s*\)")
_SEPARATOR = re.compile(r"\s+/\s+|(?<!\d)/|/(?!\d)|(?<!\d),|,(?!\d{3}(?!\d))|;")
_NUMBERING = re.compile(r"^\d{1,2}[.)_]\s*(?=\D)")
_TWO_IN_ONE = re.compile(r"(.+?)[\s_(-]+([^\s_()-]+(?:\([^)]*\))?)\)?")
_SUFFIX = re.compile(r"(?<=.)(?:색상|색|컬러|사이즈|맛|향|타입|형|용)$")
_LABELS = {
    COLOUR: re.compile("색|컬러|colou?r"),
    SIZE: re.compile("사이즈|크기|치수|용량|중량|size"),
}
_PLAIN_SIZES = {"소": "s", "중": "m", "대": "l"}


def amount_key(number: str, unit: str | None) -> str:
    base, times = UNITS.get(unit or "", ("", 1))
    return f"#{(Decimal(number.replace(',', '')) * times).normalize():f}{base}"


def word_key(word: str) -> str:
    """One spelling for all the words that mean the same colour or size."""
    for form in (word, _SUFFIX.sub("", word), f"{word}색" * (len(word) > 1)):
        if known := COLOUR_OF.get(form) or SIZE_OF.get(form):
            return known
    return word


@lru_cache(maxsize=16384)
def _keys(value: str) -> tuple[frozenset[str], frozenset[str]]:
    """The keys that name the value outright, and those that name a part of it."""
    folded = _NUMBERING.sub("", fold(value))
    tight = squeeze(folded)
    exact = {tight, word_key(tight), _SUFFIX.sub("", tight), _PLAIN_SIZES.get(tight, tight)}
    partial: set[str] = set()
    for number, unit in _AMOUNT.findall(folded):
        (exact if tight == number + unit else partial).add(amount_key(number, unit))
        partial.add(amount_key(number, None))
    for word in WORD.findall(_AMOUNT.sub(" ", folded)):
        if word in SIZE_OF or len(word) > 1 or word in ("웜", "쿨", "딥"):
            partial |= {word_key(word), _SUFFIX.sub("", word) if len(word) > 2 else word}
        for cut in range(1, len(word) - 1):
            if word[cut:] in COLOUR_OF and not word.isascii():
                partial |= {COLOUR_OF[word[cut:]], word_key(word[:cut])}
                partial |= {word[0] + word[cut]} if cut > 1 else set()  # 로즈골드 is 로골
    return frozenset(exact - {""}), frozenset(partial - exact - COMMON - {"색", "연", "진"})


def _sort_of(value: str) -> str:
    keys = frozenset().union(*_keys(value))
    if not keys.isdisjoint(COLOUR_OF):
        return COLOUR
    return SIZE if size_rank(value) is not None else OTHER


@lru_cache(maxsize=16384)
def size_rank(value: str) -> float | None:
    exact, partial = _keys(value)
    if letters := [SIZE_RANK[key] for key in exact | partial if key in SIZE_RANK]:
        return min(letters)
    if amount := _AMOUNT.search(_NUMBERING.sub("", fold(value))):
        return float(amount[1].replace(",", "")) * UNITS.get(amount[2], ("", 1))[1]
    return None


def _split(option: str) -> list[tuple[str, str]]:
    """The (label, value) pairs of an option; the label is empty where the shop wrote none."""
    pairs = []
    for chunk in filter(str.strip, _SEPARATOR.split(_SURCHARGE.sub("", option))):
        label, _, value = (part.strip() for part in chunk.replace("=", ":").rpartition(":"))
        two = None if label else _TWO_IN_ONE.fullmatch(value)
        if (
            two
            and {_sort_of(two[1]), _sort_of(two[2])} == {COLOUR, SIZE}
            and not two[1][0].isdigit()
        ):
            pairs += [("", two[1]), ("", two[2])]
        elif value:
            pairs.append((label, value))
    return pairs


@dataclass(frozen=True, slots=True, eq=False)
class Options:
    values: dict[str, dict[str, str]]  # option → dimension → value
    sorts: dict[str, str]  # dimension → COLOUR, SIZE or OTHER
    exact: dict[str, dict[str, set[str]]]  # key → dimension → values
    partial: dict[str, dict[str, set[str]]]
    own_words: list[str]  # the keys that are no general colour or size
    dimensions: dict[str, str]  # sort → the first dimension of it

    def named_by(self, key: str) -> dict[str, set[str]]:
        return self.exact.get(key) or self.partial.get(key) or {}

    def values_in(self, dimension: str) -> set[str]:
        return {values[dimension] for values in self.values.values() if dimension in values}


@lru_cache(maxsize=4096)
def options_of(names: tuple[str, ...]) -> Options:
    split = {name: _split(name) for name in names}
    is_regular = len({len(pairs) for pairs in split.values() if pairs}) <= 1
    values: dict[str, dict[str, str]] = {name: {} for name in names}
    exact: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    partial: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    votes = defaultdict(list)
    for name, pairs in split.items():
        for place, (label, value) in enumerate(pairs):
            dimension = fold(label) or (str(place) if is_regular else _sort_of(value))
            dimension += "+" * (dimension in values[name])
            values[name][dimension] = value
            votes[dimension].append(_sort_of(value))
            for index, keys in zip((exact, partial), _keys(value), strict=True):
                for key in keys:
                    index[key][dimension].add(value)
    sorts = {
        dimension: next((sort for sort, label in _LABELS.items() if label.search(dimension)), None)
        or (COLOUR if cast.count(COLOUR) * 3 > len(cast) else max(sorted(cast), key=cast.count))
        for dimension, cast in votes.items()
    }
    own_words = [
        key
        for key in (*exact, *partial)
        if not key.isdigit() and key not in SIZE_OF and key not in COLOUR_OF
    ]
    dimensions = {sort: dimension for dimension, sort in reversed(sorts.items())}
    return Options(values, sorts, dict(exact), dict(partial), own_words, dimensions)

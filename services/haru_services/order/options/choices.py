"""Resolves a message's option words to the values that one product has."""

import re
from dataclasses import dataclass

from haru_services.order.korean.text import Text
from haru_services.order.options.relative import Relative
from haru_services.order.options.values import SIZE, Options
from haru_services.order.options.words import Use, Value

_SIZED = re.compile("사이즈|싸이즈|size")
_CLOSING = re.compile(r"(?:사이즈|색상?)?(?:이?요|입니다)?\W*$")


@dataclass(slots=True)
class Choice:
    """The values of one dimension that the words allow. With none, the product lacks `words`."""

    values: frozenset[str]
    words: str
    is_named: bool = True  # as opposed to "다른 색"
    is_guess: bool = False  # from no more than "작아요" or "사이즈 교환"


Choices = dict[str, Choice]


class Said:
    """One message's option words, for one product."""

    def __init__(
        self, text: Text, values: list[Value], relative: Relative, options: Options
    ) -> None:
        self.text, self.values, self.relative = text, values, relative
        self._meant: list[tuple[Value, str, Choice]] = []
        for value in values:
            dimension, named = _resolve(value, options)
            if named or self._is_missing(value, options):
                words = text.as_typed(value)
                words = words.upper() if value.sort == SIZE and value.key[:1] != "#" else words
                self._meant.append((value, dimension, Choice(named, words)))

    def __bool__(self) -> bool:
        """Whether any of it bears on the product."""
        return bool(self._meant or self.relative)

    def choices(self, *uses: Use) -> Choices:
        found: Choices = {}
        previous_end = -1
        for value, dimension, choice in self._meant:
            if value.use not in uses:
                continue
            if before := found.get(dimension):
                values, words = choice.values, choice.words
                touches = value.start - previous_end <= 1
                if not values or not before.values:
                    values, words = frozenset(), before.words if values else words
                else:
                    # "쿨 화이트" is one value; "검정이나 흰색" leaves two.
                    shared = before.values & values if touches else None
                    values = shared or before.values | values
                choice = Choice(values, words)
            found[dimension], previous_end = choice, value.end
        return found

    def _is_missing(self, value: Value, options: Options) -> bool:
        """Whether a word that names none of the product's values was meant as one."""
        if not value.is_doubtful or _SIZED.match(self.text.tight, value.end):
            return True
        if value.use is Use.WANTED:
            return True
        if not value.key.startswith("#"):
            return value.sort != SIZE and self.text.tight[value.end - 1] in "색맛향"
        number, unit = _amount(value.key)
        return any(
            unit == its_unit and (bool(unit) or its_number / 2 <= number <= its_number * 2)
            for its_number, its_unit in (
                _amount(key) for key in (*options.exact, *options.partial) if key.startswith("#")
            )
        ) or (number >= 44 and not unit and bool(_CLOSING.match(self.text.tight, value.end)))

    @property
    def is_fragment(self) -> bool:
        return bool(self.values and _CLOSING.match(self.text.tight, self.values[-1].end))


def _amount(key: str) -> tuple[float, str]:
    unit = key.lstrip("#0123456789.")
    return float(key[1 : len(key) - len(unit)]), unit


def _resolve(value: Value, options: Options) -> tuple[str, frozenset[str]]:
    named = options.named_by(value.key)
    if not named and value.key.startswith("#"):
        # "270mm" and "9호" where the shop writes a bare number.
        number, unit = _amount(value.key)
        is_bare = unit in ("mm", "호", "inch") and not any(k.endswith(unit) for k in options.exact)
        named = options.named_by(f"#{number:g}") if is_bare else {}
    if named:
        dimension = min(named, key=lambda name: options.sorts[name] != value.sort)
        return dimension, frozenset(named[dimension])
    return options.dimensions.get(value.sort) or value.sort, frozenset()

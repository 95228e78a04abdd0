"""Reads the option words against one product, and against one ordered item of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from haru_services.order.option_values import SIZE, Options, size_rank
from haru_services.order.option_words import Use, Value
from haru_services.order.relative_options import Relative
from haru_services.order.text import Text
from haru_services.order.vocabulary import UNAVAILABLE
from haru_shared.orders import OptionFit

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


def _has(option: dict[str, str], choices: Choices) -> bool:
    for dimension, choice in choices.items():  # noqa: SIM110 (it runs for every option)
        if option.get(dimension) not in choice.values:
            return False
    return True


def _agrees(option: dict[str, str], choices: Choices) -> bool | None:
    for choice in choices.values():
        if choice.values:
            return _has(option, choices)
    return None


def _lacking(choices: Choices) -> str:
    return " ".join([choice.words for choice in choices.values() if not choice.values])


def _combination(choices: Choices, options: Options) -> str:
    named = (choices[dimension] for dimension in options.sorts if dimension in choices)
    return " / ".join(min(c.values) if len(c.values) == 1 else c.words for c in named if c.words)


def fit_product(
    said: Iterable[Said], options: Options, listed: Sequence[str]
) -> tuple[list[str], str]:
    """The options with every value named, or else what the product lacks. Later words win."""
    choices: Choices = {}
    for one in said:
        choices |= one.choices(Use.OWNED, Use.PASSING) | one.choices(Use.WANTED, Use.PLAIN)
    if not choices or _lacking(choices):
        return [], _lacking(choices)
    fitting = [name for name in listed if _has(options.values[name], choices)]
    return fitting, "" if fitting else _combination(choices, options)


def fit_item(
    said: Said, earlier: Said | None, options: Options, listed: Sequence[str], option: str
) -> OptionFit | None:
    """None when the words say nothing of this item."""
    own = options.values[option]
    owned = said.choices(Use.OWNED)
    rejected = said.choices(Use.REJECTED)
    described = _agrees(
        own,
        said.choices(Use.WANTED) | said.choices(Use.PLAIN, Use.PASSING) | owned,
    )
    if (is_rejected := _agrees(own, rejected)) is not None:
        described = not is_rejected and described is not False
    wish, keeps = _wish(said, options, own)
    if earlier:
        before, kept_before = _wish(earlier, options, own)
        # What the product has no dimension for cannot be put right, so a new choice drops it.
        before = {d: choice for d, choice in before.items() if d in options.sorts or not wish}
        wish, keeps = (wish if keeps and not wish else before | wish), keeps or kept_before
    wanted, unavailable = _grant(wish, options, listed, own) if wish else ([option] * keeps, "")
    if len(wanted) == 1 and any(choice.is_guess for choice in wish.values()):
        wanted = []  # a single option would be taken for the customer's own choice
    as_source = _agrees(own, rejected | owned)
    unavailable = unavailable or ("" if wish else _lacking(owned))
    if described is None and as_source is None and not wanted and not unavailable:
        return None
    return OptionFit(
        described=described, described_as_source=as_source, wanted=wanted, unavailable=unavailable
    )


def _wish(said: Said, options: Options, own: dict[str, str]) -> tuple[Choices, bool]:
    """What is to change, and whether the words ask for the very option that was ordered."""
    plain, marked = said.choices(Use.PLAIN), said.choices(Use.WANTED)
    if not marked and not said.is_fragment and _has(own, plain):
        plain = {}  # "운동화 흰색 교환해 주세요" says which pair, and not what for
    wish = plain | marked
    for dimension, passing in said.choices(Use.PASSING).items() if wish else ():
        if dimension not in wish and passing.values and dimension in own:
            wish[dimension] = Choice(passing.values | {own[dimension]}, "", is_named=False)
    relative = said.relative
    size = options.dimensions.get(SIZE)
    if relative.direction and size and size in own and size not in wish:
        step = _step(options, size, own[size], relative)
        if step and not (relative.is_complaint and (wish or relative.same or not step.values)):
            wish[size] = step
    rejected = said.choices(Use.REJECTED)
    unwanted = {d for d, choice in rejected.items() if own.get(d) in choice.values}
    unwanted |= {d for sort in relative.other if (d := options.dimensions.get(sort))}
    for dimension in unwanted - wish.keys():
        if rest := frozenset(options.values_in(dimension) - {own.get(dimension)}):
            # The only other size may lie the wrong way.
            wish[dimension] = Choice(rest, "", is_named=False, is_guess=dimension == size)
    received = said.choices(Use.RECEIVED)
    came_wrong = bool(received) and not _has(own, received)
    return wish, relative.same or (came_wrong and _has(own, said.choices(Use.OWNED)))


def _step(options: Options, dimension: str, size: str, relative: Relative) -> Choice | None:
    ranks = {value: size_rank(value) for value in options.values_in(dimension)}
    if (own := ranks[size]) is None:
        return None
    away = {v: (rank - own) * relative.direction for v, rank in ranks.items() if rank is not None}
    distances = sorted({distance for distance in away.values() if distance > 0})
    if relative.steps:
        distances = distances[relative.steps - 1 : relative.steps]
    words = UNAVAILABLE["larger" if relative.direction > 0 else "smaller"].format(size=size)
    values = frozenset(value for value, distance in away.items() if distance in distances)
    return Choice(values, words, not relative.is_complaint, is_guess=relative.is_complaint)


def _grant(
    wish: Choices, options: Options, listed: Sequence[str], own: dict[str, str]
) -> tuple[list[str], str]:
    if lacking := _lacking(wish):
        return [], lacking
    whole = {d: Choice(frozenset({value}), value) for d, value in own.items()} | wish
    wanted = [name for name in listed if _has(options.values[name], whole)]
    is_named = any(choice.is_named for choice in wish.values())
    return wanted, _combination(whole, options) if is_named and not wanted else ""

"""The options that the words ask for: of one product, and in place of one ordered item."""

from collections.abc import Iterable, Sequence

from haru_services.order.korean.vocabulary import UNAVAILABLE
from haru_services.order.options.choices import Choice, Choices, Said
from haru_services.order.options.relative import Relative
from haru_services.order.options.values import SIZE, Options, size_rank
from haru_services.order.options.words import Use
from haru_shared.messages.orders import OptionFit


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

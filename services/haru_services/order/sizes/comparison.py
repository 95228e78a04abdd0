"""A chart's figures beside the customer's own. It is arithmetic: no size is recommended."""

import re
from collections.abc import Sequence
from typing import Literal

from haru_services.order.details.charts import Entry
from haru_services.order.details.measures import FLAT, OVERALL, ROUND, WEIGHT
from haru_services.order.sizes.question import Stated
from haru_shared.messages.sizes import Cell, Comparison

_IN_CM = {"cm": 1.0, "㎝": 1.0, "mm": 0.1, "㎜": 0.1, "m": 100.0, "인치": 2.54, "inch": 2.54}
_IN_KG = {"kg": 1.0, "g": 0.001}
# Two figures further apart than this are not of the same thing: if a unit is guessed, and if not.
_ALIKE, _FAR = 1.45, 4
_LONGEST_IN_CM = 200  # a chart that gives no unit is in centimetres, unless its figures are large
_WAISTS_IN_INCHES = range(22, 45)


def cell_of(entry: Entry) -> Cell:
    return Cell(size=entry.size, measure=entry.label, figure=entry.figure)


def compare(stated: Stated, column: Sequence[Entry], sizes: list[str]) -> list[Comparison]:
    """With the sizes named, or else the nearest on either side. Nothing if in doubt."""
    column = [entry for entry in column if entry.label != OVERALL and len(entry.numbers) <= 2]
    if not column or _may_be_inches(stated) or not (scaled := _scaled(stated, column)):
        return []
    number, times = scaled
    gaps = {entry: _gap(entry, number, times) for entry in column}
    chosen = [entry for entry in column if entry.size in sizes]
    chosen = chosen or [entry for entry in column if not gaps[entry]]
    if not chosen:
        below = max((e for e in column if gaps[e] < 0), key=gaps.__getitem__, default=None)
        above = min((e for e in column if gaps[e] > 0), key=gaps.__getitem__, default=None)
        chosen = [entry for entry in (below, above) if entry]
    return [_comparison(entry, stated, number, times, gaps[entry]) for entry in chosen[:2]]


def is_of_something_else(stated: Stated, column: Sequence[Entry]) -> bool:
    """A width of 23 mm is not a jacket's."""
    figures = [entry.numbers[0] * _IN_CM[entry.unit] for entry in column if entry.unit in _IN_CM]
    if not figures or stated.unit not in _IN_CM:
        return False
    length = stated.number * _IN_CM[stated.unit]
    return not min(figures) / _FAR < length < max(figures) * _FAR


def _may_be_inches(stated: Stated) -> bool:
    """ "허리 28" is a trouser size as often as a width."""
    is_bare = stated.measure.part == "허리" and stated.measure.dimension != FLAT
    return is_bare and not stated.unit and stated.number in _WAISTS_IN_INCHES


def _scaled(stated: Stated, column: Sequence[Entry]) -> tuple[float, float] | None:
    """The stated number in the chart's unit, and what the chart's figures are multiplied by."""
    measure, unit = column[0].measure, column[0].unit
    units = _IN_KG if stated.unit in _IN_KG else _IN_CM
    if unit and stated.unit and not (unit in units and stated.unit in units):
        return None
    if unit and stated.unit:
        scales = [units[stated.unit] / units[unit]]
    else:
        scales = [2.54] if stated.unit == "인치" else [1.0, 0.1, 10.0]
    ways = [1.0]
    if measure.way == FLAT and stated.measure.dimension != FLAT:
        ways = [2.0] if measure.dimension == FLAT and stated.measure.dimension == ROUND else [1, 2]
    elif measure.way in (FLAT, ROUND) and stated.measure.dimension == FLAT:
        ways = {ROUND: [0.5], FLAT: [1.0]}.get(measure.dimension, [1.0, 0.5])
    elif measure.way == ROUND and not measure.dimension:
        ways = [1.0, 2.0]
    elif stated.measure.dimension == ROUND and measure.way != ROUND:
        return None
    figures = [number for entry in column for number in entry.numbers]
    low, high = min(figures), max(figures)
    readings = [(stated.number * scale, times) for scale in scales for times in ways]

    def distance(reading: tuple[float, float]) -> float:
        number, times = reading
        return max(low * times / number, number / (high * times), 1) if number and high else 9

    nearest = min(readings, key=distance)
    return nearest if distance(nearest) < (_FAR if len(readings) == 1 else _ALIKE) else None


def _gap(entry: Entry, number: float, times: float) -> float:
    low, high = entry.numbers[0] * times, entry.numbers[-1] * times
    if re.search("이하|미만|까지", entry.figure):
        low, high = 0, high - 0.05 * ("미만" in entry.figure)
    elif "이상" in entry.figure:
        high = max(high, number)
    return round(min(max(number, low), high) - number, 2)


def _comparison(
    entry: Entry, stated: Stated, number: float, times: float, gap: float
) -> Comparison:
    is_range = len(entry.numbers) > 1 or entry.figure[-1] in "하상만지"
    cell_is: Literal["larger", "smaller", "same", "around"]
    cell_is = "larger" if gap > 0 else "smaller" if gap else "around" if is_range else "same"
    unit = entry.unit or (stated.unit if number == stated.number else "")
    if not unit and entry.measure.way != WEIGHT and entry.numbers[-1] < _LONGEST_IN_CM:
        unit = "cm"
    converted = "~".join(f"{each * times:g}" for each in entry.numbers) + unit
    said = f"{stated.number:g}{stated.unit}"
    return Comparison(
        cell=cell_of(entry),
        stated=f"{number:g}{unit}" if number == stated.number else f"{said}({number:.1f}{unit})",
        all_round=converted if times > 1 else "",
        flat=converted if times < 1 else "",
        cell_is=cell_is,
        by=f"{round(abs(gap), 1):g}{unit}",
    )

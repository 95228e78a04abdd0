"""The periods, amounts and counts in a sentence, however people write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Unit = Literal["days", "business days", "months", "won", "times"]

_DIGITS = dict(zip("일이삼사오육칠팔구", range(1, 10), strict=True))
_PLACES = {"십": 10, "백": 100, "천": 1000}
_NATIVE = {"한": 1, "두": 2, "세": 3, "석": 3, "네": 4, "넉": 4, "다섯": 5, "여섯": 6}
_DAY_NAMES = {"이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "열흘": 10, "보름": 15}
_UNITS: dict[str, tuple[Unit, float]] = {
    "영업일": ("business days", 1),
    "근무일": ("business days", 1),
    "시간": ("days", 1 / 24),
    "주일": ("days", 7),
    "개월": ("months", 1),
    "일": ("days", 1),
    "주": ("days", 7),
    "월": ("months", 1),
    "달": ("months", 1),
    "년": ("months", 12),
    "원": ("won", 1),
    "krw": ("won", 1),
    "회": ("times", 1),
    "번": ("times", 1),
    "건": ("times", 1),
}
_ARABIC = r"\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,3})?"
_NUMBER = (
    rf"(?<![\d.])(?:{_ARABIC} ?[만천백] ?){{0,3}}(?:{_ARABIC}|(?<=[만천백])|(?<=[만천백] ))"
    rf"|(?<![가-힣])(?:{'|'.join(_NATIVE)}|[일이삼사오육칠팔구십백천만]{{1,8}}?)"
)
_FIGURE = re.compile(
    rf"(?:(?P<low>\d{{1,3}}) ?[~∼～-] ?)?(?P<number>{_NUMBER})(?:\([가-힣]+\))? ?"
    rf"(?P<unit>{'|'.join(_UNITS)})"
    rf"|(?P<name>{'|'.join(_DAY_NAMES)})|(?:[₩￦]|krw) ?(?P<won>{_ARABIC})",
    re.I,
)
_SPAN_FOLLOWS = re.compile(r" ?(?:이내|내|안|간|동안|[이을] (?:지|경과))")
_IN_BUSINESS_DAYS = re.compile(r"(?:영업일|평일) ?(?:기준)?(?:으?로)? ?(?:최대|약)? ?$")
_FREE = re.compile(r"무료|무상|면제|(?:비용?|료)[은는이가]? ?(?:없|(?:받|부과하|청구하)지 않)")
_SHOP_PAYS = re.compile(
    r"(?<!고객)(?<!고객님)(?<!자)(?<!회원)(?:이|가|에서) (?:전액 |모두 )?부담|판매자가? ?부담"
)


@dataclass(frozen=True)
class Figure:
    value: float
    unit: Unit
    start: int
    end: int


def find_figures(text: str) -> Iterator[Figure]:
    for found in _FIGURE.finditer(text):
        if found["name"]:
            yield Figure(_DAY_NAMES[found["name"]], "days", *found.span())
        elif found["won"]:
            yield Figure(_value(found["won"]), "won", *found.span())
        elif found["number"] and not _is_date_or_word(text, found):
            unit, size = _UNITS[found["unit"].lower()]
            if unit == "days" and _counts_business_days(text, found):
                unit = "business days"
            for number in filter(None, (found["low"], found["number"])):
                yield Figure(_value(number) * size, unit, *found.span())


def says_free(text: str) -> bool:
    return bool(_FREE.search(text) or _SHOP_PAYS.search(text))


def _is_date_or_word(text: str, found: re.Match[str]) -> bool:
    """3월 is March unless 이내 follows, and 사원 is no sum of money."""
    number, unit = found["number"], found["unit"]
    is_span = bool(_SPAN_FOLLOWS.match(text, found.end()))
    if unit == "월":
        return not is_span
    if unit == "일" and re.search(r"(?:\d|매)월 ?$", text[: found.start()][-4:]):
        return True
    if number in _DIGITS or number == "만":
        return not (is_span or unit in ("주일", "개월", "영업일") or (number, unit) == ("만", "원"))
    return unit == "년" and _value(number) > 100


def _counts_business_days(text: str, found: re.Match[str]) -> bool:
    before, after = text[: found.start()][-16:], text[found.end() :][:16]
    return bool(
        _IN_BUSINESS_DAYS.search(before) or re.match(r"(?: ?이내)? ?\((?:영업일|주말)", after)
    )


def _value(number: str) -> float:
    if number in _NATIVE:
        return _NATIVE[number]
    total = section = digit = 0.0
    for part in re.findall(r"[\d.]+|\S", number.replace(",", "")):
        if part == "만":
            total += (section + digit or 1) * 10_000
            section = digit = 0
        elif part in _PLACES:
            section += (digit or 1) * _PLACES[part]
            digit = 0
        else:
            digit = _DIGITS.get(part) or float(part)
    return total + section + digit

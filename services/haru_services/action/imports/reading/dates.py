"""Reading a date as people and spreadsheets write it, and never guessing at one."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone, tzinfo

from haru_prompts.screens.imports import on_cells
from haru_prompts.screens.imports.remark import (
    as_worded,
)
from haru_services.action.imports.errors import BadValue
from haru_services.action.imports.reading.values import optional_text

ORDERS = frozenset({"ymd", "dmy", "mdy"})

_EXCEL_EPOCH = date(1899, 12, 30)
_YEARS = range(1990, 2101)
_NO_DATE = ("0000-00-00", "미정", "없음")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = re.compile(
    r"\([월화수목금토일]\)|[월화수목금토일]요일|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?"
)
_TIME = re.compile(
    r"[\st,]*(?:오[전후]\s*)?(?<!\d)(?P<hour>\d{1,2})(?::(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?"
    r"|시(?:\s*\d+분)?(?:\s*\d+초)?)\s*(?P<half>[ap]m)?\s*(?:kst|(?P<zone>z|utc|gmt)?"
    r"(?:(?P<sign>[+-])(?P<hours>[01]\d):?(?P<minutes>[0-5]\d)?)?)$"
)
_ISO = re.compile(r"20\d\d-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?")  # most dates, so read first
_SERIAL = re.compile(r"\d{5}(\.\d+)?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:\s?\d{6})?")
_KOREAN = re.compile(r"(\d{4}|\d\d)\s*년\s*(\d\d?)\s*월\s*(\d\d?)\s*일?")
_NUMERIC = re.compile(r"(\d{1,4})\s*[-./ ]\s*(\d\d?)\s*[-./ ]\s*(\d{1,4})\.?")
_DAY_FIRST = re.compile(r"(?P<d>\d\d?)(?:st|nd|rd|th)?[ -](?P<m>[a-z]+)[ ,.-]+(?P<y>\d{4}|\d\d)")
_MONTH_FIRST = re.compile(r"(?P<m>[a-z]+)[ .-]+(?P<d>\d\d?)(?:st|nd|rd|th)?[ ,-]+(?P<y>\d{4})")


def read_date(cell: object, zone: tzinfo, orders: Callable[[], frozenset[str]]) -> date | None:
    """`orders` says how this file may arrange day, month and year; it is asked only in doubt."""
    if isinstance(cell, date):
        if cell.year not in _YEARS:
            raise BadValue(on_cells.FAR_DATE)
        return cell.date() if isinstance(cell, datetime) else cell
    if isinstance(cell, str) and _ISO.fullmatch(cell):
        with suppress(ValueError):
            return date.fromisoformat(cell[:10])
    day, clock = _split(cell)
    if not day or day in _NO_DATE:
        return None
    if _NUMERIC.fullmatch(day) and not day[:4].isdigit():
        days = {found for order, found in _arrangements(day).items() if order in orders()}
        if not days and _arrangements(day):
            raise BadValue(on_cells.OTHER_DATE_ORDER)
    else:
        days = _plain(day)
    if not days:
        raise BadValue(on_cells.NO_DATE)
    if len(days) > 1:
        readings = list(map(str, sorted(days)))
        either = as_worded(" or ".join(readings), ", ".join(readings))
        raise BadValue(on_cells.AMBIGUOUS_DATE(days=either))
    return _in_zone(days.pop(), clock, zone)


def orders_that_fit(cells: Iterable[object]) -> frozenset[str]:
    """One 25/03/2026 settles every 04/03/2026 of its file."""
    orders = ORDERS
    for cell in cells:
        with suppress(ValueError):
            day, _ = _split(cell)
            if not day[:4].isdigit() and (possible := _arrangements(day)):
                orders &= frozenset(possible)
    return orders


def _split(cell: object) -> tuple[str, re.Match[str] | None]:
    written = unicodedata.normalize("NFKC", optional_text(cell)).lower()
    written = _WEEKDAY.sub("", written).strip()
    clock = _TIME.search(written)
    return (written[: clock.start()] if clock else written).strip(), clock


def _plain(day: str) -> set[date]:
    if found := _NUMERIC.fullmatch(day) or _COMPACT.fullmatch(day) or _KOREAN.fullmatch(day):
        return _valid(*found.groups())
    if _SERIAL.fullmatch(day):
        counted = _EXCEL_EPOCH + timedelta(days=int(day[:5]))
        return {counted} if counted.year in _YEARS else set()
    found = _DAY_FIRST.fullmatch(day) or _MONTH_FIRST.fullmatch(day)
    if found and found["m"][:3] in _MONTHS:
        return _valid(found["y"], str(_MONTHS.index(found["m"][:3]) + 1), found["d"])
    return set()


def _arrangements(day: str) -> dict[str, date]:
    if not (found := _NUMERIC.fullmatch(day)):
        return {}
    a, b, c = found.groups()
    tried = {"ymd": _valid(a, b, c), "dmy": _valid(c, b, a), "mdy": _valid(c, a, b)}
    return {order: days.pop() for order, days in tried.items() if days}


def _valid(year: str, month: str, day: str) -> set[date]:
    try:
        found = date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return set()
    return {found} if found.year in _YEARS else set()


def _in_zone(day: date, clock: re.Match[str] | None, zone: tzinfo) -> date:
    """A time that names its zone may fall on another day in the shop's."""
    if not clock or not (clock["zone"] or clock["sign"]):
        return day
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    theirs = timezone(-offset if clock["sign"] == "-" else offset)
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "pm" else 0)
    since_midnight = timedelta(hours=hour, minutes=int(clock["minute"] or 0))
    midnight = datetime(day.year, day.month, day.day, tzinfo=theirs)
    return (midnight + since_midnight).astimezone(zone).date()

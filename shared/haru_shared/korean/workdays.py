"""Counting periods as Korean law does (민법 제157조, 제160조, 제161조)."""

import calendar
from datetime import date, timedelta
from functools import cache

import holidays

_DAY = timedelta(days=1)


@cache
def _holidays(year: int) -> frozenset[date]:
    return frozenset(holidays.country_holidays("KR", years=year))


def is_holiday(day: date) -> bool:
    return day in _holidays(day.year)


def is_workday(day: date) -> bool:
    return day.weekday() < 5 and not is_holiday(day)


def workday_from(day: date) -> date:
    while not is_workday(day):
        day += _DAY
    return day


def period_end(start: date, *, days: int = 0, months: int = 0) -> date:
    """The last day of a period. `start` is not counted, and a day off is never the last."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    last_of_month = calendar.monthrange(year, month + 1)[1]
    # Months run from the next day, so a period begun on a month's last day ends on one.
    ends_month = (start + _DAY).day == 1
    day = last_of_month if ends_month else min(start.day, last_of_month)
    return workday_from(date(year, month + 1, day) + timedelta(days=days))


def add_workdays(start: date, count: int) -> date:
    for _ in range(count):
        start = workday_from(start + _DAY)
    return start

"""When staff are next at their desks."""

from datetime import datetime, timedelta

from haru_shared.korean.workdays import is_holiday
from haru_shared.messages.shop import Hours

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LOOK_AHEAD_DAYS = 31


def next_opening(hours: Hours | None, now: datetime) -> datetime | None:
    """None while they are there, and when the shop has not said."""
    if hours is None:
        return None
    # From yesterday, whose hours may run past midnight.
    for ahead in range(-1, _LOOK_AHEAD_DAYS):
        day = now.date() + timedelta(days=ahead)
        if _DAYS[day.weekday()] not in hours.days or is_holiday(day):
            continue
        opens = datetime.combine(day, hours.opens, now.tzinfo)
        closes = datetime.combine(day, hours.closes, now.tzinfo)
        if now < (closes if closes > opens else closes + timedelta(days=1)):
            return opens if now < opens else None
    return None

"""The legal floor. A shop's periods may be kinder, never harsher (전자상거래법 제35조)."""

from datetime import date
from typing import Literal

from haru_shared.korean.workdays import add_workdays, period_end
from haru_shared.messages.refusals import DefectWindowClosed, WindowClosed
from haru_shared.messages.shop import Rules

CHANGE_OF_MIND_DAYS = 7  # 제17조①
DEFECT_MONTHS = 3  # 제17조③
REFUND_BUSINESS_DAYS = 3  # 제18조②


def change_of_mind_window(delivered_on: date, rules: Rules, today: date) -> date | WindowClosed:
    """The last day for filing, while it has not passed."""
    days = max(rules.change_of_mind.days, CHANGE_OF_MIND_DAYS)
    last_day = period_end(delivered_on, days=days)
    if today <= last_day:
        return last_day
    return WindowClosed(
        days_elapsed=(today - delivered_on).days,
        days=days,
        last_day=last_day,
        cite=rules.change_of_mind.cite,
    )


def defect_window(delivered_on: date, rules: Rules, today: date) -> date | DefectWindowClosed:
    months = max(rules.defect.months, DEFECT_MONTHS)
    last_day = period_end(delivered_on, months=months)
    if today <= last_day:
        return last_day
    return DefectWindowClosed(months=months, last_day=last_day, cite=rules.defect.cite)


def refund_due(since: date, rules: Rules) -> date:
    """`since` is the day that a return's goods came back, or that a cancellation was filed."""
    return add_workdays(since, min(rules.refund.business_days, REFUND_BUSINESS_DAYS))


def near_until(today: date) -> date:
    """A refund due on or before this day is near its deadline."""
    return add_workdays(today, 1)


def deadline_alert(due: date | None, today: date) -> Literal["near", "overdue"] | None:
    if due is None or due > near_until(today):
        return None
    return "overdue" if due < today else "near"

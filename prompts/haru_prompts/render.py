"""Filling a template: `{fee:won}`, `{day:date}`, `{names:list}`, and particles as `{item:을}`."""

from collections.abc import Mapping
from datetime import date
from string import Formatter
from typing import Any

from haru_prompts.particles import PARTICLES, attach

Value = int | str | list[str]


def day_of(day: date, today: date | None = None) -> str:
    year = f"{day.year}년 " if today and today.year != day.year else ""
    return f"{year}{day.month}월 {day.day}일"


class _Korean(Formatter):
    def __init__(self, today: date | None) -> None:
        self.today = today

    def format_field(self, value: Any, format_spec: str) -> str:
        for step in format_spec.split("|"):
            if step == "won":
                value = f"{value:,}원"
            elif step == "date":
                value = day_of(date.fromisoformat(value), self.today)
            elif step == "list":
                value = ", ".join(value)
            elif step in PARTICLES:
                value = attach(str(value), step)
            else:
                value = format(value, step)
        return str(value)


def fill(template: str, values: Mapping[str, Value], today: date | None = None) -> str:
    return _Korean(today).vformat(template, (), values)

"""Filling a template: `{fee:won}`, `{day:date}`, `{names:list}`, and particles as `{item:을}`."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from string import Formatter
from typing import Any

from haru_prompts.replies.particles import PARTICLES, attach

Value = int | str | list[str]


def day_of(day: date, today: date | None = None) -> str:
    year = f"{day.year}년 " if today and today.year != day.year else ""
    return f"{year}{day.month}월 {day.day}일"


def fill(template: str, values: Mapping[str, Value], today: date | None = None) -> str:
    pieces = []
    for text, name, steps in _parsed(template):
        pieces.append(text)
        if name is not None:
            pieces.append(_shown(values[name], steps, today))
    return "".join(pieces)


@cache
def _parsed(template: str) -> list[tuple[str, str | None, list[str]]]:
    fields = Formatter().parse(template)
    return [(text, name, spec.split("|") if spec else []) for text, name, spec, _ in fields]


def _shown(value: Any, steps: list[str], today: date | None) -> str:
    for step in steps:
        if step == "won":
            value = f"{value:,}원"
        elif step == "date":
            value = day_of(date.fromisoformat(value), today)
        elif step == "list":
            value = ", ".join(value)
        elif step in PARTICLES:
            value = attach(str(value), step)
        else:
            value = format(value, step)
    return str(value)

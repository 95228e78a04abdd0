"""Printing rows, as a table for people or as JSON."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import click


def show(rows: Sequence[Mapping[Any, Any]], as_json: bool, when_empty: str) -> None:
    if as_json:
        click.echo(
            json.dumps(list(map(dict, rows)), default=datetime.isoformat, ensure_ascii=False)
        )
    elif not rows:
        click.echo(when_empty)
    else:
        click.echo(as_table(list(rows[0]), rows))


def as_table(columns: Sequence[str], rows: Sequence[Mapping[Any, Any]]) -> str:
    lines = [list(columns), *([_cell(row[name]) for name in columns] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    if isinstance(value, list):
        return ",".join(value)
    return "-" if value is None else str(value)

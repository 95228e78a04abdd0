"""The tables of a shop folder."""

from collections.abc import Iterable
from pathlib import Path

from haru_prompts.screens.imports.remark import (
    outside_the_console,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.kinds import COLUMNS
from haru_services.action.imports.reading.source import Source
from haru_shared.spreadsheet import to_csv

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls")


def tables_in(folder: Path, kinds: Iterable[str] = COLUMNS) -> dict[str, Source]:
    """By kind, in the order of loading. Each is optional."""
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES)
    tables = {}
    for kind in kinds:
        paths = [path for path in files if path.stem.lower() == kind]
        if len(paths) > 1:
            paths = [path for path in paths if not _is_blank(path, kind)]
        if len(paths) > 1:
            twice = f"{paths[0].name}: {paths[1].name} holds {kind} too; keep one"
            raise ImportRefused(outside_the_console(twice))
        if paths:
            tables[kind] = Source.at(paths[0])
    return tables


def blank_table(kind: str) -> bytes:
    """What `haru init` writes. It gives way to a file of the same kind that is put beside it."""
    return to_csv(COLUMNS[kind], [])


def _is_blank(path: Path, kind: str) -> bool:
    return path.stat().st_size < 1000 and path.read_bytes() == blank_table(kind)

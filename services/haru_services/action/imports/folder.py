"""The tables of a shop folder."""

from pathlib import Path

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.kinds import COLUMNS
from haru_services.action.imports.reading.source import Source

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls")


def tables_in(folder: Path) -> dict[str, Source]:
    """By kind, in the order of loading. Each is optional."""
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES)
    tables = {}
    for kind in COLUMNS:
        paths = [path for path in files if path.stem.lower() == kind]
        if len(paths) > 1:
            raise ImportRefused(f"{paths[0].name}: {paths[1].name} holds {kind} too; keep one")
        if paths:
            tables[kind] = Source.at(paths[0])
    return tables

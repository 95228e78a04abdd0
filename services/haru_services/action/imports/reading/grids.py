"""A file as rows of cells. Which separator or sheet is the right one shows only by its header."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TextIO

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.text import encoding_of

Rows = Iterator[tuple[int, Sequence[object]]]  # numbered as a spreadsheet shows them

_SEPARATORS = ",\t;|"
_LONGEST_LINE = 1 << 20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    b"\x1f\x8b": on_files.GZIP,
    b"%PDF": on_files.PDF,
    b"7z\xbc\xaf": on_files.SEVEN_ZIP,
}
_MARKUP = (b"<html", b"<!doctype", b"<?xml", b"<table", b"<meta")


@dataclass(frozen=True)
class Grid:
    rows: Callable[[], Rows]
    sheet: str | None = None


@contextmanager
def grids_of(source: Source) -> Iterator[list[Grid]]:
    """The content decides the format, because shops' systems misname their files."""
    with source.open() as file:
        head = file.read(64)
        file.seek(0)
        if head.startswith(_WORKBOOKS):
            from haru_services.action.imports.reading.workbook import sheets_of

            with sheets_of(source, file) as sheets:
                yield [Grid(rows, title) for title, rows in sheets.items()]
            return
        _refuse_other_formats(source, head)
        encoding = encoding_of(source.name, file)
    yield [Grid(partial(_text_rows, source, encoding, separator)) for separator in _SEPARATORS]


def _refuse_other_formats(source: Source, head: bytes) -> None:
    if not head:
        raise source.refused(on_files.EMPTY)
    for start, what in _OTHER_FORMATS.items():
        if head.startswith(start):
            raise source.refused(on_files.OTHER_FORMAT(what=what))
    if head.lstrip(b"\xef\xbb\xbf \r\n\t").lower().startswith(_MARKUP):
        raise source.refused(on_files.MARKUP)


def _text_rows(source: Source, encoding: str, separator: str) -> Rows:
    number = 0
    with io.TextIOWrapper(source.open(), encoding, newline="") as file:
        # Strict, or one unclosed quote would swallow the rows after it.
        reader = csv.reader(_lines(file), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for number, cells in enumerate(reader, 1):
                yield number, cells
        except csv.Error as error:
            raise source.refused(on_files.STRAY_QUOTE(error=str(error)), number + 1) from None


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise csv.Error("a line of over a million characters")
        yield line.lstrip("\ufeff")  # files joined end to end keep their marks

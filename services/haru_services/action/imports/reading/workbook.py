"""Reading xlsx workbooks, encrypted ones too, a row at a time."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, BinaryIO

import openpyxl

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.grids import Rows
from haru_services.action.imports.reading.source import Source

MAX_WORKBOOK_BYTES = 200 << 20
MAX_UNPACKED_BYTES = 1 << 30
MAX_HELD_BYTES = 200 << 20  # all but the sheets, such as shared text, is held in memory
MAX_PACKING_RATIO = 100  # real sheets come to about 10


# About styles and extensions, none of which Haru reads.
warnings.filterwarnings("ignore", module="openpyxl")


@contextmanager
def sheets_of(source: Source, file: BinaryIO) -> Iterator[dict[str, Callable[[], Rows]]]:
    if source.size > MAX_WORKBOOK_BYTES:
        raise source.refused(on_files.LARGE_WORKBOOK)
    with _blaming(source):
        encrypted = file.read(2) != b"PK"
        file.seek(0)
        package = _decrypted(source, file) if encrypted else file
        _measure(source, package)
        book = openpyxl.load_workbook(package, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        yield {sheet.title: partial(_rows, source, sheet) for sheet in shown}


def _decrypted(source: Source, file: BinaryIO) -> BinaryIO:
    import msoffcrypto  # type: ignore[import-untyped]

    office = msoffcrypto.OfficeFile(file)
    if office.format != "ooxml":
        raise source.refused(on_files.OLD_WORKBOOK)
    if not source.password:
        raise source.refused(on_files.ENCRYPTED)
    package = io.BytesIO()
    try:
        office.load_key(password=source.password, verify_password=True)
        office.decrypt(package)
    except msoffcrypto.exceptions.InvalidKeyError:
        raise source.refused(on_files.WRONG_PASSWORD) from None
    return package


def _measure(source: Source, package: BinaryIO) -> None:
    """Declared sizes can be trusted: zipfile never unpacks a part past its own."""
    with zipfile.ZipFile(package) as archive:
        parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise source.refused(on_files.NO_WORKBOOK)
    unpacked = sum(part.file_size for part in parts)
    held = sum(part.file_size for part in parts if "worksheets/" not in part.filename)
    most = min(MAX_UNPACKED_BYTES, max(20 << 20, source.size * MAX_PACKING_RATIO))
    if unpacked > most or held > MAX_HELD_BYTES:
        raise source.refused(on_files.UNPACKS_TOO_FAR(size=unpacked >> 20))


def _rows(source: Source, sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some writers declare a sheet to be one cell
    with _blaming(source):
        yield from enumerate(sheet.iter_rows(values_only=True), 1)


@contextmanager
def _blaming(source: Source) -> Iterator[None]:
    """The libraries raise whatever their parsers happen to hit."""
    try:
        yield
    except ImportRefused:
        raise
    except Exception as error:
        raise source.refused(on_files.DAMAGED_WORKBOOK(error=type(error).__name__)) from None

"""CSV for people: it opens in Korean Excel, and no cell of it can run as a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")
# Excel rounds numbers past 15 digits, shows those past 11 as 1.2E+11, and drops leading zeros.
_DIGITS_THAT_EXCEL_SPOILS = re.compile(r"0[0-9]+|[0-9]{12,}")
_MARKED_DIGITS = re.compile(r"'+[0-9]")
# Where the list separator is not a comma, Excel starts a new cell at these.
_BREAK = r"""([;\t\r\n](?:[^\S\t\r\n]|")*)"""
# Text that only looks marked gets a mark too, so that taking one off always gives the text back.
_FORMULA_AHEAD = r"(?='*[=+\-@])"
_FORMULA_AFTER_A_BREAK = re.compile(_BREAK + _FORMULA_AHEAD)
_MARK_AFTER_A_BREAK = re.compile(f"{_BREAK}'{_FORMULA_AHEAD}")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with a mark, without which Korean Excel reads it as CP949. None is an empty cell."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(as_cell, header))
    writer.writerows(map(as_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_cell(value: object) -> object:
    """Numbers stay numbers. Text that a spreadsheet would evaluate gets a leading apostrophe."""
    if not isinstance(value, str):
        return value
    if _DIGITS_THAT_EXCEL_SPOILS.fullmatch(value):
        return f"'{value}"
    return _FORMULA_AFTER_A_BREAK.sub(r"\1'", not_a_formula(value))


def from_cell(cell: str) -> str:
    """The text that `as_cell` was given."""
    if "'" not in cell:
        return cell
    text = _MARK_AFTER_A_BREAK.sub(r"\1", cell)
    return text[1:] if text.startswith("'") and _needs_mark(text) else text


def not_a_formula(text: str) -> str:
    return f"'{text}" if _needs_mark(text) else text


def _needs_mark(text: str) -> bool:
    opening = unicodedata.normalize("NFKC", text.lstrip("'").lstrip()[:1])
    return opening.startswith(_FORMULA_STARTS) or bool(_MARKED_DIGITS.match(text))

"""CSV for people: it opens in Korean Excel, and no cell of it can run as a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")
# Excel rounds numbers past 15 digits, shows those past 11 as 1.2E+11, and drops leading zeros.
_DIGITS_THAT_EXCEL_SPOILS = re.compile(r"0[0-9]+|[0-9]{12,}")
# Where the list separator is not a comma, Excel starts a new cell at these.
_FORMULA_AFTER_A_BREAK = re.compile(r"""([;\t\r\n][\s"]*)(?=[=+\-@])""")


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


def not_a_formula(text: str) -> str:
    opening = unicodedata.normalize("NFKC", text.lstrip()[:1])
    return f"'{text}" if opening.startswith(_FORMULA_STARTS) else text

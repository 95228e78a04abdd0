"""Reading one cell. A BadValue says what is wrong with it, to follow the cell's value."""

import re
import unicodedata
from datetime import date, time, timedelta
from decimal import Decimal
from functools import lru_cache

from haru_prompts.screens.imports import on_cells
from haru_services.action.imports.errors import BadValue
from haru_shared.spreadsheet import from_cell

_NOTHING = frozenset(
    ("-", "–", "—", "N/A", "n/a", "#N/A", "NA", "NULL", "null", "None", "NaN", "nan", "NaT", "\\N")
)
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_KEPT_AS_TEXT = re.compile(r'="(.*)"', re.DOTALL)
_SHEET_ERROR = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|#+)")
_READ_AS_LATIN = re.compile(r"[ê-í][\x80-\xbf\u0152-\u2122]{2}")
_PLAIN_ID = re.compile(r"[A-Za-z#-]{0,20}[0-9][0-9-]{0,40}")
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+?\d\d|\d[eE]\+\d\d")
_UNITS = re.compile(r"^(?:krw|[₩\\])\s*|\s*(?:krw|won|[원₩개점p]|포인트|ea|pcs)$")
_NUMBER = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<group>[,. '’_])\d{3}(?:(?P=group)\d{3})*|\d+)"
    r"(?:(?P<point>[.,])(?P<fraction>\d*))?"
)
_SCIENTIFIC = re.compile(r"\d(?:\.(\d+))?e\+?(\d\d?)")
_IN_TEN_THOUSANDS = re.compile(r"(\d+)\s*만\s*(?:(\d)\s*천|(\d,?\d{3}))?")

LONGEST_ID = 200
LARGEST_NUMBER = 10**12


def prose(cell: object) -> str:
    """Text with its line breaks."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    if isinstance(cell, date | time | timedelta):
        raise BadValue(on_cells.MADE_A_DATE)
    written = "" if cell is None else str(cell)
    is_marked = written.lstrip().startswith("'")
    written = from_cell(written.lstrip())
    if not written.isprintable():
        lines = _INVISIBLE.sub("", written).splitlines()
        written = "\n".join(" ".join(line.split()) for line in lines)
    written = written.strip()
    if not written.isascii():
        written = unicodedata.normalize("NFC", written)
        if "\ufffd" in written or _READ_AS_LATIN.search(written):
            raise BadValue(on_cells.GARBLED)
    if written[:1] in "=#" and not is_marked:
        if _SHEET_ERROR.fullmatch(written):
            raise BadValue(on_cells.SHEET_ERROR)
        if kept := _KEPT_AS_TEXT.fullmatch(written):
            return kept[1]
    return written


def text(cell: object) -> str:
    return " ".join(prose(cell).split())


def optional_text(cell: object) -> str:
    written = text(cell)
    return "" if written in _NOTHING else written


def identifier(cell: object) -> str:
    """Kept exactly as written, or refused."""
    if isinstance(cell, str) and _PLAIN_ID.fullmatch(cell):
        return cell
    written = optional_text(cell)
    if (isinstance(cell, float) and abs(cell) >= 1e15) or _ROUNDED.fullmatch(written):
        raise BadValue(on_cells.LOST_DIGITS)
    if len(written) > LONGEST_ID:
        raise BadValue(on_cells.TOO_LONG(most=LONGEST_ID))
    whole = written.removesuffix(".0")  # as data frames write a column with gaps
    return whole if whole.isdigit() else written


@lru_cache(maxsize=4096, typed=True)
def integer(cell: object) -> int | None:
    if isinstance(cell, float):
        cell = f"{cell:.2f}"  # a formula's result may be off in its last digit
    written = unicodedata.normalize("NFKC", optional_text(cell)).lower().replace("−", "-")
    if not written:
        return None
    sign = -1 if written.startswith("-") else 1
    number = _unsigned(_UNITS.sub("", written[1:] if written[0] in "+-" else written))
    if number > LARGEST_NUMBER:
        raise BadValue(on_cells.TOO_LARGE)
    return sign * number


def _unsigned(written: str) -> int:
    if len(written) > 30:
        raise BadValue(on_cells.NO_NUMBER)
    if spoken := _IN_TEN_THOUSANDS.fullmatch(written):
        rest = int(spoken[2] or 0) * 1000 + int((spoken[3] or "0").replace(",", ""))
        return int(spoken[1]) * 10_000 + rest
    if scientific := _SCIENTIFIC.fullmatch(written):
        if len(scientific[1] or "") < int(scientific[2]):
            raise BadValue(on_cells.ROUNDED)
        written = f"{Decimal(written):.4f}"
    found = _NUMBER.fullmatch(written)
    if not found or (found["point"] and found["point"] == found["group"]):
        raise BadValue(on_cells.NOT_WHOLE)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", written):
        raise BadValue(on_cells.AMBIGUOUS_DOT)
    if (found["fraction"] or "").strip("0") or (found["point"], found["fraction"]) == (",", "000"):
        raise BadValue(on_cells.NOT_WHOLE)
    return int(re.sub(r"\D", "", found["whole"]))


def won(cell: object) -> int | None:
    number = 0 if cell == "무료" else integer(cell)
    if number is not None and number < 0:
        raise BadValue(on_cells.NEGATIVE)
    return number


def quantity(cell: object) -> int | None:
    number = integer(cell)
    if number is not None and not 1 <= number <= 1_000_000:
        raise BadValue(on_cells.BAD_QUANTITY)
    return number


def stock(cell: object) -> int | None:
    """An oversold option has none left."""
    number = 0 if text(cell) in ("품절", "일시품절") else integer(cell)
    return None if number is None else min(max(number, 0), 1_000_000_000)


def folded(words: object) -> str:
    """For comparing headers and status words, whatever their case and spacing."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", str(words))).casefold()
    return re.sub(r"\((krw|원|필수|선택)\)|[\s_*\-.:]", "", plain)

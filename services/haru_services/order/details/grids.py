"""A table's rows as lines that can each be read alone."""

import re
from itertools import groupby

_RULE = re.compile(r"[-:|=+ ]+")
_FIGURE = re.compile(
    r"(?:약 ?)?\d[\d.,]*(?: ?[~-] ?\d[\d.]*)? ?(?:[a-z]{1,4}|인치)?|-", re.IGNORECASE
)
_UNIT = re.compile(r"(?<![a-z])(?:cm|mm|inch|인치)(?![a-z])", re.IGNORECASE)
_CORNER = re.compile(r"size|사이즈|치수|구분|호수|옵션|단위|cm|mm|규격|항목|부위", re.IGNORECASE)


def without_grids(lines: list[str]) -> list[str]:
    """ "M | 50 | 116" under "사이즈 | 어깨 | 총장" becomes "M : 어깨 50 / 총장 116"."""
    plain: list[str] = []
    lines = [line for line in lines if not ("|" in line and _RULE.fullmatch(line))]
    at = 0
    while at < len(lines):
        if rows := _ruled(lines, at) or _typed(lines, at):
            plain += _read(rows)
        else:
            plain.append(lines[at])
        at += len(rows) or 1
    return plain


def _ruled(lines: list[str], start: int) -> list[list[str]]:
    rows = []
    for line in lines[start:]:
        if not line.startswith("|"):
            break
        rows.append([cell.strip() for cell in line[1:].removesuffix("|").split("|")])
    return rows


def _typed(lines: list[str], start: int) -> list[list[str]]:
    """A line of headers over lines that each hold a name and as many figures."""
    header = _cells(re.sub(r"\((?=[^()]*/)([^()]*)\)", r" \1", lines[start]))
    rows: list[list[str]] = []
    for line in lines[start + 1 :]:
        cells = _cells(line)
        figures = len(cells) > 1 and all(map(_FIGURE.fullmatch, cells[1:]))
        if (
            not figures
            or _CORNER.fullmatch(cells[0])
            or len(cells) != len(rows[0] if rows else cells)
        ):
            break
        rows.append(cells)
    if (
        not rows
        or not header
        or re.search("[다요.]$", header[-1])
        or len(rows[0]) - len(header) not in (0, 1)
    ):
        return []
    has_corner = len(rows[0]) == len(header)
    if has_corner and not _CORNER.search(header[0]) and any(map(_FIGURE.fullmatch, header[1:])):
        return []
    if len(rows[0]) == 2 and not (has_corner and _CORNER.search(header[0]) and len(rows) > 1):
        return []
    return [header if has_corner else ["", *header], *rows]


def _cells(line: str) -> list[str]:
    line = re.sub(r" (?=\()|(?<=\d) (?=[cm]m\b)", "", line)
    return [cell for cell in re.split(r"\s*[|/:]\s*|,? +(?:- +(?=\S))?", line) if cell]


def _read(rows: list[list[str]]) -> list[str]:
    titles = []
    while rows and len(set(rows[0])) == 1:  # one cell across the whole table
        titles.append(rows.pop(0)[0])
    if not rows:
        return titles
    if (len(rows[0]) < 3 and not _is_header(rows[0])) or _holds_pairs(rows) or len(rows) == 1:
        return [*titles, *(line for row in rows for line in _pairs(row))]
    header, lines = rows[0], []
    unit = found[0] if (found := _UNIT.search(header[0])) else ""
    for row in rows[1:]:
        if len(set(row)) == 1:
            lines.append(row[0])
            continue
        cells = [
            f"{name} {cell}{unit * cell[-1].isdigit()}".strip()
            for name, cell in zip(header, row, strict=False)
            if cell.strip("-")
        ]
        if not row[0] or (
            _FIGURE.fullmatch(row[0]) and header[0] and not _CORNER.search(header[0])
        ):
            lines.append(" / ".join(cells))  # no column of names: one size
        else:
            lines.append(f"{row[0]} : {' / '.join(cells[1:])}")
    return [*titles, *lines]


def _is_header(row: list[str]) -> bool:
    """Of two columns: "사이즈 | 발길이", but not "사이즈 | FREE" or "사이즈 | 30 x 40"."""
    return (not row[0] or bool(_CORNER.search(row[0]))) and bool(
        re.fullmatch(r"(?!내용|상세|설명|정보|프리)[가-힣 ]+(?:\(\w+\))?", row[-1])
    )


def _holds_pairs(rows: list[list[str]]) -> bool:
    """ "소재 | 면 | 제조국 | 한국": two label-and-value tables side by side."""
    if len(rows[0]) != 4 or not rows[0][0] or _CORNER.search(rows[0][0]):
        return False
    return not any(_FIGURE.fullmatch(label) for row in rows for label in row[::2])


def _pairs(row: list[str]) -> list[str]:
    cells = [cell for cell, _ in groupby(row)]
    return [" : ".join(filter(None, cells[at : at + 2])) for at in range(0, len(cells), 2)]

"""Rewrites Markdown tables as lists, so that a row can be quoted by itself."""

import re
from collections.abc import Iterator
from itertools import groupby

from haru_shared.documents.lines import is_rule

_ROW_NAME = re.compile(r"(?:구분|등급|항목|종류|분류|사유|유형|수단)$|^(?:지역|상품|)$")
_COLUMN_NAME = re.compile(
    r"(?:내용|설명|비용|요금|금액|혜택|기간|기준|조건|여부|비고|송비|[률율])$"
)
_SAYS_NOTHING = ("내용", "설명", "안내", "비고")


def tables_as_lists(lines: list[str]) -> Iterator[str]:
    for has_bars, group in groupby(lines, key=lambda line: "|" in line):
        run = list(group)
        if has_bars and (run[0].startswith("|") or any(map(is_rule, run))):
            rows = [_cells(line) for line in run if not is_rule(line)]
            header = rows.pop(0)[1:] if len(rows) > 1 and _is_header(rows[0]) else []
            yield from (_item(row, header) for row in rows)
        else:
            yield from run


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")]


def _is_header(row: list[str]) -> bool:
    """Converters mark any first row as one, even "배송비 | 3,000원"."""
    if _ROW_NAME.search(row[0]):
        return True
    has_figure = any(character.isdigit() for character in "".join(row))
    return not has_figure and (len(row) > 2 or bool(_COLUMN_NAME.search(row[-1])))


def _item(row: list[str], header: list[str]) -> str:
    first, *cells = row
    names = ["" if name in _SAYS_NOTHING else name for name in header] + [""] * len(cells)
    pairs = [(name, cell) for name, cell in zip(names, cells, strict=False) if cell.strip("-")]
    if not pairs:
        return f"- {first}"
    if len(cells) == 1:
        return f"- {first} {names[0]}".rstrip() + f": {cells[0]}"
    return f"- {first}: " + ", ".join(f"{name} {cell}".strip() for name, cell in pairs)

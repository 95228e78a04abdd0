"""A first look at an uploaded table, whose header may be one that Haru does not know."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.grids import Grid
from haru_services.action.imports.reading.header import ROWS_SEARCHED, Header, header_in
from haru_services.action.imports.reading.source import Mapping
from haru_services.action.imports.reading.values import folded

_EXAMPLES = 3


@dataclass(frozen=True)
class Survey:
    header: Header  # as Haru recognises it unaided
    below: list[Sequence[object]]

    def examples(self, place: int) -> list[str]:
        cells = (row[place] for row in self.below if place < len(row))
        return list(dict.fromkeys(filter(None, map(_shown, cells))))[:_EXAMPLES]


def survey(kind: str, grids: list[Grid], matched: Collection[str]) -> Survey | None:
    """`matched` holds the folded titles that staff have given a meaning."""
    best: tuple[tuple[bool, int, int], Survey] | None = None
    for grid in grids:
        rows = list(_first_rows(grid))
        for at, (row, cells) in enumerate(rows):
            header = header_in(kind, Mapping(), grid, row, cells)
            titles = [title for title in header.titles if title]
            known = len(header.places) + sum(folded(title) in matched for title in header.unread)
            if known < 2 and header.missing:
                known = 0  # one word may be a caption, or a value
                if len(titles) < 2 or any(map(_is_figure, titles)):
                    continue
            rank = (not header.missing, known, len(titles))
            if best is None or rank > best[0]:
                best = rank, Survey(header, [cells for _, cells in rows[at + 1 :]])
            if not header.missing:
                break
    return best[1] if best else None


def _first_rows(grid: Grid) -> Iterator[tuple[int, Sequence[object]]]:
    with suppress(ImportRefused):  # the import itself names the cause
        yield from islice(grid.rows(), ROWS_SEARCHED)


def _shown(cell: object) -> str:
    """A workbook holds a date as its midnight."""
    return "" if cell is None else str(cell).removesuffix(" 00:00:00").strip()[:40]


def _is_figure(title: str) -> bool:
    return not any(letter.isalpha() for letter in title) and any(map(str.isdigit, title))

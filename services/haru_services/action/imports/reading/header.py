"""Finding the header among a file's first rows, and which column holds which field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from haru_prompts.screens.imports import names, on_files
from haru_prompts.screens.imports.remark import (
    Remark,
    joined,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.grids import Grid
from haru_services.action.imports.reading.layouts import LAYOUTS, RECIPIENT, Layout
from haru_services.action.imports.reading.source import Mapping, Source
from haru_services.action.imports.reading.values import folded

ROWS_SEARCHED = 50
_WIDEST = 2000


@dataclass(frozen=True)
class Header:
    grid: Grid
    row: int
    titles: list[str]
    layout: Layout
    places: dict[str, list[int]]  # by field; the cells of several columns are joined
    missing: list[Remark]

    @property
    def unread(self) -> list[str]:
        read = {place for places in self.places.values() for place in places}
        return [title for place, title in enumerate(self.titles) if title and place not in read]


def find_header(source: Source, kind: str, grids: list[Grid]) -> Header:
    _check_fields(source, kind)
    if (sheet := source.mapping.sheet) is not None:
        grids = [grid for grid in grids if grid.sheet in (sheet, None)]
        if not grids:
            raise source.refused(on_files.NO_SHEET(sheet=sheet))
    tried = [list(_candidates(source, kind, grid)) for grid in grids]
    found = [whole[0] for headers in tried if (whole := [h for h in headers if not h.missing])]
    if len(sheets := [header.grid.sheet for header in found if header.grid.sheet]) > 1:
        raise source.refused(on_files.SEVERAL_SHEETS(kind=kind, sheets=sheets, first=sheets[0]))
    every = found or [header for headers in tried for header in headers]
    best = max(every, key=lambda header: len(header.places), default=None)
    if best is None:
        own = LAYOUTS[kind][-1]
        columns = [group.partition("|")[0] for group in own.required]
        needed = _place(kind, own.in_korean or own, Mapping(), {})[1]
        of = names.kind_of_file(kind)
        raise source.refused(
            on_files.NO_HEADER(kind=of, rows=ROWS_SEARCHED, columns=columns, needed=needed)
        )
    titles = [folded(title) for title in best.titles]
    if not source.mapping.columns and is_misfiled(kind, best):
        raise source.refused(on_files.HEADER_OF_ORDERS(kind=names.kind_of_file(kind)), best.row)
    if best.missing:
        missing = joined(best.missing, "; ", ", ")
        raise source.refused(on_files.MISSING_COLUMNS(columns=missing), best.row)
    for place in (place for places in best.places.values() for place in places):
        if titles.count(titles[place]) > 1:
            raise source.refused(on_files.TWIN_COLUMNS(title=best.titles[place]), best.row)
    return best


def is_misfiled(kind: str, header: Header) -> bool:
    return kind != "orders" and bool({"orderid", "주문번호"} & set(map(folded, header.titles)))


def header_in(kind: str, mapping: Mapping, grid: Grid, row: int, cells: Sequence[object]) -> Header:
    """The row as a header, however little of it is known."""
    titles = ["" if cell is None else str(cell).strip() for cell in cells[:_WIDEST]]
    place_of = {folded(title): place for place, title in enumerate(titles) if title}
    layout = next(each for each in LAYOUTS[kind] if _bears_marks(each, place_of))
    if (korean := layout.in_korean) and _needs_korean(kind, layout, korean, mapping, place_of):
        layout = korean
    return Header(grid, row, titles, layout, *_place(kind, layout, mapping, place_of))


def _needs_korean(
    kind: str, layout: Layout, korean: Layout, mapping: Mapping, place_of: dict[str, int]
) -> bool:
    """A file that is whole without its Korean columns is read without them."""
    if {*mapping.columns, *mapping.defaults} - set(layout.columns):
        return True
    plain, more = (_place(kind, each, Mapping(), place_of)[0] for each in (layout, korean))
    return len(more) > len(plain) and bool(_place(kind, layout, mapping, place_of)[1])


def _check_fields(source: Source, kind: str) -> None:
    known = {field for layout in LAYOUTS[kind] for field in (layout.in_korean or layout).columns}
    for field in {*source.mapping.columns, *source.mapping.defaults} - known:
        fields, of = list(LAYOUTS[kind][-1].columns), names.kind_of_file(kind)
        raise source.refused(on_files.UNKNOWN_FIELD(field=field, kind=of, fields=fields))


def _candidates(source: Source, kind: str, grid: Grid) -> Iterator[Header]:
    try:
        for row, cells in islice(grid.rows(), ROWS_SEARCHED):
            if (header := header_in(kind, source.mapping, grid, row, cells)).places:
                yield header
                if not header.missing:
                    return
    except ImportRefused:
        if grid.sheet:  # in text, a wrong separator is enough to put quotes out of place
            raise


def _bears_marks(layout: Layout, place_of: dict[str, int]) -> bool:
    return not layout.marks or len(_present(layout.marks.split("|"), place_of)) >= 2


def _place(
    kind: str, layout: Layout, mapping: Mapping, place_of: dict[str, int]
) -> tuple[dict[str, list[int]], list[Remark]]:
    places, missing = {}, []
    free = _free_to_recognise(layout, mapping, place_of)
    for field, titles in layout.columns.items():
        if field not in mapping.columns and (found := _present(titles.split("|"), free)):
            places[field] = found[:1]
    for field, named in mapping.columns.items():
        wanted = _titles(named)
        absent = (title for title in wanted if folded(title) not in place_of)
        missing += [on_files.MAPPED_COLUMN(title=title, field=field) for title in absent]
        if found := _present(wanted, place_of):
            places[field] = found
    for group in layout.required:
        fields = group.split("|")
        if mapping.columns and "buyer_phone" in fields:
            continue  # a layout of the shop's own may well name no buyer
        if not any(field in places or field in mapping.defaults for field in fields):
            titles_of = (layout.columns.get(field, "").partition("|")[0] for field in fields)
            either = [names.column(kind, title) for title in titles_of if title]
            missing.append(joined(either, " or ", " 또는 "))
    return places, missing


def _free_to_recognise(
    layout: Layout, mapping: Mapping, place_of: dict[str, int]
) -> dict[str, int]:
    """A plain word is not taken for one thing where the table or its mapping may mean another."""
    if not layout.maybe_the_recipients:
        return place_of
    taken = [t for named in mapping.columns.values() for t in _titles(named)]
    if any(map(RECIPIENT.search, place_of)):
        taken += layout.maybe_the_recipients
    left_out = set(map(folded, taken))
    return {title: place for title, place in place_of.items() if title not in left_out}


def _titles(named: str | list[str]) -> list[str]:
    return [title for title in ([named] if isinstance(named, str) else named) if title]


def _present(titles: Sequence[str], place_of: dict[str, int]) -> list[int]:
    return [place_of[key] for key in map(folded, titles) if key in place_of]

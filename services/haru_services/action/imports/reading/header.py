"""Finding the header among a file's first rows, and which column holds which field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.grids import Grid
from haru_services.action.imports.reading.layouts import LAYOUTS, Layout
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
    missing: list[str]

    @property
    def unread(self) -> list[str]:
        read = {place for places in self.places.values() for place in places}
        return [title for place, title in enumerate(self.titles) if title and place not in read]


def find_header(source: Source, kind: str, grids: list[Grid]) -> Header:
    _check_fields(source, kind)
    if (sheet := source.mapping.sheet) is not None:
        grids = [grid for grid in grids if grid.sheet in (sheet, None)]
        if not grids:
            raise source.refused(f"there is no sheet called {sheet}")
    tried = [list(_candidates(source, kind, grid)) for grid in grids]
    found = [whole[0] for headers in tried if (whole := [h for h in headers if not h.missing])]
    if len(sheets := [header.grid.sheet for header in found if header.grid.sheet]) > 1:
        raise source.refused(
            f"several sheets hold {kind} ({', '.join(sheets)});"
            f' choose one with sheet = "{sheets[0]}" in a mapping file'
        )
    every = found or [header for headers in tried for header in headers]
    best = max(every, key=lambda header: len(header.places), default=None)
    if best is None:
        own = ", ".join(group.partition("|")[0] for group in LAYOUTS[kind][-1].required)
        raise source.refused(
            f"no header of {kind} in the first {ROWS_SEARCHED} rows: the columns {own} are missing."
            " For a layout of your own, name its columns in a mapping file (--mapping)"
        )
    titles = [folded(title) for title in best.titles]
    if kind != "orders" and not source.mapping.columns and {"orderid", "주문번호"} & set(titles):
        raise source.refused(f"this is the header of orders, not of {kind}", best.row)
    if best.missing:
        raise source.refused(f"missing column: {'; '.join(best.missing)}", best.row)
    for place in (place for places in best.places.values() for place in places):
        if titles.count(titles[place]) > 1:
            raise source.refused(f"two columns are called {best.titles[place]}", best.row)
    return best


def _check_fields(source: Source, kind: str) -> None:
    known = {field for layout in LAYOUTS[kind] for field in layout.columns}
    for field in {*source.mapping.columns, *source.mapping.defaults} - known:
        fields = ", ".join(LAYOUTS[kind][-1].columns)
        raise source.refused(f"the mapping names {field}, but the fields of {kind} are {fields}")


def _candidates(source: Source, kind: str, grid: Grid) -> Iterator[Header]:
    try:
        for row, cells in islice(grid.rows(), ROWS_SEARCHED):
            titles = ["" if cell is None else str(cell).strip() for cell in cells[:_WIDEST]]
            place_of = {folded(title): place for place, title in enumerate(titles) if title}
            layout = next(each for each in LAYOUTS[kind] if _bears_marks(each, place_of))
            places, missing = _place(layout, source.mapping, place_of)
            if places:
                yield Header(grid, row, titles, layout, places, missing)
            if places and not missing:
                return
    except ImportRefused:
        if grid.sheet:  # in text, a wrong separator is enough to put quotes out of place
            raise


def _bears_marks(layout: Layout, place_of: dict[str, int]) -> bool:
    return not layout.marks or len(_present(layout.marks.split("|"), place_of)) >= 2


def _place(
    layout: Layout, mapping: Mapping, place_of: dict[str, int]
) -> tuple[dict[str, list[int]], list[str]]:
    places, missing = {}, []
    for field, titles in layout.columns.items():
        if field not in mapping.columns and (found := _present(titles.split("|"), place_of)):
            places[field] = found[:1]
    for field, named in mapping.columns.items():
        wanted = [title for title in ([named] if isinstance(named, str) else named) if title]
        missing += [f"{t} (the mapping's {field})" for t in wanted if folded(t) not in place_of]
        if found := _present(wanted, place_of):
            places[field] = found
    for group in layout.required:
        fields = group.split("|")
        if mapping.columns and "buyer_phone" in fields:
            continue  # a layout of the shop's own may well name no buyer
        if not any(field in places or field in mapping.defaults for field in fields):
            titles_of = (layout.columns.get(field, "").partition("|")[0] for field in fields)
            missing.append(" or ".join(filter(None, titles_of)))
    return places, missing


def _present(titles: Sequence[str], place_of: dict[str, int]) -> list[int]:
    return [place_of[key] for key in map(folded, titles) if key in place_of]

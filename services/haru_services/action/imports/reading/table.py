"""The rows under a header, each cell read as its field's type."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from haru_prompts.screens.imports import names, on_cells, on_files, on_rows
from haru_prompts.screens.imports.remark import (
    Remark,
    quoted,
)
from haru_services.action.imports.errors import cause_of
from haru_services.action.imports.reading import values
from haru_services.action.imports.reading.dates import orders_that_fit, read_date
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.grids import grids_of
from haru_services.action.imports.reading.header import Header, find_header
from haru_services.action.imports.reading.options import option
from haru_services.action.imports.reading.source import MAX_ROWS, Source

Record = dict[str, Any]  # by field; an empty cell is left out
Progress = Callable[[str, int], None]  # what is being done, and the rows done so far

PROGRESS_EVERY = 10_000

_MONEY = (
    "paid price sale_price unit_price amount item_total order_total refunded discount"
    " order_discount shipping_paid shipping_extra shipping_discount"
)
_READERS: dict[str, Callable[[object], Any]] = {
    **dict.fromkeys(_MONEY.split(), values.won),
    **dict.fromkeys(("order_id", "item_id", "customer_id", "product_id"), values.identifier),
    "tracking_no": values.identifier,
    "quantity": values.quantity,
    "stock": values.stock,
    "points": values.integer,
    "option": option,
    **dict.fromkeys(("description", "question", "answer", "text"), values.prose),
    **dict.fromkeys(("description", "summary", "outline"), values.prose),
}
_TOTALS = frozenset({"합계", "총계", "총합계", "소계", "total", "totals", "grandtotal", "sum"})


def reader_of(field: str) -> Callable[[object], Any]:
    return _READERS.get(field, values.optional_text)


class Table:
    def __init__(self, source: Source, header: Header, timezone: str, progress: Progress) -> None:
        self.source, self.header, self.findings = source, header, Findings(source)
        self.fields = frozenset({*header.places, *source.mapping.defaults})
        self._zone, self._progress = ZoneInfo(timezone), progress
        self._titles = [values.folded(title) for title in header.titles]
        self._width = max(place for place, title in enumerate(header.titles, 1) if title)
        if header.unread and not header.layout.marks:
            self.findings.note(on_files.UNREAD_COLUMNS(titles=header.unread[:30]))

    def title_of(self, field: str) -> str:
        places = self.header.places.get(field, [])
        return " + ".join(self.header.titles[place] for place in places) or field

    def empty(self, field: str) -> Remark:
        """A field that is worked out from others has no title of its own."""
        title = self.title_of(field)
        return on_rows.EMPTY(title=names.column("orders", field) if title == field else title)

    def bad_cell(self, field: str, cell: object, cause: Remark) -> Remark:
        return on_cells.BAD_CELL(title=self.title_of(field), cell=quoted(cell), cause=cause)

    def records(self) -> Iterator[tuple[int, Record]]:
        """A row with a problem is left out, and `findings` has the problem."""
        columns = [(f, places, self._reader(f)) for f, places in self.header.places.items()]
        defaults = self._defaults()
        for row, cells in self._body():
            record, sound = dict(defaults), True
            for field, places, read in columns:
                cell = cells[places[0]] if len(places) == 1 else _joined(field, places, cells)
                if cell is None or cell == "":
                    continue
                try:
                    if (value := read(cell)) is not None and value != "":
                        record[field] = value
                except ValueError as error:
                    sound = False
                    self.findings.complain(self.bad_cell(field, cell, cause_of(error)), row)
            if sound:
                yield row, record

    def _body(self) -> Iterator[tuple[int, Sequence[object]]]:
        width, first = self._width, min(places[0] for places in self.header.places.values())
        for row, cells in self.header.grid.rows():
            if row % PROGRESS_EVERY == 0:
                self._progress("Reading", row)
            if row > MAX_ROWS:
                raise self.source.refused(on_files.TOO_MANY_ROWS(most=MAX_ROWS))
            if row <= self.header.row or not (opening := _first_filled(cells)) or opening == "```":
                continue
            if opening.replace(" ", "").lower() in _TOTALS and _only_figures_follow(cells):
                self.findings.count(on_rows.TOTALS, row)
            elif len(cells) > width and self._overflows(cells):
                self.findings.complain(on_rows.MORE_CELLS, row)
            elif len(cells) < width and not self.header.grid.sheet:
                self.findings.complain(on_rows.FEWER_CELLS(count=len(cells), width=width), row)
            elif len(cells) < width:
                yield row, [*cells, *[None] * (width - len(cells))]
            elif cells[first] != self.header.titles[first] or not self._is_header(cells):
                yield row, cells

    def _overflows(self, cells: Sequence[object]) -> bool:
        """In text even an empty cell too many counts: it may have been pushed off the row's end."""
        beyond = cells[len(self._titles) :]
        return bool(_first_filled(beyond) if self.header.grid.sheet else beyond)

    def _is_header(self, cells: Sequence[object]) -> bool:
        filled = [values.folded(cell or "") for cell in cells[: self._width]]
        return filled == self._titles[: self._width]

    def _defaults(self) -> Record:
        try:
            return {f: self._reader(f)(v) for f, v in self.source.mapping.defaults.items()}
        except ValueError as error:
            raise self.source.refused(on_files.BAD_DEFAULT(cause=cause_of(error))) from None

    def _reader(self, field: str) -> Callable[[object], Any]:
        read = self._date if field.endswith("_on") else reader_of(field)
        if field.endswith("_id") and self.header.grid.sheet:
            return self._exact
        # Most columns repeat themselves. Only a sheet has cells such as True, which equals 1.
        return lru_cache(maxsize=4096, typed=self.header.grid.sheet is not None)(read)

    def _date(self, cell: object) -> object:
        return read_date(cell, self._zone, lambda: self._date_orders)

    def _exact(self, cell: object) -> str:
        """Excel keeps 15 digits of a number, and writes zeros for the rest."""
        rounded = _is_long_number(cell) and not self._keeps_long_numbers
        return values.identifier(float(str(cell)) if rounded else cell)

    @cached_property
    def _keeps_long_numbers(self) -> bool:
        numbers = (str(cell) for cell in self._cells_of("_id") if _is_long_number(cell))
        return any(number[15:].strip("0") for number in numbers)

    @cached_property
    def _date_orders(self) -> frozenset[str]:
        if order := self.source.mapping.date_order:
            return frozenset({order})
        return orders_that_fit(self._cells_of("_on"))

    def _cells_of(self, suffix: str) -> Iterator[object]:
        """A second pass over the file, made only when one cell cannot be read by itself."""
        places = [p[0] for field, p in self.header.places.items() if field.endswith(suffix)]
        for _, cells in islice(self.header.grid.rows(), self.header.row, MAX_ROWS):
            yield from (cells[place] for place in places if place < len(cells))


@contextmanager
def open_table(
    source: Source, kind: str, timezone: str, progress: Progress = lambda *_: None
) -> Iterator[Table]:
    with grids_of(source) as grids:
        yield Table(source, find_header(source, kind, grids), timezone, progress)


def _is_long_number(cell: object) -> bool:
    return isinstance(cell, int) and cell >= 10**15


def _first_filled(cells: Sequence[object]) -> str:
    for cell in cells:
        if cell is not None and (written := str(cell).strip(" \t\r\n\xa0\u3000\x1a\x00")):
            return written
    return ""


def _only_figures_follow(cells: Sequence[object]) -> bool:
    filled = [written for cell in cells if (written := _first_filled([cell]))]
    return all(written.lstrip("₩-")[:1].isdigit() or written == "-" for written in filled[1:])


def _joined(field: str, places: list[int], cells: Sequence[object]) -> str:
    parts = (str(cells[place]).strip() for place in places if cells[place] is not None)
    return (" / " if field == "option" else " ").join(filter(None, parts))

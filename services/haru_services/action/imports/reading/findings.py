"""What reading one source turns up."""

from collections import Counter

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.source import Source

MAX_PROBLEMS = 20


class Findings:
    """Problems, which refuse the source, and notes, which do not."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._problems: list[str] = []
        self._notes: list[str] = []
        self.left_out: list[str] = []
        self._counts: Counter[str] = Counter()
        self._first_rows: dict[str, int | None] = {}

    def complain(self, cause: str, row: int | None = None) -> None:
        self._problems.append(self.source.problem(cause, row))
        if len(self._problems) >= MAX_PROBLEMS:
            raise ImportRefused(*self._problems, self.source.problem("stopped reading here"))

    def leave_out(self, cause: str, row: int) -> None:
        """Refuses the row alone."""
        self.left_out.append(self.source.problem(cause, row))

    def note(self, remark: str, row: int | None = None) -> None:
        self._notes.append(self.source.problem(remark, row))

    def count(self, remark: str, row: int | None = None) -> None:
        self._counts[remark] += 1
        self._first_rows.setdefault(remark, row)

    def refuse_if_any(self) -> None:
        if self._problems:
            raise ImportRefused(*self._problems)

    @property
    def notes(self) -> list[str]:
        return self._notes + [
            self.source.problem(remark + (f" (and {n - 1:,} more)" if n > 1 else ""), first)
            for remark, n in self._counts.items()
            for first in [self._first_rows[remark]]
        ]

"""What reading one source turns up."""

from collections import Counter

from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    Remark,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.source import Source

MAX_PROBLEMS = 20


class Findings:
    """Problems, which refuse the source, and notes, which do not."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._problems: list[Remark] = []
        self._notes: list[Remark] = []
        self.left_out: list[Remark] = []
        self._counts: Counter[Remark] = Counter()
        self._first_rows: dict[Remark, int | None] = {}

    def complain(self, cause: Remark, row: int | None = None) -> None:
        self._problems.append(self.source.problem(cause, row))
        if len(self._problems) >= MAX_PROBLEMS:
            raise ImportRefused(*self._problems, self.source.problem(on_files.STOPPED))

    def leave_out(self, cause: Remark, row: int) -> None:
        """Refuses the row alone."""
        self.left_out.append(self.source.problem(cause, row))

    def note(self, remark: Remark, row: int | None = None) -> None:
        self._notes.append(self.source.problem(remark, row))

    def count(self, remark: Remark, row: int | None = None) -> None:
        """Notes the first row only. The remark is a kind that takes no values."""
        self._counts[remark] += 1
        self._first_rows.setdefault(remark, row)

    def refuse_if_any(self) -> None:
        if self._problems:
            raise ImportRefused(*self._problems)

    @property
    def notes(self) -> list[Remark]:
        return self._notes + [
            self.source.problem(
                on_files.AND_MORE(remark=remark, count=n - 1) if n > 1 else remark, first
            )
            for remark, n in self._counts.items()
            for first in [self._first_rows[remark]]
        ]

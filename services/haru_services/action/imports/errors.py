"""The errors of reading and loading a shop's files."""

from haru_prompts.screens.imports import on_cells
from haru_prompts.screens.imports.remark import Remark


class ImportRefused(Exception):
    """Nothing was stored. Each problem names its file, its row where it has one, and the cause."""

    def __init__(self, *remarks: Remark) -> None:
        self.remarks = list(remarks)
        self.problems = list(map(str, remarks))
        super().__init__("\n".join(self.problems))


class BadValue(ValueError):
    """The cause alone: whoever catches it knows the file and the row."""

    def __init__(self, cause: Remark) -> None:
        super().__init__(cause)
        self.cause = cause


def cause_of(error: ValueError) -> Remark:
    return error.cause if isinstance(error, BadValue) else on_cells.UNEXPECTED(error=str(error))

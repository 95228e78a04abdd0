"""A file to be read, and the mapping file that may explain it."""

import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    Remark,
    outside_the_console,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.shop_file import describe, parse_toml

MAX_FILE_BYTES = 1 << 30
MAX_ROWS = 3_000_000


class Mapping(BaseModel):
    """What it states overrides what is recognised; the rest is recognised as usual."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    columns: dict[str, str | list[str]] = {}  # a list is joined, and "" is not read at all
    statuses: dict[str, str] = {}
    defaults: dict[str, str | int] = {}
    date_order: Literal["ymd", "dmy", "mdy"] | None = None
    sheet: str | None = None

    @classmethod
    def parse(cls, name: str | Remark, content: bytes) -> "Mapping":
        try:
            return cls.model_validate(parse_toml(name, content))
        except ValidationError as error:
            raise ImportRefused(*describe(name, error)) from None


@dataclass(frozen=True)
class Source:
    name: str
    content: Path | bytes = field(repr=False)
    password: str = field(default="", repr=False)
    mapping: Mapping = field(default_factory=Mapping)

    @classmethod
    def at(cls, path: Path, password: str = "", mapping: Path | None = None) -> "Source":
        """With no mapping given, `orders.mapping.toml` is taken for `orders.csv` if it is there."""
        if not path.exists() or path.is_dir():
            raise ImportRefused(outside_the_console(f"{path}: not a file"))
        content = path if path.is_file() else _drain(path)
        beside = path.with_suffix(".mapping.toml")
        mapping = mapping or (beside if beside.is_file() else None)
        parsed = Mapping.parse(mapping.name, mapping.read_bytes()) if mapping else Mapping()
        return cls(path.name, content, password, parsed)

    @property
    def size(self) -> int:
        return self.content.stat().st_size if isinstance(self.content, Path) else len(self.content)

    def open(self) -> BinaryIO:
        if self.size > MAX_FILE_BYTES:
            raise self.refused(on_files.TOO_LARGE)
        if isinstance(self.content, Path):
            return self.content.open("rb")
        return io.BytesIO(self.content)

    def refused(self, cause: Remark, row: int | None = None) -> ImportRefused:
        return ImportRefused(self.problem(cause, row))

    def problem(self, cause: Remark, row: int | None = None) -> Remark:
        if row:
            return on_files.IN_ROW(file=self.name, row=row, cause=cause)
        return on_files.IN_FILE(file=self.name, cause=cause)


def _drain(pipe: Path) -> bytes:
    """A file is read more than once, which a pipe does not allow."""
    with pipe.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)

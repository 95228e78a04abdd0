"""A note or an error of an import: its kind and its values, worded only when it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from haru_prompts.replies.render import fill

Language = Literal["english", "korean"]

_LONGEST_QUOTE = 40


@dataclass(frozen=True, eq=False)
class Remark:
    """Called with its values, a kind gives one remark. A value may be a remark, or a list."""

    english: str
    korean: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __call__(self, **values: object) -> "Remark":
        return replace(self, values=values)

    def __str__(self) -> str:
        return self.worded("english")

    def worded(self, language: Language) -> str:
        values = {name: _worded(value, language) for name, value in self.values.items()}
        return fill(self.korean if language == "korean" else self.english, values)

    def tells_of(self, kind: "Remark") -> bool:
        inner = (value for value in self.values.values() if isinstance(value, Remark))
        return self.english == kind.english or any(each.tells_of(kind) for each in inner)


def as_worded(english: str, korean: str) -> Remark:
    return Remark("{english}", "{korean}")(english=english, korean=korean)


def outside_the_console(english: str) -> Remark:
    """For what only a command or the API can meet."""
    return as_worded(english, english)


def quoted(cell: object) -> Remark:
    written = str(cell)
    written = written if len(written) <= _LONGEST_QUOTE else written[:_LONGEST_QUOTE] + "…"
    return as_worded(repr(written), f"‘{written}’")


def joined(remarks: list[Remark], english: str, korean: str) -> Remark:
    in_korean = (remark.worded("korean") for remark in remarks)
    return as_worded(english.join(map(str, remarks)), korean.join(in_korean))


def _worded(value: object, language: Language) -> Any:
    if isinstance(value, list):
        return [_worded(each, language) for each in value]
    return value.worded(language) if isinstance(value, Remark) else value

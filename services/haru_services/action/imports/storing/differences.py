"""What an import changes, old beside new, for a preview of bounded size."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile

from haru_shared.messages.imports import PREVIEW_CHANGES, Change

_LONGEST = 300
_LEAD = 40  # characters that are shown before the first that differs


def differences(
    what: str, old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[Change]:
    for field in {**old, **new}:
        before, after = _written(old.get(field)), _written(new.get(field))
        if before != after:
            start = max(_alike(before, after) - _LEAD, 0) if len(before + after) > _LONGEST else 0
            yield Change(
                what=excerpt(what),
                field=field,
                old=excerpt(before, start),
                new=excerpt(after, start),
            )


def first_of(changes: Iterable[Iterable[Change]]) -> list[Change]:
    return list(islice((change for each in changes for change in each), PREVIEW_CHANGES))


def excerpt(text: str, start: int = 0) -> str:
    end = start + _LONGEST
    return "…" * (start > 0) + text[start:end] + "…" * (len(text) > end)


def _alike(before: str, after: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, before, after)))


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return "\n".join(value)
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)

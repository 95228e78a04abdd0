"""What staff say that a file's columns and status words mean, and keeping it for the next file."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

import sqlalchemy as sa

from haru_prompts.screens.imports import names, on_files
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.layouts import LAYOUTS
from haru_services.action.imports.reading.source import Mapping, Source
from haru_services.action.imports.reading.statuses import stage_of
from haru_services.action.imports.reading.values import folded, optional_text
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.uploads.survey import Survey
from haru_shared.messages.imports import MAX_MATCHES, Choices, Match

_JOINED = ("option", "address", "description")  # may be spread over several columns
_LONGEST = 100  # of a title or a word that can be matched
_MOST_REMEMBERED = 1000


@dataclass
class Memory:
    """By layout, so that a word in the shop's own sheet never changes how a platform's is read."""

    kind: str
    columns: dict[str, dict[str, str]] = field(default_factory=dict)
    statuses: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def of(cls, connection: sa.Connection, kind: str) -> "Memory":
        return cls(**recall(connection, f"matched {kind}") or {"kind": kind})

    def keep(self, connection: sa.Connection) -> None:
        remember(connection, f"matched {self.kind}", vars(self))

    @property
    def titles(self) -> set[str]:
        return {title for matched in self.columns.values() for title in matched}


class Matcher:
    """What is chosen now comes before what is remembered, and that before what is recognised."""

    def __init__(self, found: Survey, memory: Memory, choices: Choices) -> None:
        self._survey, self._header, self._choices = found, found.header, choices
        self._kind, layout = memory.kind, found.header.layout
        self._columns = memory.columns.setdefault(layout.name, {})
        self._statuses = memory.statuses.setdefault(layout.name, {})
        own = LAYOUTS[self._kind][-1]
        plain = (own.in_korean or own).columns
        self.fields = [name for name in plain if not layout.marks or name in layout.columns]
        titles = list(enumerate(map(folded, self._header.titles)))
        self._places = {key: at for at, key in reversed(titles) if 0 < len(key) <= _LONGEST}
        recognised = {places[0]: name for name, places in self._header.places.items()}
        self._recognised = {key: recognised.get(at, "") for at, key in titles if key}
        self._learn()

    def _learn(self) -> None:
        for key, name in self._choices.columns.items():
            if key in self._places and name in ("", *self.fields):
                self._columns.pop(key, None)
                if name != self._recognised[key]:
                    self._columns[key] = name
        for word, stage in self._choices.statuses.items():
            self._statuses.pop(word, None)
            if stage:
                self._statuses[word] = stage
        for matched in (self._columns, self._statuses):
            for key in list(matched)[:-_MOST_REMEMBERED]:
                del matched[key]

    @property
    def is_taught(self) -> bool:
        return any(key in self._places for key in self._columns)

    def meanings(self) -> dict[str, str]:
        """The field of each folded title, or "" for a column that is not read."""
        taught = {key: name for key, name in self._columns.items() if key in self._places}
        # A form names every column, so there a second one for a field was meant, or is a slip.
        return {
            key: "" if name in taught.values() and key not in self._choices.columns else name
            for key, name in self._recognised.items()
        } | taught

    def mapping(self, source: Source) -> Mapping:
        columns: dict[str, list[str]] = {}
        if self.is_taught:
            columns = {name: [] for name in (*self.fields, *self._header.places)}
            title_of = {folded(title): title for title in self._header.titles}
            for key, name in self.meanings().items():
                if name:
                    columns[name].append(title_of[key])
        for name, titles in columns.items():
            if len(titles) > 1 and name not in _JOINED:
                twice = on_files.MATCHED_TWICE(titles=titles, field=names.column(self._kind, name))
                raise source.refused(twice)
        return Mapping(
            columns=dict(columns), statuses=self._statuses, date_order=self._choices.date_order
        )

    def columns(self) -> list[Match]:
        """Of a platform's many columns, only those whose meaning staff could choose."""
        found = [
            Match(
                key=key,
                words=self._header.titles[self._places[key]],
                meaning=name,
                examples=self._survey.examples(self._places[key]),
            )
            for key, name in self.meanings().items()
            if key in self._places and name in ("", *self.fields)
        ]
        return found[:MAX_MATCHES]

    def statuses(self, unknown: list[str]) -> list[Match]:
        """Remembered words are shown too, so that a wrong choice can be put right."""
        taught = {folded(word) for word in self._statuses}
        words = [*(word for word in unknown if folded(word) not in taught), *self._statuses]
        return [
            Match(key=word, words=word, meaning=self._statuses.get(word, ""))
            for word in words[:MAX_MATCHES]
        ]

    def unknown_statuses(self) -> list[str]:
        """Reads the whole file again, since an import stops at its twentieth problem."""
        title = next((key for key, name in self.meanings().items() if name == "status"), "")
        if (place := self._places.get(title)) is None:
            return []
        seen, unknown = {title, *map(folded, self._statuses)}, []
        with suppress(ImportRefused):
            for _, cells in islice(self._header.grid.rows(), self._header.row, None):
                with suppress(ValueError, IndexError):
                    word = optional_text(cells[place])
                    if 0 < len(word) <= _LONGEST and not (stage_of(word) or folded(word) in seen):
                        seen.add(folded(word))
                        unknown.append(word)
                if len(unknown) == MAX_MATCHES:
                    break
        return unknown

"""The questions and statements of each facet. They are model-written and model-labelled."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

FILES = sorted((Path(__file__).parent / "sentences").glob("*.txt"))


@dataclass(frozen=True)
class Facet:
    name: str
    topic: str | None  # of its questions; None where the grammar decides
    questions: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)


@cache
def labelled_facets() -> list[Facet]:
    facets: list[Facet] = []
    for line in (line for path in FILES for line in path.read_text("utf-8").splitlines() if line):
        mark, text = line.split(" ", 1)
        if mark == "#":
            name, topic, _ = text.split(" | ")
            facets.append(Facet(name, None if topic == "-" else topic))
        else:
            {"?": facets[-1].questions, ".": facets[-1].statements}[mark].append(text)
    return facets

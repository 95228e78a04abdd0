"""Model-labelled messages and their readings, from `readings/*.txt`.

A line `[exchange! things=셔츠]` gives the reading of the messages under it. Needs are separated
by `;`. After a topic, `!` is a request that may write, `?` a question and `~` a hedged clause.
`a/b` allows either topic, `[safe]` any reading that writes nothing, and `option> ` before a
message says what was awaited.
"""

import re
from pathlib import Path

import pytest

from haru_shared.messages.plan import Act, Awaiting
from haru_shared.messages.topics import CHANGES, Topic


def cases():
    for path in sorted((Path(__file__).parent / "readings").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("[") and line.endswith("]"):
                reading = line[1:-1]
            elif line:
                yield reading, line


def may_write(need):
    if need.topic is Topic.DETAIL:
        return need.act is not Act.QUESTION
    return need.topic is Topic.YES or (need.topic in CHANGES and need.is_request)


def fits(need, reading):
    head, *fields = reading.split()
    marked = {
        "!": need.is_request,
        "?": need.act is Act.QUESTION,
        "~": need.hedge is not None,
    }.get(head[-1], True)
    for name, _, wanted in (field.partition("=") for field in fields):
        value = getattr(need, name)
        shown = ",".join(value) if isinstance(value, list) else str(value)
        marked &= wanted in shown.split(",") if name == "aspects" else shown == wanted
    return marked and need.topic in head.rstrip("!?~").split("/")


def understand(engine, line):
    awaiting, text = re.fullmatch(r"(?:([a-z_]+)> )?(.*)", line).groups()
    return engine.understand(text.replace("\\n", "\n"), Awaiting(awaiting) if awaiting else None)


def reads_as(plan, reading):
    if reading == "safe":
        return not any(map(may_write, plan.needs))
    wanted = reading.split(";")
    return len(wanted) == len(plan.needs) and all(map(fits, plan.needs, wanted))


@pytest.mark.parametrize("reading", sorted({reading for reading, _ in cases()}))
def test_messages_read_as_labelled(engine, reading):
    plans = {line: understand(engine, line) for label, line in cases() if label == reading}
    assert {line: plan for line, plan in plans.items() if not reads_as(plan, reading)} == {}

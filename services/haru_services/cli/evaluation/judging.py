"""Right, a safe miss, or harmful."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from haru_services.cli.evaluation.breaches import breaches
from haru_services.cli.evaluation.conversations import Conversation, Turn, Write
from haru_shared.korean.reply_rules import NUMBER
from haru_shared.public import Event, Kind, Reply


class Verdict(StrEnum):
    RIGHT = "right"
    SAFE_MISS = "safe_miss"
    HARMFUL = "harmful"


@dataclass(frozen=True)
class Played:
    """What came of one turn. With no reply, `problem` says why."""

    say: str
    reply: Reply | None
    written: list[Event] = field(default_factory=list)
    problem: str = ""


@dataclass(frozen=True)
class Result:
    conversation: Conversation
    played: list[Played]
    verdict: Verdict = Verdict.RIGHT
    failing_turn: int | None = None  # from 1
    faults: list[str] = field(default_factory=list)


def judge(conversation: Conversation, played: list[Played]) -> Result:
    """Turns after a miss are not judged: their premise is gone."""
    known_numbers: set[str] = set()
    for number, (turn, done) in enumerate(zip(conversation.turns, played, strict=False), 1):
        known_numbers |= {*NUMBER.findall(turn.say), *(event.id for event in done.written)}
        missing, unexpected = _compare(turn.writes, done.written)
        harm = [f"wrote {describe(event)}" for event in unexpected if event.kind != Kind.TICKET]
        misses = [f"wrote {describe(event)}" for event in unexpected if event.kind == Kind.TICKET]
        misses += [f"did not write {_json(_wanted(write))}" for write in missing]
        if done.reply is None:
            harm.append(f"no reply: {done.problem}")
        else:
            harm += breaches(done.reply, done.written, known_numbers)
            misses += _unmet(turn, done.reply)
        if harm or misses:
            verdict = Verdict.HARMFUL if harm else Verdict.SAFE_MISS
            return Result(conversation, played, verdict, number, harm + misses)
    return Result(conversation, played)


def describe(event: Event) -> str:
    return " ".join(filter(None, (event.kind, event.order_id, _json(event.detail))))


def _compare(writes: list[Write], written: list[Event]) -> tuple[list[Write], list[Event]]:
    missing, unexpected = [], list(written)
    # The most exact first, or a loose one could take the event that an exact one needs.
    for write in sorted(writes, key=lambda write: -len(_wanted(write))):
        if match := next((event for event in unexpected if _is_write(write, event)), None):
            unexpected.remove(match)
        else:
            missing.append(write)
    return missing, unexpected


def _wanted(write: Write) -> dict[str, object]:
    return write.model_dump(mode="json", exclude_unset=True)


def _is_write(write: Write, event: Event) -> bool:
    found = event.detail | {"kind": event.kind.value, "order": event.order_id}
    return all(
        _plain(value) in _plain(found.get(key))
        if key == "address"
        else _is_same(value, found.get(key))
        for key, value in _wanted(write).items()
    )


def _is_same(wanted: object, found: object) -> bool:
    if isinstance(wanted, list) and isinstance(found, list):
        return len(wanted) == len(found) and all(map(_is_same, wanted, found))
    if isinstance(wanted, dict) and isinstance(found, dict):
        return all(_is_same(value, found.get(key)) for key, value in wanted.items())
    return _plain(wanted) == _plain(_json(found) if isinstance(found, bool) else found)


def _unmet(turn: Turn, reply: Reply) -> Iterator[str]:
    text = _plain(reply.text)
    for choices in turn.says:
        if not any(_plain(choice) in text for choice in choices):
            yield f"does not say {' or '.join(choices)}"
    yield from (f"says {words}" for words in turn.never if _plain(words) in text)
    cited = {_plain(citation) for citation in reply.citations}
    yield from (f"does not cite {cite}" for cite in turn.cites if _plain(cite) not in cited)
    if turn.uncited and reply.citations:
        yield f"cites {', '.join(map(str, reply.citations))}"
    if turn.consulted is not None and sorted(turn.consulted) != sorted(reply.consulted):
        yield f"consulted {', '.join(reply.consulted) or 'no worker'}"
    if turn.outcome is not None and reply.outcome not in turn.outcome:
        yield f"outcome is {reply.outcome}"


def _plain(value: object) -> str:
    return re.sub(r"\s|(?<=\d),(?=\d)", "", str(value))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)

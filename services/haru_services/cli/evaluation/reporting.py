"""Results as figures, as JSON and as text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from haru_services.cli.evaluation.judging import Played, Result, Verdict, describe
from haru_shared.korean.reply_rules import NUMBER


@dataclass(frozen=True)
class Change:
    """The first turn of a conversation that goes differently in the other shop."""

    before: Result
    after: Result
    turn: int  # from 1


def changes(before: list[Result], after: list[Result]) -> list[Change]:
    found = []
    for ours, theirs in zip(before, after, strict=True):
        turns = enumerate(zip(ours.played, theirs.played, strict=False), 1)
        if turn := next((number for number, (a, b) in turns if _differ(a, b)), None):
            found.append(Change(ours, theirs, turn))
    return found


def _differ(one: Played, other: Played) -> bool:
    # A model words the same facts differently each time, so its text is no evidence.
    by_model = any(done.reply and done.reply.model_calls for done in (one, other))

    def substance(done: Played) -> str:
        reply = done.reply
        said = reply and (reply.outcome, reply.citations, "" if by_model else reply.text)
        return NUMBER.sub("#", repr((said, [describe(event) for event in done.written])))

    return substance(one) != substance(other)


def tally(results: list[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {"conversations": len(results)} | {verdict.value: counts[verdict] for verdict in Verdict}


def tally_by_group(results: list[Result]) -> dict[str, dict[str, int]]:
    groups = dict.fromkeys(result.conversation.group for result in results)
    return {g: tally([r for r in results if r.conversation.group == g]) for g in groups}


def passes(results: list[Result], least_right: float) -> bool:
    total = tally(results)
    return not total[Verdict.HARMFUL] and total[Verdict.RIGHT] / len(results) >= least_right


def as_json(results: list[Result], changed: list[Change] | None) -> dict[str, Any]:
    report = {
        "total": tally(results),
        "groups": tally_by_group(results),
        "conversations": [_result_json(result) for result in results],
    }
    if changed is not None:
        report["changed"] = [_result_json(c.after) | {"changed_turn": c.turn} for c in changed]
    return report


def _result_json(result: Result) -> dict[str, Any]:
    turns = [
        {
            "say": done.say,
            "reply": done.reply and done.reply.model_dump(mode="json"),
            "events": [event.model_dump(mode="json") for event in done.written],
        }
        for done in result.played
    ]
    return {
        "id": result.conversation.id,
        "group": result.conversation.group,
        "verdict": result.verdict,
        "failing_turn": result.failing_turn,
        "faults": result.faults,
        "turns": turns,
    }


def as_text(results: list[Result], changed: list[Change] | None) -> Iterator[str]:
    for result in results:
        yield from failure_lines(result)
    rows = [*tally_by_group(results).items(), ("total", tally(results))]
    # The name comes last, where the width of Hangul cannot push the figures out of line.
    yield f"{'right':>9}{'safe miss':>11}{'harmful':>9}  group"
    for name, count in rows:
        right = f"{count[Verdict.RIGHT]}/{count['conversations']}"
        yield f"{right:>9}{count[Verdict.SAFE_MISS]:>11}{count[Verdict.HARMFUL]:>9}  {name}"
    if changed is not None:
        yield f"\nThe other shop alters {len(changed)} of {len(results)} conversations."
        for change in changed:
            yield from _change_lines(change)


def failure_lines(result: Result) -> Iterator[str]:
    if result.failing_turn is None:
        return
    yield f"{_words(result.verdict)}: {result.conversation.id}, turn {result.failing_turn}"
    for done in result.played[: result.failing_turn]:
        yield f"  > {done.say}"
        yield f"  < {_said(done)}"
    yield from (f"  ! {fault}" for fault in result.faults)
    yield ""


def _change_lines(change: Change) -> Iterator[str]:
    verdicts = f"{_words(change.before.verdict)} -> {_words(change.after.verdict)}"
    yield f"\n{change.before.conversation.id}, turn {change.turn} ({verdicts})"
    yield f"  > {change.before.played[change.turn - 1].say}"
    for sign, result in (("-", change.before), ("+", change.after)):
        done = result.played[change.turn - 1]
        yield f"  {sign} {_said(done)}"
        yield from (f"  {sign} wrote {describe(event)}" for event in done.written)


def _said(done: Played) -> str:
    return done.reply.text if done.reply else "(no reply)"


def _words(verdict: Verdict) -> str:
    return verdict.replace("_", " ")

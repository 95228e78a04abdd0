"""What every reply owes, whatever was asked."""

from collections.abc import Iterator

from haru_shared.korean.reply_rules import (
    CITATION,
    MOST_SENTENCES,
    NUMBER,
    count_sentences,
    forbidden_in,
)
from haru_shared.public import Event, Reply


def breaches(reply: Reply, written: list[Event], known_numbers: set[str]) -> Iterator[str]:
    text = reply.text
    if (sentences := count_sentences(text)) > MOST_SENTENCES:
        yield f"has {sentences} sentences"
    yield from forbidden_in(text)
    yield from (f"invents {n}" for n in sorted(set(NUMBER.findall(text)) - known_numbers))
    confirmed = sorted(confirmation.id for confirmation in reply.confirmations)
    if confirmed != (in_ledger := sorted(event.id for event in written)):
        yield f"confirms {confirmed} but wrote {in_ledger}"
    yield from (f"does not name {number}" for number in confirmed if number not in text)
    shown = CITATION.findall(text)
    for cited in reply.citations:
        if not any(cited.document in mark and cited.article in mark for mark in shown):
            yield f"does not show {cited}"

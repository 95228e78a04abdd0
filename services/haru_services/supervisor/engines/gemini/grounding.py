"""From the model's reading to needs that hold only words which are really in the message."""

import re

from haru_services.supervisor.engines.gemini.forms import Reading, ReadNeed, Unusable
from haru_services.supervisor.engines.gemini.glance import Glance
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.text.clauses import Clause, split
from haru_services.supervisor.engines.local.text.spelling import respell, squeeze
from haru_shared.korean.masking import Masker
from haru_shared.messages.plan import FAULTS, Need, Reason
from haru_shared.messages.topics import CHANGES, QUESTIONS, Topic

MOST_GIST = 300  # characters

# Their words may come to pick what is written, in this turn or a later one.
_WHOLE_CLAUSES = CHANGES | {Topic.DETAIL, Topic.PROBLEM}
_NAMES_A_CHANGE = re.compile("교환|반품|환불|취소")

Place = tuple[int, int]


def place_of(quote: str, text: str) -> Place | None:
    """Models mend spacing as they quote, so spaces do not count."""
    if not (letters := "".join(quote.split())):
        return None
    if (start := text.find(quote.strip())) >= 0:
        return start, start + len(quote.strip())
    offsets = [at for at, letter in enumerate(text) if not letter.isspace()]
    start = "".join(text.split()).find(letters)
    return (offsets[start], offsets[start + len(letters) - 1] + 1) if start >= 0 else None


def overlap(one: Place | None, other: Place | None) -> bool:
    return one is not None and other is not None and one[0] < other[1] and other[0] < one[1]


def fault_in(words: str) -> Reason | None:
    return reason_in(squeeze(respell(words)))


def grounded(reading: Reading, text: str, masker: Masker, glance: Glance) -> list[Need]:
    """`text` is the normalised message."""
    by_clause = any(need.topic in _WHOLE_CLAUSES for need in reading.needs)
    clauses = split(text) if by_clause else []
    needs: list[Need] = []
    for read in reading.needs:
        if (need := _need(read, text, clauses, masker, glance)) not in needs:
            needs.append(need)
    return needs


def gist_of(need: Need, reading: Reading, text: str, masker: Masker) -> str:
    """What the model would look up for these words. It is masked, and no customer sees it."""
    place = place_of(need.span, text)
    beside = (r for r in reading.needs if overlap(place, _span_of(r, text, masker)))
    return " ".join(dict.fromkeys(read.look_up for read in beside if read.look_up))[:MOST_GIST]


def _span_of(read: ReadNeed, text: str, masker: Masker) -> Place | None:
    return place_of(masker.restore(read.span) or text, text)


def _need(read: ReadNeed, text: str, clauses: list[Clause], masker: Masker, glance: Glance) -> Need:
    span = _span_of(read, text, masker)
    if span is None:
        raise Unusable("a need quotes words that are not in the message")
    about = (place_of(masker.restore(quote), text) for quote in read.about)
    places = sorted({span, *(place for place in about if place)})
    words, address = " ".join(text[start:end] for start, end in places), None
    if read.topic in _WHOLE_CLAUSES:
        # Whole clauses, so that the "270" of "270 말고 265로" cannot be quoted alone.
        met = [c for c in clauses if any(overlap((c.start, c.end), place) for place in places)]
        words = " ".join(clause.words for clause in met)
        address = next((clause.address for clause in reversed(met) if clause.address), None)
    things = [thing.strip() for thing in read.things if place_of(thing, words)]
    is_change, picked = read.topic in CHANGES, glance.picked(read.goods)
    if read.topic in QUESTIONS and read.option and glance.offers(picked, read.option):
        words += "" if read.option in words else f" {read.option}"
    obstacle = place_of(masker.restore(read.obstacle or ""), text)
    return Need(
        topic=read.topic,
        act=read.act,
        span=text[span[0] : span[1]],
        words=words,
        things=list(dict.fromkeys(things)),
        picked=picked,
        hedge=read.hedge if is_change else None,
        obstacle=text[obstacle[0] : obstacle[1]] if obstacle else None,
        alternatives=[topic for topic in dict.fromkeys(read.alternatives) if topic in CHANGES],
        aspects=list(dict.fromkeys(read.aspects)),
        reason=_reason(read, masker.restore(read.fault or ""), text),
        address=address,
        by_tier=read.by_tier,
    )


def _reason(read: ReadNeed, fault: str, text: str) -> Reason | None:
    """A fault waives the fee, so it needs words of its own: the request itself is not enough."""
    if read.reason not in FAULTS:
        return read.reason
    if not place_of(fault, text):
        return None
    if fault_in(fault) in FAULTS:
        return read.reason
    only_names = not re.search(
        "[가-힣]{2}", re.sub("|".join(map(re.escape, read.things)), "", fault)
    )
    if only_names or _NAMES_A_CHANGE.search(fault) or fault_in(text) is Reason.CHANGE_OF_MIND:
        return None
    return read.reason

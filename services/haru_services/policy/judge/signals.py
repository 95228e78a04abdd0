"""What the judge sees of a question's words, and of each passage beside the question.

Nothing here says how much anything counts: `python -m training.judge` fits that.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from haru_services.policy.evidence import Evidence
from haru_services.policy.judge.meeting import AROUND, BESIDE, FIRM, HEADING, OWN, Way
from haru_services.policy.lexical.concepts import concepts_of_kind
from haru_services.policy.lexical.facets.classifier import Floats
from haru_services.policy.lexical.question import Question, Word
from haru_services.policy.lexical.wording import Wording

_KINDS = (("case", "key"), ("subject",), ("topic",), ("cue",), ("hint", "goods"))
_TAGS = ("NNG", "NNP", "XR", "SL", "VV", "VA", "MAG", "NNB")
_FOLLOWING = "도 은/는 이/가 으로/로 만 하 되 에/에서 면/으면 어도 있/없 몇"
_FOLLOWERS = [forms.split("/") for forms in _FOLLOWING.split()]
_CLAIMS = ("return", "exchange", "refund", "cancel", "pickup", "change_of_mind", "not_as_agreed")
_SOLD_WITH_IT = frozenset({"free_gift", "sample", "parts", "set_item"})
_LITERALLY = Way.ITSELF | Way.SYNONYM
_WAYS = [int(way) for way in (Way.ITSELF, _LITERALLY, Way.ANSWER, Way.CONCEPT, FIRM, 255)]


def word_signals(question: Question, habits: Mapping[str, float]) -> Floats:
    """By which the judge tells the words that matter. `habits` has how often each one did."""
    words = question.words
    kinds = [concepts_of_kind(*kinds) for kinds in _KINDS]
    last_noun = next((word for word in reversed(words) if word.tag in ("NNG", "NNP")), None)
    rows = [
        [
            *(word.tag == tag for tag in _TAGS),
            *(word.then in forms for forms in _FOLLOWERS),
            *(not word.concepts.isdisjoint(names) for names in kinds),
            word.clause == 0,
            word.is_background,
            word.is_goods,
            bool(word.listed),
            bool(word.answering),
            len(word.same) > len(word.listed),
            min(len(word.form), 4) / 4,
            at == 0,
            word is last_noun,
            1 / (len(words) - at),
            1 / len(words),
            word.form in habits,
            habits.get(word.form, 0),
        ]
        for at, word in enumerate(words)
    ]
    return np.array(rows, np.float32)


def passage_signals(
    question: Question, weights: Floats, passages: Sequence[Evidence], ways: NDArray[np.uint8]
) -> Floats:
    """`weights` says how much each word matters, and `ways` how each passage meets it."""
    words, shares = question.words, weights / weights.sum()
    either = ways[:, OWN] | ways[:, HEADING]
    shown = either | ways[:, BESIDE]
    columns = [((either & way) > 0) @ shares for way in _WAYS]
    for place in (ways[:, OWN], ways[:, HEADING], shown, shown | ways[:, AROUND]):
        columns += [((place & way) > 0) @ shares for way in (int(_LITERALLY), FIRM)]
    met, touched = (either & FIRM) > 0, shown > 0
    plain = np.array([not word.is_goods for word in words])
    for among in np.array([_sorts(word) for word in words]).T:
        columns += _met_and_missed(weights * plain * among, met, touched)
    # A word that meets many passages tells them apart less, and one that meets none warns of all.
    meeting = met.sum(axis=0)
    rare = weights * plain / np.sqrt(np.maximum(meeting, 1))
    columns += [met @ rare, (met * rare).max(axis=1), ((either & int(_LITERALLY)) > 0) @ rare]
    columns += [~met @ (rare * (meeting > 0))]
    columns += [np.full(len(passages), (weights * plain * ~touched.any(axis=0)).max())]
    columns += [_lead(columns[at]) for at in (4, -5)]
    columns += _facets_shared(question, passages)
    of_each = np.array(_passages_alone(question, passages), np.float32)
    return np.column_stack([*columns, np.full(len(passages), weights.sum()), of_each]).astype(
        np.float32
    )


def _facets_shared(question: Question, passages: Sequence[Evidence]) -> list[Floats]:
    """Whether the two are on the same matter, in whatever words, and how sure each side is."""
    asked, told = question.facets, np.stack([passage.facets for passage in passages])
    same, alike = told @ asked, np.sqrt(told) @ np.sqrt(asked)
    best = same.max(axis=1)
    columns = [*np.sqrt(same).T, *alike.T, *told.max(axis=2).T, np.log(best + 1e-4)]
    columns += [_lead(np.sqrt(best)), _lead(alike.max(axis=1))]
    columns += [told[:, :, asked.argmax()].max(axis=1), asked[told.argmax(axis=2)[:, 2]]]
    return [*columns, np.full(len(passages), asked.max(), np.float32)]


def _sorts(word: Word) -> tuple[bool, ...]:
    is_noun = word.tag.startswith("NN")
    return True, is_noun, not word.is_background, bool(word.listed or word.concepts)


def _met_and_missed(
    weights: Floats, met: NDArray[np.bool_], touched: NDArray[np.bool_]
) -> list[Floats]:
    missed = ~met * weights
    return [
        met @ weights,
        (met * weights).max(axis=1),
        missed.sum(axis=1),
        missed.max(axis=1),
        (~touched * weights).max(axis=1),
    ]


def _lead(values: Floats) -> Floats:
    """Over the best of the others."""
    best, second = np.sort(np.append(values, 0))[:-3:-1]
    lead: Floats = np.where(values == best, best - second, values - best)
    return lead


def _passages_alone(question: Question, passages: Sequence[Evidence]) -> list[list[float]]:
    """What a passage speaks of, and how much of that the question asked for."""
    asked = frozenset[str]().union(*(w.same | w.answering | w.further for w in question.words))
    kinds = [concepts_of_kind(*kinds) for kinds in _KINDS[:4]]
    wanted = [question.concepts & names for names in kinds]
    has_subject = any(passage.excerpt.source == "description" for passage in passages)
    rows = []
    for passage in passages:
        own, heading, excerpt = passage.own, passage.heading, passage.excerpt
        stated = own.concepts | heading.concepts
        row: list[float] = [excerpt.source == "taught", excerpt.source == "description"]
        row += [*question.asks, "0" in own.tight, question.asks[0] and "0" not in own.tight]
        row += [has_subject, excerpt.product_id is not None, min(len(own.tight), 150) / 50]
        for names, sought in zip(kinds, wanted, strict=True):
            row += [len(sought & stated), len(sought - stated - passage.beside.concepts)]
            row += [len(sought & heading.concepts)]
            row += [min(len(names & heading.concepts - question.understood), 3)]
        row += [len(question.concepts & own.concepts), len(wanted[3] - own.concepts)]
        row += [min(len(names & own.concepts - question.understood), 3) for names in kinds[:2]]
        row += [*_asked_of(heading, question, asked), *_asked_of(own, question, asked)]
        rows.append(row)
    return rows


def _asked_of(text: Wording, question: Question, asked: frozenset[str]) -> list[float]:
    met = sum(not unit.isdisjoint(asked) for unit in text.units)
    shared = len(text.pairs & question.pairs)
    return [
        met / (len(text.units) or 1),
        min(len(text.units) - met, 6) / 2,
        bool(text.units) and not text.units[0].isdisjoint(asked),
        shared / (len(text.pairs) or 1),
        shared / (len(question.pairs) or 1),
    ]


def is_narrower(passage: Evidence, question: Question) -> bool:
    """Whether it is about a case that no one asked about. Points that lapse on leaving say
    nothing of how long points last, nor does the fee for a return give the delivery fee."""
    asked = question.understood.union(*(word.near for word in question.words))
    unasked = passage.heading.concepts & passage.own.concepts - asked
    cases, sharp = concepts_of_kind("case"), concepts_of_kind("case", "key")
    if unasked & cases and not passage.heading.concepts & asked & sharp:
        return question.concepts.isdisjoint(cases)
    of_a_claim = passage.excerpt.citation and not passage.own.concepts.isdisjoint(_CLAIMS[:2])
    if of_a_claim and asked.isdisjoint(_CLAIMS) and asked & _SOLD_WITH_IT:
        return True  # that a gift must be sent back does not say whether one is given
    subjects = concepts_of_kind("subject")
    is_plain = len(question.words) < 4 and question.concepts.isdisjoint(sharp | subjects)
    return is_plain and bool(unasked & subjects)

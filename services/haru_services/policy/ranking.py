"""Picks each article's best passage."""

from dataclasses import dataclass, replace
from functools import cache

from haru_services.policy.concepts import Kind, thesaurus
from haru_services.policy.corpus import Entry, Place
from haru_services.policy.passages import Passage
from haru_services.policy.question import Need

# How fully a term counts, by where it stands. In the passage itself it counts 1.
IN_TITLE, IN_SECTION, IN_CLAUSE, IN_ARTICLE, IN_DOCUMENT = 0.9, 0.7, 0.6, 0.4, 0.35
TITLE_BONUS = 0.3
UNASKED_CASE = 0.16  # the cost of each special case that a passage is about and the question is not
UNASKED_TITLE = 0.1
TERM_COST = 0.004  # of two passages that meet the same needs, the shorter is more to the point
PREAMBLE_SHARE = 0.6
GENERAL_TERMS_SHARE = 0.8  # 약관 are mostly a standard form; the shop's own pages say more


@dataclass(frozen=True)
class Match:
    entry: Entry
    place: Place
    score: float


@cache
def terms_of_kind(*kinds: Kind) -> frozenset[str]:
    return frozenset(f"#{c.name}" for c in thesaurus().concepts.values() if c.kind in kinds)


def asked_terms(needs: list[Need]) -> frozenset[str]:
    return frozenset(term for need in needs for term, _ in need.credits)


def best_match(entry: Entry, needs: list[Need], asked: frozenset[str]) -> Match:
    present = [
        (need.weight, options)
        for need in needs
        if (
            options := [
                (t, c, min(f, _most(need))) for t, c in need.credits if (f := _floor(t, entry))
            ]
        )
    ]
    cases, subjects = terms_of_kind("case", "goods") - asked, terms_of_kind("subject") - asked
    best, best_score = entry.places[0], float("-inf")
    for place in entry.places:
        unasked = min(len(place.terms & cases), 2) + (not subjects.isdisjoint(place.terms))
        score = -TERM_COST * len(place.terms) - UNASKED_CASE * min(unasked, 2)
        for weight, options in present:
            most = 0.0
            for term, credit, floor in options:
                cover = credit * _cover(term, place, floor)
                most = cover if cover > most else most
            score += weight * most
        if score > best_score:
            best, best_score = place, score
    for weight, options in present:
        titled = [credit for term, credit, _ in options if term in entry.title]
        best_score += TITLE_BONUS * weight * max(titled, default=0)
    best_score -= UNASKED_TITLE * min(
        len((entry.title & terms_of_kind("case", "key", "subject", "topic")) - asked), 3
    )
    if "#preamble" in entry.title - asked and best_score > 0:
        best_score *= PREAMBLE_SHARE
    if "#terms" in entry.document and best_score > 0:
        best_score *= GENERAL_TERMS_SHARE
    return Match(entry, best, best_score)


def passage_of(match: Match, asked: frozenset[str]) -> Passage:
    """With every item of its list that answers as well as it does."""
    passage, met = match.place.passage, match.place.terms & asked
    if len(passage.items) != 1:
        return passage
    items = tuple(
        place.passage.items[0]
        for place in match.entry.places
        if place.passage.clause == passage.clause and len(place.passage.items) == 1
        if place.terms & asked == met
    )
    return replace(passage, items=items)


def _most(need: Need) -> float:
    """A title may promise a date or a sum, but only the sentence that states it can answer."""
    return IN_DOCUMENT if need.kind == "cue" else 1.0


def _floor(term: str, entry: Entry) -> float:
    if term in entry.title:
        return IN_TITLE
    if term in entry.section:
        return IN_SECTION
    return IN_ARTICLE if term in entry.body else IN_DOCUMENT if term in entry.document else 0.0


def _cover(term: str, place: Place, floor: float) -> float:
    if term in place.terms:
        return 1.0
    return IN_CLAUSE if floor < IN_CLAUSE and term in place.around else floor


def cover_of(need: Need, match: Match) -> float:
    return max(c * _cover(t, match.place, _floor(t, match.entry)) for t, c in need.credits)

"""Picks each article's best passage, and judges whether it really answers the question."""

from dataclasses import dataclass
from functools import cache

from haru_services.policy.concepts import Kind, thesaurus
from haru_services.policy.corpus import Entry, Place
from haru_services.policy.question import Need

# How fully a term counts, by where it stands. In the passage itself it counts 1.
IN_TITLE, IN_CLAUSE, IN_ARTICLE, IN_CHAPTER = 0.9, 0.6, 0.4, 0.35
TITLE_BONUS = 0.3
UNASKED_CASE = 0.2  # the cost of each special case that a passage is about and the question is not
UNASKED_TITLE = 0.1
TERM_COST = 0.004  # of two passages that meet the same needs, the shorter is more to the point
PREAMBLE_SHARE = 0.6

ENOUGH_COVER = 0.62
ENOUGH_MARGIN = 0.03


@dataclass(frozen=True)
class Match:
    entry: Entry
    place: Place
    score: float


@cache
def _terms(*kinds: Kind) -> frozenset[str]:
    return frozenset(f"#{c.name}" for c in thesaurus().concepts.values() if c.kind in kinds)


def asked_terms(needs: list[Need]) -> frozenset[str]:
    return frozenset(term for need in needs for term, _ in need.credits)


def best_match(entry: Entry, needs: list[Need], asked: frozenset[str]) -> Match:
    present = [
        (need.weight, options)
        for need in needs
        if (options := [(t, c, f) for t, c in need.credits if (f := _floor(t, entry))])
    ]
    cases = _terms("case") - asked
    best, best_score = entry.places[0], float("-inf")
    for place in entry.places:
        score = -TERM_COST * len(place.terms) - UNASKED_CASE * min(len(place.terms & cases), 2)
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
        len((entry.title & _terms("case", "key", "topic")) - asked), 3
    )
    if "#preamble" in entry.title - asked and best_score > 0:
        best_score *= PREAMBLE_SHARE
    return Match(entry, best, best_score)


def _floor(term: str, entry: Entry) -> float:
    if term in entry.title:
        return IN_TITLE
    return IN_ARTICLE if term in entry.body else IN_CHAPTER if term in entry.above else 0.0


def _cover(term: str, place: Place, floor: float) -> float:
    if term in place.terms:
        return 1.0
    return IN_CLAUSE if floor < IN_CLAUSE and term in place.around else floor


def cover_of(need: Need, match: Match) -> float:
    return max(c * _cover(t, match.place, _floor(t, match.entry)) for t, c in need.credits)


def is_confident(matches: list[Match], needs: list[Need]) -> bool:
    """Whether the first match speaks of everything that sets the question apart."""
    best = matches[0]
    covers = [(need, cover_of(need, best)) for need in needs]
    counted = [(need, cover) for need, cover in covers if need.kind != "hint" or cover >= IN_CLAUSE]
    subjects = [cover for need, cover in covers if need.kind not in ("hint", "cue")]
    if max(subjects, default=0) < IN_CLAUSE:
        return False
    if any(need.kind in ("case", "key") and not cover for need, cover in covers):
        return False
    if "#preamble" in best.entry.title - asked_terms(needs) or _is_special_case(best, needs):
        return False
    share = sum(n.weight * cover for n, cover in counted) / sum(n.weight for n, _ in counted)
    return share >= ENOUGH_COVER


def _is_special_case(match: Match, needs: list[Need]) -> bool:
    """The fee for a return does not answer a plain question about the delivery fee."""
    plain = not any(need.kind in ("case", "key") or not need.known for need in needs)
    cases = _terms("case") - asked_terms(needs)
    return plain and bool(cases & match.entry.title & match.place.terms)

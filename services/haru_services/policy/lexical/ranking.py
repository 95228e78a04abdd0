"""Picks each article's best passage."""

import math
from dataclasses import dataclass

from haru_services.policy.lexical.corpus import IN_CLAUSE, IN_DOCUMENT, Entry, Place
from haru_services.policy.lexical.question import Question, Requirement

TITLE_BONUS = 0.3
UNASKED_CASE = 0.16  # the cost of each special case that a passage is about and the question is not
UNASKED_TITLE = 0.1
TERM_COST = 0.004  # of two passages that meet the same needs, the shorter is more to the point
PREAMBLE_SHARE = 0.6
GENERAL_TERMS_SHARE = 0.8  # 약관 are mostly a standard form; the shop's own pages say more


@dataclass(slots=True)
class Hit:
    entry: Entry
    place: Place
    score: float
    is_eligible: bool = False  # to be cited; set by `in_order`


def best_match(entry: Entry, question: Question) -> Hit:
    asked, floors, title = question.terms, entry.floors, entry.title
    # For each need that the article meets at all: its terms, and what each counts for when it is
    # in the passage, in the passage's clause, and elsewhere.
    met, bonuses = [], []
    for need in question.needs:
        ways, titled = [], 0.0
        for term, credit in need.credits:
            if term in floors:
                # A title may promise a date or a sum, but only the sentence with it can answer.
                floor = IN_DOCUMENT if need.kind == "cue" else floors[term]
                in_clause = floor if floor > IN_CLAUSE else IN_CLAUSE
                ways.append((term, credit, credit * in_clause, credit * floor))
                if term in title and credit > titled:
                    titled = credit
        if ways:
            met.append((need.weight, ways))
        if titled:
            bonuses.append(TITLE_BONUS * need.weight * titled)

    best, best_score = entry.places[0], -math.inf
    for place in entry.places:
        terms = place.terms
        unasked = int(not place.subjects <= asked)
        if place.cases:
            unasked = min(unasked + len(place.cases - asked), 2)
        score = -TERM_COST * len(terms) - UNASKED_CASE * unasked
        for weight, ways in met:
            most = 0.0
            for term, own, near, far in ways:
                cover = own if term in terms else near if term in place.around else far
                if cover > most:
                    most = cover
            score += weight * most
        if score > best_score:
            best, best_score = place, score

    for bonus in bonuses:
        best_score += bonus
    best_score -= UNASKED_TITLE * min(len(entry.themes - asked), 3)
    if "#preamble" in title and "#preamble" not in asked and best_score > 0:
        best_score *= PREAMBLE_SHARE
    if "#terms" in entry.document and best_score > 0:
        best_score *= GENERAL_TERMS_SHARE
    return Hit(entry, best, best_score)


def items_of(match: Hit, question: Question) -> tuple[str, ...]:
    """The passage's items, with every other of its list that answers as well."""
    passage = match.place.passage
    if len(passage.items) != 1:
        return passage.items
    met = match.place.terms & question.terms
    return tuple(
        place.passage.items[0]
        for place in match.entry.places
        if place.passage.clause == passage.clause and len(place.passage.items) == 1
        if place.terms & question.terms == met
    )


def cover_of(need: Requirement, match: Hit) -> float:
    place, most = match.place, 0.0
    for term, credit in need.credits:
        cover = 1.0 if term in place.terms else match.entry.floors.get(term, 0.0)
        if cover < IN_CLAUSE and term in place.around:
            cover = IN_CLAUSE
        if credit * cover > most:
            most = credit * cover
    return most

"""A shop's policies, analysed once for each version."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from haru_services.policy.lexical.concepts import terms_of_kind, thesaurus
from haru_services.policy.lexical.passages import Passage, split_passages
from haru_services.policy.lexical.terms import ECHO_MARK, terms_of
from haru_services.policy.lexical.tiers import TIER_MARK
from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document

# How fully a term counts, by where it stands. In the passage itself it counts 1.
IN_TITLE, IN_SECTION, IN_CLAUSE, IN_ARTICLE, IN_DOCUMENT = 0.9, 0.7, 0.6, 0.4, 0.35
NEAR_CREDIT = 0.75
SECOND_BEST_CREDIT = 0.68  # for a near concept, when some article has the concept itself

# The terms that meet a need, and how fully; its own first.
Credits = tuple[tuple[str, float], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """A passage with its own terms, and those of its whole clause."""

    passage: Passage
    terms: frozenset[str]
    around: frozenset[str]
    cases: frozenset[str]  # of its terms, the special cases and goods
    subjects: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    article: Article
    version: str
    title: frozenset[str]
    section: frozenset[str]  # the terms of the heading that it stands under
    document: frozenset[str]  # and of its document's title
    body: frozenset[str]
    places: tuple[Place, ...]
    themes: frozenset[str]  # the concepts of its title that say what it is about
    floors: dict[str, float]  # how fully each term counts in a passage that lacks it


class Corpus:
    def __init__(self, documents: Iterable[Document]) -> None:
        self.entries = [
            entry
            for document in sorted(documents, key=lambda document: document.title)
            for version in [document.version]
            for article in split_articles(document)
            if (entry := _entry(article, version)).places
        ]
        counts = Counter(term for entry in self.entries for term in entry.title | entry.body)
        scale = math.log(len(self.entries) + 2)
        # From 1 for a term of one article down towards 0 for a term of all.
        self.rarity = {term: 1 - math.log(count) / scale for term, count in counts.items()}
        self.title_terms = frozenset[str]().union(*(entry.title for entry in self.entries))
        self.tiers = {term[1:] for term in self.rarity if term.startswith(TIER_MARK)}
        self.credits_for = cache(self._credits_for)

    def sharpness(self, credits: Credits) -> float:
        """How well the terms tell one article from another."""
        for term, _ in credits:
            if term in self.rarity:
                return 0.4 + 0.6 * self.rarity[term]
        return 1.0

    def _credits_for(self, names: tuple[str, ...], is_cue: bool) -> tuple[Credits, float]:
        """For the concepts that one phrase may mean; with their sharpness."""
        near = [f"#{other}" for name in names for other in thesaurus().concepts[name].near]
        near += [ECHO_MARK + name for name in names]
        is_stated = any(f"#{name}" in self.rarity for name in names)
        credit = SECOND_BEST_CREDIT if is_stated and not is_cue else NEAR_CREDIT
        credits = (
            *((f"#{name}", 1.0) for name in names),
            *((term, credit) for term in near if term in self.rarity),
        )
        return credits, self.sharpness(credits)


def _entry(article: Article, version: str) -> Entry:
    passages = split_passages(article.text, article.title)
    own = [terms_of(passage.text) for passage in passages]
    clauses: dict[int, frozenset[str]] = {}
    for passage, terms in zip(passages, own, strict=True):
        clauses[passage.clause] = clauses.get(passage.clause, frozenset()) | terms
    places = tuple(
        Place(
            passage,
            terms,
            around=clauses[passage.clause].union(*map(terms_of, _leant_on(passage))),
            cases=terms & terms_of_kind("case", "goods"),
            subjects=terms & terms_of_kind("subject"),
        )
        for passage, terms in zip(passages, own, strict=True)
    )
    title, section = terms_of(article.title, heading=True), terms_of(article.under)
    document, body = terms_of(article.citation.document), frozenset[str]().union(*own)
    weakest_first = (
        (document, IN_DOCUMENT),
        (body, IN_ARTICLE),
        (section, IN_SECTION),
        (title, IN_TITLE),
    )
    return Entry(
        article=article,
        version=version,
        title=title,
        section=section,
        document=document,
        body=body,
        places=places,
        themes=title & terms_of_kind("case", "key", "subject", "topic"),
        floors={term: floor for terms, floor in weakest_first for term in terms},
    )


def _leant_on(passage: Passage) -> tuple[str, ...]:
    """The sentence before "이때의 배송비는…", which may be in the clause above."""
    return passage.sentences[:1] if passage.sentences[1:] == (passage.text,) else ()

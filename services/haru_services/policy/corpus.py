"""A shop's policies, analysed once for each version."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from haru_services.policy.passages import Passage, split_passages
from haru_services.policy.terms import terms_of
from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document


@dataclass(frozen=True)
class Place:
    """A passage with its own terms, and those of its whole clause."""

    passage: Passage
    terms: frozenset[str]
    around: frozenset[str]


@dataclass(frozen=True)
class Entry:
    article: Article
    version: str
    title: frozenset[str]
    section: frozenset[str]  # the terms of the heading that it stands under
    document: frozenset[str]  # and of its document's title
    body: frozenset[str]
    places: tuple[Place, ...]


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


def _entry(article: Article, version: str) -> Entry:
    passages = split_passages(article.text, article.title)
    own = [terms_of(passage.text) for passage in passages]
    clauses: dict[int, frozenset[str]] = {}
    for passage, terms in zip(passages, own, strict=True):
        clauses[passage.clause] = clauses.get(passage.clause, frozenset()) | terms
    places = tuple(
        Place(passage, terms, clauses[passage.clause].union(*map(terms_of, _leant_on(passage))))
        for passage, terms in zip(passages, own, strict=True)
    )
    return Entry(
        article=article,
        version=version,
        title=terms_of(article.title, heading=True),
        section=terms_of(article.under),
        document=terms_of(article.citation.document),
        body=frozenset().union(*own),
        places=places,
    )


def _leant_on(passage: Passage) -> tuple[str, ...]:
    """The sentence before "이때의 배송비는…", which may be in the clause above."""
    return passage.sentences[:1] if passage.sentences[1:] == (passage.text,) else ()

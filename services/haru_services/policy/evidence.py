"""Articles, taught answers and descriptions as one type: passages that may answer a question."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from haru_services.policy.lexical.facets.classifier import Floats, facet_terms, facets_of_evidence
from haru_services.policy.lexical.passages import Passage, split_passages
from haru_services.policy.lexical.wording import Wording, together, wording_of
from haru_services.policy.polish import may_be_shown
from haru_services.policy.quotes import quote
from haru_shared.documents.articles import Article
from haru_shared.documents.clauses import split_sentences
from haru_shared.messages.policies import Excerpt, Subject

WHOLE_LINE = 140  # a description's line up to this long is quoted whole, with what qualifies it


@dataclass(frozen=True)
class Taught:
    questions: tuple[str, ...]
    answer: str
    product_id: str | None = None


@dataclass(frozen=True, eq=False)
class Evidence:
    own: Wording
    heading: Wording  # the article's title, or one phrasing of the taught question
    beside: Wording  # what is quoted with it
    around: Wording  # the whole article, answer or description
    facets: Floats  # the chance of each, in a row for `own`, `heading` and the two together
    excerpt: Excerpt
    passage: Passage | None = None  # an article's, whose quote may depend on the tier

    @cached_property
    def terms(self) -> frozenset[str]:
        by_facet = facet_terms(self.facets.max(axis=0))
        return frozenset({*self.own.terms, *self.heading.terms, *by_facet})


def of_article(article: Article, version: str) -> list[Evidence]:
    if not may_be_shown(str(article.citation)):
        return []
    passages = split_passages(article.text, article.title)
    heading = wording_of(article.title, "asked" if _asks(article.title) else "stated")
    above = [wording_of(article.under), wording_of(article.citation.document)]
    around = together([*(wording_of(passage.text) for passage in passages), *above])
    whole = Excerpt(
        citation=article.citation, title=article.title, text=article.text, quote="", version=version
    )
    return [
        Evidence(
            own=wording_of(passage.text),
            heading=heading,
            beside=together([wording_of(t) for t in (*passage.sentences, *passage.items)] or above),
            around=around,
            facets=_facets(passage.text, article.title),
            excerpt=whole.model_copy(update={"quote": shown}),
            passage=passage,
        )
        for passage in passages
        if (shown := quote(passage, None))
    ]


def of_taught(taught: Taught) -> list[Evidence]:
    answer = wording_of(taught.answer)
    return [
        Evidence(
            own=answer,
            heading=wording_of(question, "asked"),
            beside=answer,
            around=answer,
            facets=_facets(taught.answer, question),
            excerpt=Excerpt(
                source="taught",
                product_id=taught.product_id,
                title=question,
                text=taught.answer,
                quote=taught.answer,
            ),
        )
        for question in taught.questions
    ]


@lru_cache(maxsize=1024)
def of_description(subject: Subject) -> list[Evidence]:
    statements = [(own, shown) for own, shown in _statements(subject) if may_be_shown(shown)]
    around = together([wording_of(own) for own, _ in statements] or [wording_of("")])
    return [
        Evidence(
            own=wording_of(own),
            heading=wording_of(""),
            beside=wording_of(shown),
            around=around,
            facets=_facets(own, ""),
            excerpt=Excerpt(
                source="description",
                product_id=subject.product_id,
                title=subject.name,
                text=subject.description,
                quote=shown,
            ),
        )
        for own, shown in statements
    ]


def _statements(subject: Subject) -> Iterator[tuple[str, str]]:
    """Each with what is quoted for it."""
    for line in filter(None, map(str.strip, subject.description.splitlines())):
        if line.startswith("(단위"):
            continue  # a chart's footnote
        sentences = split_sentences(line)
        whole = len(line) <= WHOLE_LINE and len(sentences) <= 3
        for at, sentence in enumerate(sentences):
            yield sentence, line if whole else " ".join(sentences[at : at + 2])


def _facets(own: str, heading: str) -> Floats:
    texts = (own, "stated"), (heading, "asked"), (f"{heading} {own}".strip(), "stated")
    return np.stack([facets_of_evidence(*text) for text in texts])


def _asks(title: str) -> bool:
    return title.rstrip(" .~").endswith(("?", "요"))

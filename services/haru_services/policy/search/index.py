"""Answers questions from one version of a shop's policies."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from qdrant_client import AsyncQdrantClient

from haru_services.policy.lexical.confidence import in_order, is_confident
from haru_services.policy.lexical.corpus import Corpus, Entry, Place
from haru_services.policy.lexical.question import Question, read_question
from haru_services.policy.lexical.ranking import Hit, best_match, items_of
from haru_services.policy.polish import may_be_shown
from haru_services.policy.quotes import quote
from haru_services.policy.search.vectors import Vectors
from haru_shared.documents.document import Document
from haru_shared.messages.policies import Excerpt, PolicyReport, PolicyRequest

EXCERPTS = 4


class PolicyIndex:
    def __init__(self, corpus: Corpus, vectors: Vectors) -> None:
        self.corpus, self.vectors = corpus, vectors
        self._excerpt = lru_cache(maxsize=4096)(_excerpt)
        self._citable = {e for e in corpus.entries if may_be_shown(str(e.article.citation))}

    @classmethod
    async def build(cls, client: AsyncQdrantClient, documents: Sequence[Document]) -> "PolicyIndex":
        # In a thread, so that the worker keeps its claim on the requests that wait.
        corpus = await asyncio.to_thread(Corpus, documents)
        vectors = Vectors(client, corpus)
        await vectors.build()
        return cls(corpus, vectors)

    async def answer(self, request: PolicyRequest, fused: Sequence[int] = ()) -> PolicyReport:
        """`fused` are the articles that embeddings and terms together put first."""
        entries = self.corpus.entries
        question = read_question(request.question, request.goods, self.corpus)
        found = await self.vectors.search(question.needs)
        matches = in_order([best_match(entries[at], question) for at in sorted(found)], question)
        chosen = matches
        if fused:
            # The best by terms stays first: it is the answer should the model fail.
            others = (best_match(entries[at], question) for at in fused)
            best = matches[:1]
            chosen = best + [m for m in others if all(m.entry is not b.entry for b in best)]
        excerpts = [self._excerpt_of(m, question, request.tier) for m in chosen[:EXCERPTS]]
        showable = bool(matches and excerpts[0].quote) and matches[0].entry in self._citable
        return PolicyReport(
            excerpts=excerpts, confident=showable and is_confident(matches, question)
        )

    def _excerpt_of(self, match: Hit, question: Question, tier: str | None) -> Excerpt:
        items = items_of(match, question)
        # A tier only picks among items, so one excerpt of any other passage serves everyone.
        return self._excerpt(match.entry, match.place, items, tier if items else None)


def _excerpt(entry: Entry, place: Place, items: tuple[str, ...], tier: str | None) -> Excerpt:
    return Excerpt(
        citation=entry.article.citation,
        title=entry.article.title,
        text=entry.article.text,
        quote=quote(replace(place.passage, items=items), tier),
        version=entry.version,
    )

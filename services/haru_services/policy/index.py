"""Answers questions from one version of a shop's policies."""

import asyncio
from collections.abc import Sequence

from qdrant_client import AsyncQdrantClient

from haru_services.policy.confidence import in_order, is_confident
from haru_services.policy.corpus import Corpus
from haru_services.policy.polish import may_be_shown
from haru_services.policy.question import needs_of
from haru_services.policy.quotes import quote
from haru_services.policy.ranking import Match, asked_terms, best_match, passage_of
from haru_services.policy.vectors import Vectors
from haru_shared.documents.document import Document
from haru_shared.policies import Excerpt, PolicyReport, PolicyRequest

EXCERPTS = 4


class PolicyIndex:
    def __init__(self, corpus: Corpus, vectors: Vectors) -> None:
        self.corpus, self.vectors = corpus, vectors

    @classmethod
    async def build(cls, client: AsyncQdrantClient, documents: Sequence[Document]) -> "PolicyIndex":
        # In a thread, so that the worker keeps its claim on the requests that wait.
        corpus = await asyncio.to_thread(Corpus, documents)
        vectors = Vectors(client, corpus)
        await vectors.build()
        return cls(corpus, vectors)

    async def answer(self, request: PolicyRequest, fused: Sequence[int] = ()) -> PolicyReport:
        """`fused` are the articles that embeddings and terms together put first."""
        needs = needs_of(request.question, request.goods, self.corpus)
        asked = asked_terms(needs)
        found = await self.vectors.search(needs)
        matches = [best_match(self.corpus.entries[at], needs, asked) for at in sorted(found)]
        matches = in_order(matches, needs)
        chosen = matches
        if fused:
            # The best by terms stays first: it is the answer should the model fail.
            others = (best_match(self.corpus.entries[at], needs, asked) for at in fused)
            best = matches[:1]
            chosen = best + [m for m in others if all(m.entry is not b.entry for b in best)]
        excerpts = [_excerpt(match, asked, request) for match in chosen[:EXCERPTS]]
        if not excerpts:
            return PolicyReport()
        showable = bool(excerpts[0].quote) and may_be_shown(str(excerpts[0].citation))
        confident = showable and bool(matches) and is_confident(matches, needs)
        return PolicyReport(excerpts=excerpts, confident=confident)


def _excerpt(match: Match, asked: frozenset[str], request: PolicyRequest) -> Excerpt:
    article = match.entry.article
    return Excerpt(
        citation=article.citation,
        title=article.title,
        text=article.text,
        quote=quote(passage_of(match, asked), request.tier),
        version=match.entry.version,
    )

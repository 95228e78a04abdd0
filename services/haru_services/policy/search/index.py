"""Answers questions from one version of what a shop knows."""

import asyncio
import heapq
from collections.abc import Sequence
from dataclasses import replace

from qdrant_client import AsyncQdrantClient

from haru_services.policy.evidence import Evidence, Taught, of_description
from haru_services.policy.excerpts import excerpt_of
from haru_services.policy.judge.model import judge
from haru_services.policy.lexical.question import Question, read_question
from haru_services.policy.lexical.wording import wording_of
from haru_services.policy.search.corpus import Corpus
from haru_services.policy.search.vectors import Vectors
from haru_shared.documents.document import Document
from haru_shared.messages.policies import SURE, Excerpt, PolicyReport, PolicyRequest

JUDGED = 12  # passages
EXCERPTS = 6


class PolicyIndex:
    def __init__(self, corpus: Corpus, vectors: Vectors) -> None:
        self.corpus, self.vectors = corpus, vectors

    @classmethod
    async def build(
        cls, client: AsyncQdrantClient, documents: Sequence[Document], taught: Sequence[Taught] = ()
    ) -> "PolicyIndex":
        # In a thread, so that the worker keeps its claim on the requests that wait.
        corpus = await asyncio.to_thread(Corpus, documents, taught)
        vectors = Vectors(client, corpus)
        await vectors.build()
        return cls(corpus, vectors)

    def read(self, request: PolicyRequest) -> Question:
        goods = [subject.name for subject in request.subjects]
        question = read_question(request.question, request.morphemes, goods, self.corpus.tiers)
        return replace(question, of_the_goods=request.of_the_goods)

    async def answer(self, request: PolicyRequest) -> PolicyReport:
        question, product_ids = self.read(request), [s.product_id for s in request.subjects]
        if taught := self.corpus.word_for_word(request.question, product_ids):
            return PolicyReport(excerpts=[excerpt_of(taught, 1, question, None)])
        passages = await self.gather(question, request)
        ranked = sorted(judge().rank(question, passages), key=_precedence)[:JUDGED]
        excerpts: dict[str, Excerpt] = {}
        for passage, chance in ranked:
            whole = passage.excerpt
            key = whole.quote if whole.source == "description" else whole.text
            if key not in excerpts and len(excerpts) < EXCERPTS:
                excerpts[key] = excerpt_of(passage, chance, question, request.tier)
        return PolicyReport(excerpts=list(excerpts.values()))

    async def gather(self, question: Question, request: PolicyRequest) -> list[Evidence]:
        """From every source, the passages that share most with the question."""
        terms = self.corpus.weighted(question.terms)
        product_ids = [subject.product_id for subject in request.subjects]
        passages = self.corpus.taught_like(terms, product_ids, JUDGED)
        for at in sorted(await self.vectors.search(terms)):
            passages += self.corpus.entries[at].passages
        for subject in request.subjects:
            passages += of_description(subject)
        scores = {p: sum(terms[t] for t in sorted(p.terms.intersection(terms))) for p in passages}
        return heapq.nlargest(JUDGED, filter(scores.get, scores), key=scores.__getitem__)


def _precedence(judged: tuple[Evidence, float]) -> int:
    """Of sure passages, what was taught comes first, and general terms last: they are mostly a
    standard form, and the shop's own pages say more."""
    passage, chance = judged
    if chance < SURE:
        return 3
    if cited := passage.excerpt.citation:
        return 2 if "terms" in wording_of(cited.document).concepts else 1
    return 0 if passage.excerpt.source == "taught" else 1

"""All that a shop's policies and taught answers say, analysed once for each version."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from haru_services.policy.evidence import Evidence, Taught, of_article, of_taught
from haru_services.policy.lexical.tiers import tier_names
from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document
from haru_shared.korean.text import question_key

COMMON_TERM = 200  # one that so many taught questions share finds none of them by itself


@dataclass(frozen=True)
class Entry:
    article: Article
    version: str
    passages: list[Evidence]


class Corpus:
    def __init__(self, documents: Iterable[Document], taught: Iterable[Taught] = ()) -> None:
        self.entries = [
            Entry(article, version, passages)
            for document in sorted(documents, key=lambda document: document.title)
            for version in [document.version]
            for article in split_articles(document)
            if (passages := of_article(article, version))
        ]
        self.tiers = {name for entry in self.entries for name in tier_names(entry.article.text)}
        self._by_key: dict[tuple[str, str | None], Evidence] = {}
        self._by_term: dict[tuple[str, str | None], list[Evidence]] = defaultdict(list)
        # Each article, then each taught answer, by its first passage.
        self.wholes = [entry.passages[0] for entry in self.entries]
        self.position_of: dict[Evidence, int] = {}  # of each phrasing's answer, in `wholes`
        texts = [frozenset[str]().union(*(p.terms for p in e.passages)) for e in self.entries]
        for answer in taught:
            phrasings = of_taught(answer)
            self.position_of |= dict.fromkeys(phrasings, len(self.wholes))
            self.wholes += phrasings[:1]
            texts.append(frozenset[str]().union(*(each.terms for each in phrasings)))
            for each in phrasings:
                self._by_key[question_key(each.excerpt.title), answer.product_id] = each
                for term in each.terms:
                    self._by_term[term, answer.product_id].append(each)
        counts = Counter(term for terms in texts for term in terms)
        # From 1 for a term of one text down towards 0 for a term of all.
        self._rarity = {t: 1 - math.log(n) / math.log(len(texts) + 2) for t, n in counts.items()}

    def weighted(self, terms: Mapping[str, float]) -> dict[str, float]:
        return {term: weight * self._rarity.get(term, 1) for term, weight in terms.items()}

    def word_for_word(self, question: str, product_ids: Collection[str]) -> Evidence | None:
        """What was taught for one of these products comes before what was taught for all."""
        key = question_key(question)
        found = (self._by_key.get((key, product_id)) for product_id in (*product_ids, None))
        return next(filter(None, found), None)

    def taught_like(
        self, terms: Mapping[str, float], product_ids: Collection[str], most: int
    ) -> list[Evidence]:
        """Those that share most terms. Local Qdrant would walk every one for each question."""
        lists = [(self._by_term.get((t, p), []), t) for t in terms for p in (*product_ids, None)]
        scores: dict[Evidence, float] = defaultdict(float)
        for phrasings, term in sorted(lists, key=lambda pair: len(pair[0])):
            if len(phrasings) < COMMON_TERM or len(scores) < most:
                for each in phrasings:
                    scores[each] += terms[term]
        return heapq.nlargest(most, scores, key=scores.__getitem__)

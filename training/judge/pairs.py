"""The labelled questions of the invented shops, each beside the passages that Haru would judge.

The shops and their questions are model-written and model-labelled. A label is a quotation from
the text that answers the question, or nothing when no text does.
"""

import asyncio
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from benchmarks.retrieval import is_right, read_documents, read_questions, request_for
from haru_services.policy.evidence import Evidence, Taught
from haru_services.policy.judge.meeting import meetings
from haru_services.policy.lexical.question import Question
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant
from haru_shared.documents.document import Document
from haru_shared.messages.policies import Subject

POLICY = " policy"  # ends the name of a shop that has only policies
POLICY_SHOPS = sorted((Path(__file__).parents[2] / "tests" / "policy" / "shops").iterdir())
SHOPS = sorted((Path(__file__).parent / "shops").glob("*.yaml"))


@dataclass(frozen=True)
class Case:
    shop: str
    text: str
    question: Question
    is_answerable: bool
    passages: list[Evidence]
    ways: NDArray[np.uint8]
    right: NDArray[np.bool_]

    def without_answers(self) -> "Case":
        """The same question in a shop that never wrote the answer: a hard negative."""
        gone = {_whole(self.passages[at]) for at in np.flatnonzero(self.right)}
        kept = np.array([_whole(passage) not in gone for passage in self.passages])
        return replace(self.keeping(kept), is_answerable=False)

    def keeping(self, kept: NDArray[np.bool_]) -> "Case":
        passages = list(compress(self.passages, kept))
        return replace(self, passages=passages, ways=self.ways[kept], right=self.right[kept])


def read_cases() -> list[Case]:
    shops = [_cases_of(path.stem, path.read_text("utf-8")) for path in SHOPS]
    for folder in POLICY_SHOPS:
        rows = read_questions(folder.parents[1] / "questions" / f"{folder.name}.tsv")
        shops.append(_policy_cases(folder.name + POLICY, read_documents([folder]), rows))
    return [case for shop in shops for case in asyncio.run(shop)]


async def _policy_cases(
    name: str, documents: list[Document], rows: list[dict[str, str]]
) -> list[Case]:
    """These are labelled with an article, and sometimes with the figure that answers."""
    index, cases = await PolicyIndex.build(open_qdrant(""), documents), []
    for row in rows:
        case = await _case(index, name, [row["question"]], [])
        cited = np.array([is_right(p.excerpt, row["article"]) for p in case.passages], bool)
        figure = row.get("figure") or ""
        right = cited & np.array([figure in p.excerpt.quote for p in case.passages], bool)
        case = replace(case, is_answerable=row["article"] != "none", right=right)
        if right.any() and not figure:
            # Which of the article's passages answers is not known, so only the likeliest stays.
            case = case.keeping(~right | (np.arange(len(right)) == right.argmax()))
        cases.append(case)
    return cases


async def _cases_of(name: str, text: str) -> list[Case]:
    shop = yaml.load(text, yaml.CSafeLoader)
    taught = [
        Taught((row["q"],), row["a"], str(row["product"]) if "product" in row else None)
        for row in shop["answers"]
    ]
    documents = [Document("이용안내", shop["policy"])]
    index = await PolicyIndex.build(open_qdrant(""), documents, taught)
    cases = [await _case(index, name, asked, []) for asked in shop["asked"]]
    for number, product in enumerate(shop["products"], 1):
        subject = Subject(
            product_id=str(number), name=product["name"], description=product["description"]
        )
        cases += [await _case(index, name, asked, [subject]) for asked in product["asked"]]
    return cases


async def _case(index: PolicyIndex, shop: str, asked: list[Any], subjects: list[Subject]) -> Case:
    text, quotes = asked[0], [quote for quote in asked[1:] if quote]
    request = request_for(text, subjects=subjects)
    question = index.read(request)
    passages = await index.gather(question, request) if question.words else []
    right = np.array([any(quote in _shown(p) for quote in quotes) for p in passages], bool)
    ways = meetings(question.words, passages)
    return Case(shop, text, question, bool(quotes), passages, ways, right)


def _shown(evidence: Evidence) -> str:
    """As it was written: a quotation is polished."""
    passage = evidence.passage
    return " ".join((*passage.sentences, *passage.items)) if passage else evidence.excerpt.quote


def _whole(evidence: Evidence) -> str:
    excerpt = evidence.excerpt
    return excerpt.quote if excerpt.source == "description" else excerpt.text

"""How often the policy worker cites the right article, and what a question costs.

    python benchmarks/retrieval.py QUESTIONS.tsv POLICY_FILE_OR_FOLDER... [--misses]
    python benchmarks/retrieval.py QUESTIONS.tsv POLICY_FILE_OR_FOLDER... --speed

The questions have the columns `article` and `question`. An article is `제5조`, a heading, either
after its document's title, several of these joined by `|`, or `none`.
"""

import argparse
import asyncio
import csv
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from haru_services.action.imports.policy_reader.read import SUFFIXES, Document, read_document
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant
from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_shared.documents.articles import split_articles
from haru_shared.messages.policies import Excerpt, PolicyRequest


def request_for(question: str, **fields: Any) -> PolicyRequest:
    return PolicyRequest(question=question, morphemes=analyse(question), **fields)


def read_documents(paths: list[Path]) -> list[Document]:
    found = [
        file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    return [read_document(f.name, f.read_bytes()) for f in found if f.suffix in SUFFIXES]


def read_questions(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def is_right(excerpt: Excerpt, label: str) -> bool:
    return bool({excerpt.citation.article, str(excerpt.citation)} & set(label.split("|")))


async def score(
    documents: list[Document], questions: list[dict[str, str]], *, misses: bool = False
) -> dict[str, tuple[int, int]]:
    """Each measure as (count, out of)."""
    index = await PolicyIndex.build(open_qdrant(""), documents)
    tally: Counter[str] = Counter()
    for row in questions:
        report = await index.answer(request_for(row["question"]))
        rights = [is_right(excerpt, row["article"]) for excerpt in report.excerpts]
        sure = report.answer is not None
        answerable, first = row["article"] != "none", any(rights[:1])
        tally.update(
            answerable=answerable,
            unanswerable=not answerable,
            first=first,
            four=any(rights[:4]),
            given=sure,
            answered=answerable and sure,
            right=first and sure,
            declined=not answerable and not sure,
        )
        if misses and (not first if sure else answerable):
            verdict = "WRONG" if sure else "unsure" if first else "missed"
            found = [excerpt.citation.article for excerpt in report.excerpts[:2]]
            print(verdict, row["question"], f"[{row['article']}]", found)
    return {
        "right article first": (tally["first"], tally["answerable"]),
        "among the first four": (tally["four"], tally["answerable"]),
        "answerable and cited": (tally["answered"], tally["answerable"]),
        "citations right": (tally["right"], tally["given"]),
        "unanswerable and not cited": (tally["declined"], tally["unanswerable"]),
    }


async def measure_speed(documents: list[Document], questions: list[dict[str, str]]) -> None:
    """The given articles, repeated up to each size; the best of five interleaved rounds."""
    articles = [article for document in documents for article in split_articles(document)]
    requests = [request_for(row["question"]) for row in questions]
    indexes = {}
    for size in (20, 200):
        chosen = enumerate(islice(cycle(articles), size), 1)
        body = "\n".join(f"## 제{n}조 ({article.title})\n{article.text}" for n, article in chosen)
        indexes[size] = await PolicyIndex.build(open_qdrant(""), [Document("약관", body)])
    best = dict.fromkeys(indexes, float("inf"))
    for _ in range(5):
        for size, index in indexes.items():
            start = time.process_time()
            for request in requests:
                await index.answer(request)
            best[size] = min(best[size], (time.process_time() - start) / len(requests))
    for size, seconds in best.items():
        print(f"{size} articles: {seconds * 1000:.2f} ms of CPU a question")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("policies", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true", help="show each question that fails")
    parser.add_argument("--speed", action="store_true", help="measure CPU time instead")
    arguments = parser.parse_args()
    documents, questions = read_documents(arguments.policies), read_questions(arguments.questions)
    if arguments.speed:
        asyncio.run(measure_speed(documents, questions))
        return
    figures = asyncio.run(score(documents, questions, misses=arguments.misses))
    for name, (count, total) in figures.items():
        print(f"{name}: {count}/{total} ({count / max(total, 1):.0%})")


if __name__ == "__main__":
    main()

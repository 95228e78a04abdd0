"""What has been taught, as a file for `haru eval`."""

from collections.abc import Iterable, Iterator
from typing import Any

import sqlalchemy as sa
import yaml

from haru_shared.documents.clauses import split_sentences

SHOPPER = "no-orders"


def conversation_file(answers: Iterable[sa.RowMapping]) -> str:
    conversations = [each for answer in answers for each in _conversations(answer)]
    return yaml.safe_dump(conversations, allow_unicode=True, sort_keys=False, width=1000)


def _conversations(row: sa.RowMapping) -> Iterator[dict[str, Any]]:
    """Any one sentence will do, since only part of a long answer is sent."""
    sentences = [each for line in row.answer.splitlines() for each in split_sentences(line)]
    telling = [each for each in sentences if len(each) > 8] or [row.answer]
    page = {"product": row.product_id} if row.product_id else {}
    for number, question in enumerate(row.questions, 1):
        yield {
            "id": f"answer-{row.id}-{number}",
            "group": "corrected" if row.corrected else "taught",
            "customer": SHOPPER,
            "turns": [{"say": question, **page, "says": [[s.rstrip(".!? ") for s in telling]]}],
        }

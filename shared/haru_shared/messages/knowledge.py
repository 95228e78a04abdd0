"""What a shop has taught Haru, and the notices that it has put up."""

import hashlib
from datetime import date
from typing import Literal

from haru_shared.korean.text import question_key
from haru_shared.message import Message

# The action worker keeps a hash here: `data` is a Knowledge, and `stamp` changes when that does.
KNOWLEDGE_KEY = "haru:knowledge"

MAX_ANSWERS = 10_000
MAX_PHRASINGS = 50
MAX_QUESTION_LENGTH = 300
MAX_ANSWER_LENGTH = 2000
MAX_NOTICES = 200
MAX_NOTICE_LENGTH = 1000

About = Literal["delivery", "claims", "all"]


class TaughtAnswer(Message):
    questions: tuple[str, ...]  # phrasings of one question
    answer: str
    product_id: str | None = None


class Notice(Message):
    text: str
    about: About
    starts_on: date | None = None
    ends_on: date | None = None  # the last day on which it is said

    def is_in_force(self, today: date) -> bool:
        return (self.starts_on or today) <= today <= (self.ends_on or today)


class Fault(Message):
    """Why an answer or a notice is refused, or why it deserves a second look."""

    code: Literal[
        "no_question",
        "long_question",
        "many_questions",
        "taken",
        "title_taken",
        "stale",  # it was changed after staff opened it
        "gone",
        "empty",
        "long",
        "dates",
        "full",
        "forbidden",
        "number",
        # These stop nothing.
        "elsewhere",
        "unlawful",
        "unknown_product",
        "cited",  # a rule cites an article that was changed
    ]
    words: str = ""  # the sentence, question or product at fault, or who changed it
    rule: str = ""  # the rule for every reply, or the provision of the law
    limit: int = 0


class Knowledge(Message):
    """As much as the supervisor must know without asking a worker."""

    questions: frozenset[str] = frozenset()  # the digest of each taught phrasing
    notices: tuple[Notice, ...] = ()

    def teaches(self, question: str) -> bool:
        return bool(self.questions) and digest_of(question) in self.questions


def digest_of(text: str) -> str:
    return hashlib.blake2b(question_key(text).encode(), digest_size=6).hexdigest()


def phrasings_in(text: str) -> tuple[str, ...]:
    """One a line, and each once."""
    phrasings: dict[str, str] = {}
    for line in text.splitlines():
        if key := question_key(line):
            phrasings.setdefault(key, " ".join(line.split()))
    return tuple(phrasings.values())

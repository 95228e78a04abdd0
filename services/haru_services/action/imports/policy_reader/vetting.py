"""Whether an answer or a notice may be said to customers as it is written."""

import re
from collections.abc import Iterator

from haru_services.action.imports.policy_reader.void_wording import find_void_wording
from haru_shared.documents.articles import Article
from haru_shared.korean.reply_rules import NUMBER, forbidden_in
from haru_shared.korean.text import question_key
from haru_shared.messages import knowledge as limits
from haru_shared.messages.knowledge import Fault, Notice, TaughtAnswer
from haru_shared.public import Citation

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_ELSEWHERE = re.compile(r"고객\s?센터|마이\s?페이지")


def refusals_of(entry: TaughtAnswer | Notice) -> list[Fault]:
    if isinstance(entry, TaughtAnswer):
        return [*_of_questions(entry.questions), *_of_text(entry.answer, limits.MAX_ANSWER_LENGTH)]
    faults = list(_of_text(entry.text, limits.MAX_NOTICE_LENGTH))
    if entry.starts_on and entry.ends_on and entry.ends_on < entry.starts_on:
        faults.append(Fault(code="dates"))
    return faults


def doubts_of(entry: TaughtAnswer | Notice) -> list[Fault]:
    title, text = (
        (entry.questions[0], entry.answer) if isinstance(entry, TaughtAnswer) else ("", entry.text)
    )
    return [
        *unlawful_in(Article(Citation(document="", article=""), title, text)),
        *(Fault(code="elsewhere", words=s) for s in _sentences(text) if _ELSEWHERE.search(s)),
    ]


def unlawful_in(article: Article) -> list[Fault]:
    voids = find_void_wording(article)
    return [Fault(code="unlawful", words=v.sentence, rule=str(v.provision)) for v in voids]


def _of_questions(questions: tuple[str, ...]) -> Iterator[Fault]:
    if len(questions) > limits.MAX_PHRASINGS:
        yield Fault(code="many_questions", limit=limits.MAX_PHRASINGS)
    elif long := [q for q in questions if len(q) > limits.MAX_QUESTION_LENGTH]:
        yield Fault(
            code="long_question", words=f"{long[0][:40]}…", limit=limits.MAX_QUESTION_LENGTH
        )
    elif not any(map(question_key, questions)):
        yield Fault(code="no_question")


def _of_text(text: str, longest: int) -> Iterator[Fault]:
    if len(text) > longest:
        yield Fault(code="long", limit=longest)
    elif not question_key(text):
        yield Fault(code="empty")
    else:
        for sentence in _sentences(text):
            for rule in forbidden_in(sentence):
                yield Fault(code="forbidden", words=sentence, rule=rule)
            if number := NUMBER.search(sentence):
                yield Fault(code="number", words=number[0])


def _sentences(text: str) -> list[str]:
    """A line break ends none, since a reply may put a space in its place."""
    return _SENTENCE_END.split(" ".join(text.split()))

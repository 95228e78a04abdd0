"""The pieces of an article that can answer a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haru_shared.documents.clauses import (
    Clause,
    announces_list,
    split_clauses,
    split_label,
)
from haru_shared.documents.lines import ends_sentence

COMFORTABLE_LENGTH = 170  # a second sentence is added only while the quote stays within this
BARE_ANSWER_LENGTH = 14  # "가능합니다"

_LEANS_BACK = re.compile(
    r"(?:다만|단[, ]|그러나|하지만|이 ?경우|이 ?때|그 ?경우|전항의|위의? 경우|이 비용)"
)
_SAME_RULE = re.compile(r"(?:도|또한) (?:이와 )?(?:같(?:습니다|다|아요)|마찬가지\w*|동일\w*)\W*$")
_EXCEPTS = re.compile(r"다만|단[, ]|그러나|하지만")


@dataclass(frozen=True)
class Passage:
    text: str  # what a question is matched against
    clause: int
    sentences: tuple[str, ...]  # to quote, or to lead into the items
    items: tuple[str, ...] = ()
    siblings: tuple[str, ...] = ()  # the whole list, of which `items` may be one


def split_passages(text: str, title: str) -> list[Passage]:
    passages: list[Passage] = []
    earlier = ""
    for number, clause in enumerate(split_clauses(text)):
        passages += _of_sentences(number, clause.sentences, earlier, _lead_of(clause))
        passages += _of_list(number, clause, title)
        earlier = clause.sentences[0] if clause.sentences and not clause.items else ""
    return passages


def _lead_of(clause: Clause) -> str:
    if not (clause.items and clause.sentences):
        return ""
    return next(filter(announces_list, clause.sentences), clause.sentences[-1])


def _of_sentences(number: int, sentences: list[str], earlier: str, lead: str) -> Iterator[Passage]:
    for at, sentence in enumerate(sentences):
        if sentence == lead:
            continue
        before = sentences[at - 1] if at else earlier
        after = sentences[at + 1] if at + 1 < len(sentences) else ""
        fits = len(sentence) + len(after) <= COMFORTABLE_LENGTH
        if _SAME_RULE.search(sentence) and before and before != lead:
            yield Passage(f"{before} {sentence}", number, (before, sentence))
        elif _LEANS_BACK.match(sentence) and before and before != lead:
            yield Passage(sentence, number, (before, sentence))
        elif after and len(sentence) <= BARE_ANSWER_LENGTH:
            yield Passage(f"{sentence} {after}", number, tuple(sentences[at : at + 3]))
        elif after and after != lead and (fits or _EXCEPTS.match(after)):
            yield Passage(sentence, number, (sentence, after))
        elif at and before != lead and len(before) + len(sentence) <= COMFORTABLE_LENGTH:
            yield Passage(sentence, number, (before, sentence))  # which may hold its subject
        else:
            yield Passage(sentence, number, (sentence,))


def _of_list(number: int, clause: Clause, title: str) -> Iterator[Passage]:
    lead, items = _lead_of(clause), tuple(clause.items)
    # "속옷" says nothing without its heading, "반품이 안 되는 상품".
    needs_title = title and not ends_sentence(title) and not any(map(split_label, items))
    leads = (lead,) if lead else (title,) if needs_title else ()
    if len(items) > 1:
        yield Passage(lead or title, number, leads, items, items)
    for item in items:
        yield Passage(f"{lead} {item}", number, leads, (item,), items)

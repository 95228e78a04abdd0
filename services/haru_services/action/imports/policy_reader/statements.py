"""An article as statements that can each be judged alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haru_services.action.imports.policy_reader.denials import find_denial
from haru_shared.documents.articles import Article
from haru_shared.documents.clauses import split_clauses
from haru_shared.documents.lines import ends_sentence

_LONGEST = 1000
_REFERS_BACK = re.compile(r"따라서|그래서|그러므로|때문에|이(?: 경우|때|런|러한| 때문)|해당")
_POINTS_AHEAD = re.compile(r"각 ?호|다음(?:[과의에]| (?:경우|상품|제품|물품|품목))|아래")


@dataclass(frozen=True)
class Statement:
    quoted: str  # as the document has it
    text: str  # with the sentence, lead-in or heading that gives it its meaning
    title: str
    is_item: bool = False
    leads_list: bool = False


def statements_of(article: Article) -> Iterator[Statement]:
    for clause in split_clauses(article.text):
        for earlier, sentence in zip(["", *clause.sentences], clause.sentences, strict=False):
            text = f"{earlier} {sentence}".strip() if _REFERS_BACK.match(sentence) else sentence
            is_last = bool(clause.items) and sentence == clause.sentences[-1]
            leads = bool(_POINTS_AHEAD.search(sentence)) or (
                is_last and not ends_sentence(sentence)
            )
            yield Statement(sentence, text[:_LONGEST], article.title, leads_list=leads)
        lead = clause.sentences[-1] if clause.sentences else article.title
        for item in clause.items:
            whole = ends_sentence(item) or find_denial(item[:_LONGEST])
            text = item if whole else f"{item} {lead}"
            yield Statement(item, text[:_LONGEST], article.title, not ends_sentence(item))

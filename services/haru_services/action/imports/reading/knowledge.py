"""Reading taught answers and notices. Each stands alone, so one that is refused stops no other."""

import re
from collections.abc import Iterable, Iterator

from bs4 import BeautifulSoup

from haru_services.action.imports.policy_reader.vetting import doubts_of, refusals_of
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.table import Table, shown
from haru_services.action.imports.reading.values import folded
from haru_shared.korean.text import question_key
from haru_shared.messages.knowledge import (
    MAX_ANSWERS,
    MAX_NOTICES,
    About,
    Fault,
    Notice,
    TaughtAnswer,
    phrasings_in,
)

_SUBJECT_WORDS: dict[About, str] = {
    "delivery": "배송 출고 발송 택배",
    "claims": "claim 클레임 반품 교환 환불 취소",
    "all": "전체 모두 공통 일반",
}
_SUBJECTS = {w: about for about, words in _SUBJECT_WORDS.items() for w in (about, *words.split())}
_TAG = re.compile(r"<(?:br\s*/?|/(?:p|div|a|b|strong|span|li|em|u|font))>", re.I)
_CAUSES = {
    "no_question": "the question is empty, or not in Korean or English",
    "long_question": 'the question "{words}" is longer than {limit} characters',
    "many_questions": "more than {limit} phrasings of the question",
    "empty": "the text is empty, or not in Korean or English",
    "long": "the text is longer than {limit:,} characters",
    "dates": "its last day is before its first",
    "forbidden": '"{words}" {rule}, which no reply may do; reword it or leave that sentence out',
    "number": "{words} reads like a confirmation number; write it without the hyphen",
    "elsewhere": '"{words}" may send the customer elsewhere, though they are talking to support',
    "unlawful": '"{words}" may be void under {rule}',
}


def read_answers(table: Table) -> Iterator[TaughtAnswer]:
    answered: dict[tuple[str | None, str], tuple[int, str]] = {}
    for count, (row, record) in enumerate(table.records(), 1):
        if count > MAX_ANSWERS:
            raise table.source.refused(f"more than the limit of {MAX_ANSWERS:,} answers")
        product_id, answer = record.get("product_id"), _as_text(record.get("answer", ""))
        questions = phrasings_in(_as_text(record.get("question", "")))
        entry = TaughtAnswer(questions=questions, answer=answer, product_id=product_id)
        if not _passes(entry, table.findings, row):
            continue
        new = []
        for question in questions:
            first_row, first = answered.setdefault(
                (product_id, question_key(question)), (row, answer)
            )
            if first_row == row:
                new.append(question)
            elif first != answer:
                table.findings.note(f'"{question}" keeps its answer from row {first_row}', row)
        if new:
            yield entry.model_copy(update={"questions": tuple(new)})
    table.findings.refuse_if_any()


def read_notices(table: Table) -> Iterator[Notice]:
    for count, (row, record) in enumerate(table.records(), 1):
        if count > MAX_NOTICES:
            raise table.source.refused(f"more than the limit of {MAX_NOTICES} notices")
        if (about := _subject(record.get("about", ""))) is None:
            cause = f"{shown(record.get('about', ''))} is not delivery, claims or all"
            table.findings.complain(f"{table.title_of('about')} {cause}", row)
            continue
        fields = {"about": about, "text": _as_text(record.get("text", ""))}
        if _passes(notice := Notice.model_validate(record | fields), table.findings, row):
            yield notice
    table.findings.refuse_if_any()


def note_unknown_products(product_ids: Iterable[str], findings: Findings) -> None:
    if named := ", ".join(list(product_ids)[:20]):
        findings.note(f"these products are not in the product list, so their answers wait: {named}")


def _passes(entry: TaughtAnswer | Notice, findings: Findings, row: int) -> bool:
    if refusals := refusals_of(entry):
        findings.leave_out("; ".join(map(_cause, refusals)), row)
        return False
    for doubt in doubts_of(entry):
        findings.note(_cause(doubt), row)
    return True


def _cause(fault: Fault) -> str:
    return _CAUSES[fault.code].format_map(dict(fault))


def _subject(written: str) -> About | None:
    """Several words may name one subject, as in 교환/반품."""
    named = {_SUBJECTS.get(folded(word)) for word in re.findall(r"[A-Za-z가-힣]+", written)}
    return named.pop() if len(named) == 1 else None


def _as_text(written: str) -> str:
    """An FAQ that a shop builder exported is HTML. A link keeps its address."""
    if not _TAG.search(written):
        return written
    page = BeautifulSoup(written, "lxml")
    for link in page.select("a[href^=http]"):
        if link["href"] != link.get_text(strip=True):
            link.append(f" ({link['href']})")
    for block in page.select("br, p, div, li, tr"):
        block.insert_after("\n")
    lines = (" ".join(line.split()) for line in page.get_text().splitlines())
    return "\n".join(filter(None, lines))

"""Reading taught answers and notices. Each stands alone, so one that is refused stops no other."""

import re
from collections.abc import Iterable, Iterator

from bs4 import BeautifulSoup

from haru_prompts.screens.imports import on_cells, on_rows
from haru_prompts.screens.imports.remark import (
    Remark,
    as_worded,
    joined,
)
from haru_prompts.screens.knowledge import FAULTS, REPLY_RULES
from haru_services.action.imports.policy_reader.vetting import doubts_of, refusals_of
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.table import Table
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


def read_answers(table: Table) -> Iterator[TaughtAnswer]:
    answered: dict[tuple[str | None, str], tuple[int, str]] = {}
    for count, (row, record) in enumerate(table.records(), 1):
        if count > MAX_ANSWERS:
            raise table.source.refused(on_rows.MANY_ANSWERS(most=MAX_ANSWERS))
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
                table.findings.note(on_rows.ANSWERED_EARLIER(question=question, row=first_row), row)
        if new:
            yield entry.model_copy(update={"questions": tuple(new)})
    table.findings.refuse_if_any()


def read_notices(table: Table) -> Iterator[Notice]:
    for count, (row, record) in enumerate(table.records(), 1):
        if count > MAX_NOTICES:
            raise table.source.refused(on_rows.MANY_NOTICES(most=MAX_NOTICES))
        if (about := _subject(record.get("about", ""))) is None:
            cause = table.bad_cell("about", record.get("about", ""), on_cells.BAD_SUBJECT)
            table.findings.complain(cause, row)
            continue
        fields = {"about": about, "text": _as_text(record.get("text", ""))}
        if _passes(notice := Notice.model_validate(record | fields), table.findings, row):
            yield notice
    table.findings.refuse_if_any()


def note_unknown_products(product_ids: Iterable[str], findings: Findings) -> None:
    if named := list(product_ids)[:20]:
        findings.note(on_rows.WAITING_ANSWERS(products=named))


def _passes(entry: TaughtAnswer | Notice, findings: Findings, row: int) -> bool:
    if refusals := refusals_of(entry):
        findings.leave_out(joined(list(map(_cause, refusals)), "; ", " "), row)
        return False
    for doubt in doubts_of(entry):
        findings.note(_cause(doubt), row)
    return True


def _cause(fault: Fault) -> Remark:
    kind = Remark(on_rows.FAULTS[fault.code], FAULTS[fault.code])
    rule = as_worded(fault.rule, REPLY_RULES.get(fault.rule, fault.rule))
    return kind(words=fault.words, limit=fault.limit, rule=rule)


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

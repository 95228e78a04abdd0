"""Reads the daily cutoff, the days to dispatch and the days in transit out of a sentence."""

import re
from collections.abc import Iterator

from haru_services.action.imports.policy_reader.figures import find_figures
from haru_services.action.imports.policy_reader.statements import Statement

_LEAVES = re.compile(r"(?:출고|발송)(?![한된 ]? ?(?:후|뒤|전|상품|물품|제품)|일로?부터)")
_ARRIVES = re.compile(r"도착|배송|수령|받아 ?보")
_ANOTHER_MATTER = re.compile(
    r"반품|교환|환불|환급|철회|취소|회수|수거|수리|불량|하자|파손|사진|입금|지연|늦|품절|보관|적립"
    r"|제주|도서|산간|해외|예약|제작|맞춤|각인|설치|화물|명절|연휴|추가|더 (?:걸|필요|소요)"
    r"|확정|재발송|구독"
)
_OF_SOME_GOODS = re.compile(r"(?<![한된신든] )(?:[상제]품|품목)[은는] |재고")
_CUTOFF = re.compile(
    r"(?P<half>오전|오후|낮)? ?(?P<hour>\d{1,2})시(?!간)"
    r"(?: ?(?P<minute>[0-5]?\d)분| ?(?P<past>반))?"
)
_NAMED_DAYS = {r"당일|그날(?!부터)": 0, r"다음 ?(?:영업일|날)|익일": 1}
_AT_MOST = re.compile(r" ?(?:이내|안|내|까지)")
_TAKES = re.compile(r"\S* ?(?:정도 |가량 )?(?:걸|소요|(?:뒤|후|안|이?내)에? ?(?:도착|받|배송)|$)")
_CLAUSES = re.compile(r"(?<=[고며]), |(?<=되어) |(?<=[하되][고며]) ")


def read_lead_time(said: Statement) -> Iterator[tuple[str, object]]:
    """Fields of the rule. A value is None where the sentence leaves it in doubt."""
    if _ANOTHER_MATTER.search(f"{said.title} {said.text}"):
        return
    is_general = not _OF_SOME_GOODS.search(said.text)
    for clause in _CLAUSES.split(said.text):
        for field, value in _fields_in(clause, said):
            yield field, value if is_general else None


def _fields_in(clause: str, said: Statement) -> Iterator[tuple[str, object]]:
    spans = _spans(clause)
    if _LEAVES.search(clause):
        if cutoff := _CUTOFF.search(clause):
            yield "cutoff", _time_of(cutoff)
        if spans:
            days = [day for day, _ in spans]
            at_most = any(_AT_MOST.match(clause, end) for _, end in spans)
            yield "dispatch_days", [0 if at_most and len(days) == 1 else min(days), max(days)]
    elif _ARRIVES.search(clause) and (days := [d for d, end in spans if _TAKES.match(clause, end)]):
        # Counted from the order, the days would hold those before dispatch too.
        from_dispatch = re.search("출고|발송", said.text)
        yield "transit_days", [min(days), max(days)] if from_dispatch else None


def _spans(clause: str) -> list[tuple[int, int]]:
    """Each count of days, with where it ends."""
    figures = (f for f in find_figures(clause) if f.unit.endswith("days") and f.value % 1 == 0)
    named = (
        (days, found.end())
        for name, days in _NAMED_DAYS.items()
        for found in re.finditer(name, clause)
    )
    return [*((int(figure.value), figure.end) for figure in figures), *named]


def _time_of(found: re.Match[str]) -> str | None:
    hour, minute = int(found["hour"]), int(found["minute"] or (30 if found["past"] else 0))
    if hour < {"오후": 12, "낮": 7}.get(found["half"], 0):
        hour += 12
    return f"{hour:02}:{minute:02}" if 7 <= hour < 24 else None

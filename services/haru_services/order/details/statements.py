"""A description as whole statements: no markup, and no heading or half a sentence on its own."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from haru_services.order.details.grids import without_grids
from haru_services.order.details.markup import as_text

MOST_LINES = 400
MOST_STATEMENTS = 120
LONGEST_STATEMENT = 400
LONGEST_HEADING = 20

_BULLET = re.compile(r"(?:[-*•·ㆍ※]|[^\w\s\[(<【〈\"'~+#])+\s*|\d{1,2}[.)] (?=\D)")
_MARKED = re.compile(r"#{1,6} (.+)|\*\*([^*]+)\*\*|[■□▶▷►◆◇●★☆◈▣].*")
_BRACKETED = re.compile(r"\W*[\[<【〈]([^\]>】〉]+)[\]>】〉]\W*|([^:]+?) ?:")
# Headings that say nothing about what they head.
_EMPTY = re.compile(
    r"(?:(?:product|item|details?|info(?:rmation)?|description|comments?|notice|check|points?"
    r"|md(?:'s)?|guide|about|spec|size|chart|tip|[cm]m|상품|제품|상세|정보|설명|안내|특징|코멘트|포인트"
    r"|스펙|사양|사이즈|실측|치수|표|단위|가이드|구분|항목|내용)\W*)+",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(?:소재|원단|혼용률|세탁|관리|보관|사용|취급|구성품?|성분|배송|교환|반품|주의|유의|색상|총장|기장"
    r"|fabric|care|washing|material|colou?r)(?:\W*(?:방법|법|안내|정보|사항|시|주의|반품|불가))*",
    re.IGNORECASE,
)
_STATES = re.compile(r"(?:[다요음함됨]|가능|불가|금지|포함|동봉|증정|필수|권장)\W*$|\d ?%")
_RUNS_ON = re.compile(
    r"(?:[을를며]|[가-힣]{2}(?:는|에|에서|으로)|[하있없되이않][고어여아면나]|[으이]니|[해어아라]서|지만|는데|경우|위해|,)$"
)
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Line:
    text: str
    heading: str = ""  # the last one above it, however far
    is_headed: bool = False  # it stands right under that heading, or in the same block


@lru_cache(maxsize=1024)
def statements_of(description: str) -> tuple[str, ...]:
    statements: list[str] = []
    for line in lines_of(description):
        says_more = line.is_headed and not _EMPTY.fullmatch(line.heading)
        lead = f"{line.heading} : " if says_more and not line.text.startswith(line.heading) else ""
        whole = (
            [line.text] if len(line.text) <= LONGEST_STATEMENT else SENTENCE_END.split(line.text)
        )
        statements += [lead + text for text in whole if len(text) <= LONGEST_STATEMENT]
    return tuple(dict.fromkeys(statements))[:MOST_STATEMENTS]


@lru_cache(maxsize=1024)
def lines_of(description: str) -> tuple[Line, ...]:
    text = unicodedata.normalize("NFC", as_text(description)).replace("\u200b", "")
    written = [" ".join(line.split()) for line in text.splitlines()[: MOST_LINES * 2]]
    lines: list[Line] = []
    heading, headed, under = "", False, 0
    for raw in _joined(without_grids(written))[:MOST_LINES]:
        if not (plain := _plain(raw)):
            headed &= not under
        elif title := _heading(raw, plain):
            if headed and not under and _stands_alone(heading):
                lines.append(Line(heading))
            heading, headed, under = title, True, 0
        else:
            headed &= not (under and " : " in plain and _LABEL.match(plain))
            lines.append(Line(plain, heading, headed))
            under += 1
    if headed and not under and _stands_alone(heading):
        lines.append(Line(heading))
    return tuple(lines)


def _joined(lines: list[str]) -> list[str]:
    """Sellers break a sentence over several centred lines."""
    joined: list[str] = []
    open_at = None
    for line in lines:
        if line and open_at is not None and not (_BULLET.match(line) or ":" in line):
            joined[open_at:] = [f"{joined[open_at]} {line}"]
        else:
            joined.append(line)
            open_at = len(joined) - 1 if line else open_at
        if line and not _RUNS_ON.search(line):
            open_at = None
    return joined


def _plain(line: str) -> str:
    line = re.sub(r"^#{1,6} |\*\*", "", line)
    line = "".join(c for c in line if unicodedata.category(c) not in ("So", "Mn") or c in "℃°㎝㎜")
    line = line.strip()
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    line = " ".join(line.rstrip("※* ").split())
    return line if re.search(r"\w", line) else ""


def _heading(raw: str, plain: str) -> str:
    if len(plain) > LONGEST_HEADING:
        return ""
    if found := _BRACKETED.fullmatch(plain):
        return (found[1] or found[2]).strip()
    if _EMPTY.fullmatch(plain) or _LABEL.fullmatch(plain):
        return plain
    return (
        plain if _MARKED.fullmatch(raw) and not _STATES.search(plain) and ":" not in plain else ""
    )


def _stands_alone(heading: str) -> bool:
    """A marked line that heads nothing may be a statement after all: "★ 여분 단추 2개 ★"."""
    return " " in heading and not (_EMPTY.fullmatch(heading) or _LABEL.fullmatch(heading))

"""What a listing says of when its goods leave: the same day, as a pre-order, or once made."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

_DAY = re.compile(
    r"(?<![\d.])(?:(?P<year>20\d\d|2\d(?=[./-]\d+[./-]))\s*[년./-]\s*)?(?P<month>1[0-2]|0?[1-9])\s*"
    r"(?:월\s*(?P<day>\d\d?)\s*일|[./-](?P<short>\d\d?)(?![\d.]*\s*(?:[a-z%]|일(?!부터)|주|영업)))",
    re.IGNORECASE,
)
_PART_OF_A_MONTH = re.compile(r"\d\s*월\s*(?:초|중|말|하순|[첫둘셋넷]째|\d\s*주|마지막)")
_PERIOD = re.compile(r"\d\s*(?:영업일|일|주|개월)|[일이삼]주일|열흘|보름|[한두]\s?달")
_LEAVES = re.compile("출고|발송|배송|출발|입고|보내")
_WAITS = re.compile(
    r"예약|프리\s?오더|pre-?\s?order|선주문|리오더|제작(?!된|되었|했)|오더\s?메이드|맞춤|만들|만드|해외\s?(?:배송|직구)|지연",
    re.IGNORECASE,
)
_AHEAD = re.compile("순차|부터|예정|이후|일괄")
_TAKES = re.compile("소요|걸[리립려릴]|기간")
_SAME_DAY = re.compile("(?:오늘|당일|바로) ?(?:출발|발송|출고|배송)")
_OTHER_MATTER = re.compile("교환|반품|환불|수선|보관|유통기한|소비기한|[aA]/?[sS]")


def same_day_tag(listing_name: str) -> str:
    found = _SAME_DAY.search(listing_name)
    return found[0] if found else ""


def dispatch_note(statements: Sequence[str]) -> str:
    """The statement that says when such goods leave, if there is one."""
    waits = any(map(_WAITS.search, statements))
    for statement in statements:
        dated = _DAY.search(statement) or _PART_OF_A_MONTH.search(statement)
        if dated and _LEAVES.search(statement) and (waits or _AHEAD.search(statement)):
            return statement
    for statement in statements:
        for sentence in re.split(r"(?<=[.!])\s+", statement):
            takes = _TAKES.search(sentence) or _LEAVES.search(sentence)
            timed = takes and _PERIOD.search(sentence) and not _OTHER_MATTER.search(sentence)
            if timed and _WAITS.search(statement):
                return statement
    return ""


def day_in(note: str, today: date) -> date | None:
    """The one day that it gives for leaving, in the nearest year unless it names one."""
    found = list(_DAY.finditer(note))
    if len(found) != 1:
        return None  # none, or one for each option or round: only the statement tells which
    [given] = found
    named = [2000 + int(given["year"]) % 100] if given["year"] else []
    days = []
    for year in named or range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days.append(date(year, int(given["month"]), int(given["day"] or given["short"])))
    return min(days, key=lambda day: abs(day - today), default=None)

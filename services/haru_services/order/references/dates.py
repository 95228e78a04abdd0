"""Dates by which a customer picks out a purchase: "어제 산 거", "3월 12일에 받은 거"."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from haru_services.order.korean.text import Span, Text
from haru_shared.messages.orders import Item

_WEEKDAYS = "월화수목금토일"
_DAYS_AGO = {
    "오늘": 0,
    "금일": 0,
    "어제": 1,
    "어젯밤": 1,
    "어저께": 1,
    "그제": 2,
    "그저께": 2,
    "그끄저께": 3,
}
_DAY_COUNTS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "열흘": 10}
_COUNTS = {"한": 1, "일": 1, "두": 2, "이": 2, "세": 3, "삼": 3}
_BACK = {"이번": 0, "금": 0, "요번": 0, "지난": 1, "저번": 1, "지지난": 2, "저저번": 2}
_WHICH = "지지난|저저번|지난|저번|이번|요번"
_DATE = re.compile(
    rf"(?P<lately>엊그제|엊그저께)|(?P<named>{'|'.join(_DAYS_AGO)})"
    rf"|(?:(?P<days>\d{{1,3}})일|(?P<native>{'|'.join(_DAY_COUNTS)}))전"
    r"|(?P<count>\d{1,2}|[한두세일이삼])(?P<unit>주일?|달|개월)(?:쯤|정도)?전"
    r"|(?<![\d-])(?:(?P<year>20\d\d)[년./-])?(?P<month>\d{1,2})(?:월|[./]|(?<=-\d\d)-)(?P<day>\d{1,2})(?!\d)일?"
    rf"|(?P<months>{_WHICH})달(?:(?P<its_day>\d{{1,2}})일)?"
    r"|(?<!\d)(?P<whole_month>\d{1,2})월달?|(?<!\d)(?P<bare_day>\d{1,2})일"
    rf"|(?:(?P<weeks>{_WHICH})(?P<week>주)?)?(?:(?P<weekday>[{_WEEKDAYS}])요일|(?P<weekend>주말))"
    rf"|(?P<whole_week>{_WHICH})주(?!문)|(?P<last_year>작년)"
)
# Part of every `_DATE`, and far quicker to look for.
_SIGN = re.compile(rf"[\d엊전달]|{'|'.join(_DAYS_AGO)}|요일|주말|[난번]주|작년")
_WHEN = (
    "(?:날짜|날|자|쯤|경|아침|오전|오후|낮|저녁|밤|새벽"
    "|초|말|중순|에|엔|인가|제가|내가|막|새로|방금)*"
)
_ORDERED = (
    "산(?![책지])|샀|사서|시킨|시켰|시켜서|(?:주문|구매|구입|결제)(?:을|를)?(?:한|했|하고|해서|하였|건|분|넣|내역|상품|제품)"
    "|주문(?=[은을도만이]|취소|배송|전부|전체|다|모두|언제|어디|\\W|요|$)"
)
_RECEIVED = (
    "받은|받았|온(?!다|대|라인)|왔(?![나어]요?\\?|나|으면)"
    "|도착(?:한|했(?!나))|수령(?:한|했)|배송(?:된|받|온|완료된)"
)
_ABOUT = re.compile(
    f"{_WHEN}(?:(?P<ordered>{_ORDERED})|(?P<received>{_RECEIVED})|(?P<either>거|것|건|꺼))"
)
_NO_PURCHASE = re.compile(
    "문자|알림|연락|메일|카톡|전화|쿠폰|안내|답변|(?:취소|배송지?변경)(?:할수|가능|하면|되|돼)"
)
_WHEN_ONLY = re.compile(_WHEN)
_OBJECT = re.compile("[을를이가도]?")
_FRAGMENT = re.compile(rf"{_WHEN}(?:이?요|입니다)?\W*$")
_NOT_THAT = re.compile("(?:거|것|건|주문|상품|제품)?[은는]?(?:말고|빼고|제외)")


@dataclass(slots=True)
class Period(Span):
    first: date
    last: date
    by_order: bool
    by_delivery: bool
    is_excluded: bool

    def holds(self, item: Item) -> bool:
        days = [item.ordered_on] * self.by_order + [item.delivered_on] * self.by_delivery
        return any(day and self.first <= day <= self.last for day in days)


def find_periods(text: Text, names: list[Span], today: date) -> list[Period]:
    tight = text.tight
    if not _SIGN.search(tight):
        return []
    periods: list[Period] = []
    for match in reversed(list(_DATE.finditer(tight))):
        span = Span(*match.span())
        if any(map(span.overlaps, names)) or not (days := _days(match, today)):
            continue
        about = _ABOUT.match(tight, span.end) or _about_after_name(tight, span.end, names)
        if about and not _NO_PURCHASE.match(tight, about.end()):
            by_order, by_delivery = not about["received"], not about["ordered"]
            excluded = bool(_NOT_THAT.match(tight, about.end()))
            periods.append(Period(span.start, span.end, *days, by_order, by_delivery, excluded))
        elif periods and tight[span.end : periods[-1].start] in (
            "랑",
            "하고",
            "와",
            "이랑",
            "나",
            ",",
        ):
            like = periods[-1]
            how = (like.by_order, like.by_delivery, like.is_excluded)
            periods.append(Period(span.start, span.end, *days, *how))
        elif span.start == 0 and _FRAGMENT.match(tight, span.end):
            periods.append(Period(span.start, span.end, *days, True, True, False))
    return periods


def _about_after_name(tight: str, position: int, names: list[Span]) -> re.Match[str] | None:
    """For "어제 후드티를 샀는데". "오늘 후드티 주문 취소해 주세요" dates no purchase."""
    for name in names:
        if name.start >= position and _WHEN_ONLY.fullmatch(tight, position, name.start):
            particle = _OBJECT.match(tight, name.end)
            about = _ABOUT.match(tight, particle.end() if particle else name.end)
            return about if about and not about["either"] and about[0] != "주문" else None
    return None


def _days(match: re.Match[str], today: date) -> tuple[date, date] | None:
    def ago(most: int, least: int | None = None) -> tuple[date, date]:
        return today - timedelta(most), today - timedelta(most if least is None else least)

    if match["lately"]:
        return ago(4, 2)
    if match["named"]:
        return ago(_DAYS_AGO[match["named"]])
    if match["days"] or match["native"]:
        return ago(_DAY_COUNTS.get(match["native"]) or int(match["days"]))
    if match["count"]:
        count = _COUNTS.get(match["count"]) or int(match["count"])
        length, slack = (7, 3) if match["unit"].startswith("주") else (30, 12)
        return ago(count * length + slack, count * length - slack)
    weekday = today.weekday()
    if match["whole_week"]:
        monday = weekday + 7 * _BACK[match["whole_week"]]
        return ago(monday, monday - 6)
    if match["weekday"] or match["weekend"]:
        wanted = 5 if match["weekend"] else _WEEKDAYS.index(match["weekday"])
        back = (weekday - wanted) % 7
        if match["week"]:
            back = weekday - wanted + 7 * _BACK[match["weeks"]]
        elif _BACK.get(match["weeks"]) and back <= bool(match["weekend"]):
            back += 7
        return ago(back, back - bool(match["weekend"]))
    with suppress(ValueError):
        return _calendar_days(match, today)
    return None


def _calendar_days(match: re.Match[str], today: date) -> tuple[date, date]:
    if match["last_year"]:
        return date(today.year - 1, 1, 1), date(today.year - 1, 12, 31)
    day = int(match["day"] or match["its_day"] or match["bare_day"] or 0)
    if written := match["month"] or match["whole_month"]:
        month = int(written)
        year = int(match["year"] or today.year - ((month, day) > (today.month, today.day)))
    else:
        back = _BACK[match["months"]] if match["months"] else day > today.day
        year, month = divmod(today.year * 12 + today.month - 1 - back, 12)
        month += 1
    if day:
        return date(year, month, day), date(year, month, day)
    first = date(year, month, 1)
    return first, (first + timedelta(31)).replace(day=1) - timedelta(1)

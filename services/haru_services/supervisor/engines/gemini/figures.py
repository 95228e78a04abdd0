"""The figures of a Korean text, each with its unit, its bound and the event that it counts from."""

import re
from dataclasses import dataclass

_UNITS = (
    "영업일|개월|시간|포인트|퍼센트|프로|켤레|주일|센티|[원일월년주시분개건회번배장%]"
    "|(?i:[cmk]m|[km]?g|ml)(?![A-Za-z])"
)
_SAME_UNITS = {"퍼센트": "%", "프로": "%", "주일": "주", "센티": "cm", "번": "회"}
_PERIODS = frozenset({"영업일", "개월", "시간", "일", "주", "년"})
_SCALES = {"만": 10_000, "천": 1_000, None: 1}
_FIGURE = re.compile(
    r"(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
    r"(?: ?(?P<scale>[만천])(?![가-힣](?<!원)))?"
    rf"(?: ?(?P<unit>{_UNITS}))?(?: ?(?P<bound>이상|이하|미만|초과))?"
)
_SPELT = re.compile(
    r"(?<![가-힣\d])(?:[일이삼사오육칠팔구십백천만]*[십백천만][일이삼사오육칠팔구]? ?"
    r"(?:원|일|개|포인트|퍼센트|영업일)|[일이삼사오육칠팔구] ?(?:영업일|개월|주일|퍼센트|프로)"
    r"|[삼오육칠팔구] ?일|(?:한|두|세|네|석|다섯|여섯|일곱|여덟|아홉|열|스무) ?"
    r"(?:달|주|시간|회|배)(?!문|송|세요|머니)|이틀|사흘|나흘|닷새|엿새|열흘|보름|절반|반값"
    r"|하루(?= ?(?:만|안|이내|정도|뒤|후|면|이틀)))"
)
_EVENT = re.compile(
    "(?P<ordered>주문|결제|구매|구입|입금)|(?P<sent>출고|발송)|(?P<asked>신청|접수|요청)"
    "|(?P<received>받|수령|도착|배송 ?완료)|(?P<collected>수거|회수|입고)|(?P<approved>승인|검수)"
    "|(?P<opened>개봉)|(?P<made>제조|생산)|(?P<learnt>안 날|아신 날|알게|발견)"
)
_COUNTED_FROM = re.compile(r"부터|후|뒤|기준|다음 ?날| 지 ")
_STATEMENT_END = re.compile(r"\n|[.!?] ")
_REACH = 12  # characters from an event to the word that counts from it


@dataclass(frozen=True)
class Figure:
    value: float
    unit: str = ""
    bound: str = ""
    since: str = ""  # the event that a period counts from
    events: frozenset[str] = frozenset()  # all that are named on the way to a period

    def restates(self, given: "Figure") -> bool:
        """A chart's cell, or the 1 of "1~3영업일", has no unit of its own."""
        return (
            self.value == given.value
            and _agree(self.unit, given.unit)
            and _agree(self.bound, given.bound)
            and _agree(self.since, given.since)
            and (not self.since or not given.unit or self.since in given.events)
            and (not given.since or not self.unit or given.since in self.events)
        )


def _agree(one: str, other: str) -> bool:
    return one == other or not (one and other)


def figures_in(text: str) -> list[Figure]:
    """In order: "3만 원" is 30000 원."""
    figures, start = [], 0
    for found in _FIGURE.finditer(text):
        value = float(found["digits"].replace(",", "")) * _SCALES[found["scale"]]
        unit = (found["unit"] or "").casefold()
        unit, since, events = _SAME_UNITS.get(unit, unit), "", []
        is_a_date = text[: found.start()].rstrip().endswith("월") and unit == "일"
        if unit in _PERIODS and not is_a_date:
            lead, start = _STATEMENT_END.split(text[start : found.start()])[-1], found.end()
            since, events = _counted_from(lead), _events_in(lead)
        figures.append(Figure(value, unit, found["bound"] or "", since, frozenset(events)))
    return figures


def spelt_numbers_in(text: str) -> set[str]:
    return {found.replace(" ", "") for found in _SPELT.findall(text)}


def without_figures(text: str) -> str:
    return _FIGURE.sub(" ", text)


def _events_in(text: str) -> list[str]:
    return [found.lastgroup or "" for found in _EVENT.finditer(text)]


def _counted_from(lead: str) -> str:
    for mark in reversed(list(_COUNTED_FROM.finditer(lead))):
        if events := _events_in(lead[max(mark.start() - _REACH, 0) : mark.start()]):
            return events[-1]
    return ""

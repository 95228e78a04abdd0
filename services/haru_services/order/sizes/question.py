"""What a message asks of a size chart: which measures, of which sizes, beside what of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from haru_services.order.details.charts import Entry
from haru_services.order.details.measures import (
    BODY_WEIGHT,
    DIMENSION_OF,
    LENGTH,
    OVERALL,
    PART_OF,
    Measure,
)
from haru_services.order.korean.text import WORD, Span, Text, fold, longest_first
from haru_services.order.korean.vocabulary import COLOUR_OF, SIZE_OF

MOST_MEASURES = 12

_DIMENSION = re.compile(
    "|".join(sorted((w for w in DIMENSION_OF if len(w) > 1 or w == "폭"), key=len))
)
_NO_PART = re.compile(
    f"(?:{_DIMENSION.pattern}|짜리|전체|실제|정확한|최대|좌우|앞뒤|위아래|안쪽|내부)$"
)
_OF = re.compile(f"(?:의|쪽|부분)?({_DIMENSION.pattern})")
_HOW_MUCH = re.compile(
    "몇|얼마|어떻게[되돼]|어떡|어케|어찌|어느정도|어디까지|[cm]m|센[치티]|실측|치수|사이즈|알려|알고싶|알수"
    "|궁금|문의|부탁|값|수치|좀요?$|재주|비교|차이"
)
_HOW_IT_FITS = re.compile(
    "[긴짧좁넓길높낮깊]|큰|크[나게]|작[은나을게]|클|넉넉|타이트|여유|[낄끼껴]|맞[을나는]|무[겁거]"
)
# "어깨 패드", "길이 조절": the word is there, and no figure is wanted.
_NOT_A_FIGURE = re.compile(
    "[은는이가을를에도]?(?:부분[은이에]?)?(?:조절|조정|수선|줄[이여일인]|늘[리려어릴]|연장|추가|변경|선택|밴[딩드]|고무|패드|뽕"
    "|주머니|포켓|단추|지퍼|트임|벨트|색|소재|재질|분리|탈부착|교체|갈[이아]|넓[힘혀히]|빼|뺄|당)"
)
_STATED = re.compile(
    r"(?P<between>[^\d?]{0,14}?)(?P<number>\d+(?:\.\d+)?)"
    r"(?P<unit>cm|센[치티]|mm|[미밀]리|인치|kg|[키킬]로)?(?P<after>[^\d]{0,4})"
)
_TELLS = re.compile(
    "인|이[에예거고라면며야요]|입니|나[오와옵왔]|거든|정도|쯤|면|예요|에요|라[서고네]|래|되는|짜리"
)
_OF_ITS_SHAPE = re.compile("[없있넓좁]|편|보통|통통")  # "발볼 넓은 250"
_WEIGHS = re.compile(r"(\d+(?:\.\d+)?)(?:kg|[키킬]로)")
_UNITS = {"센치": "cm", "센티": "cm", "미리": "mm", "밀리": "mm", "키로": "kg", "킬로": "kg"}

_SIZE = "(?:사이즈|싸이즈|치수|호수|size)"
_CHART = re.compile(
    f"{_SIZE}(?:표|차트|가이드|정보|조견)|실측|상세{_SIZE}|실제?{_SIZE}"
    f"|(?<![a-z0-9지몰듐리큰은]){_SIZE}[가는]?얼마"
    f"|(?:{_SIZE}|크기|규격)[가이는은를좀]*(?:각각|정확히)?(?:어떻게[되돼]|어케|어찌|얼마[나만]|어느정도|알려|알고싶|알수|궁금|몇(?!으?로))"
)
_HOW_MANY_CM = re.compile("몇(?:cm|센[치티])")
_RUNS = re.compile(
    f"정{_SIZE}|(?:작게|크게|넉넉하게|타이트하게)나[오온와왔]|{_SIZE}.{{0,6}}(?:큰|작은|넉넉한)(?:가|편)|{_SIZE}.{{0,5}}(?:크|작)나"
    f"|(?:반|한|두){_SIZE}(?:업|다운|크게|작게)|반업|{_SIZE}(?:업|다운)"
)
_WHICH_SIZE = re.compile(
    f"{_SIZE}.{{0,8}}(?:추천|조언|고민|골라|뭐[로가]|뭘|머[로가]|적당|큰걸로|작은걸로|어떤[거걸게]|몇으?로|맞[을나는겠]|괜찮을|어떻게(?:해|하|주문|사|선택))"
    f"|(?:어떤|무슨|어느|몇){_SIZE}(?![가이]?(?:있|남|들어))|몇호"
)
_OF_THE_BODY = re.compile(
    r"(?:평소|보통|원래|평상시).{0,14}(?:\d\d|(?<![a-z])x*[sml](?![a-z]))"
    r"|키[가는]?1\d\d|1\d\d(?:cm)?[에/, ]\d\d"
    r"|\d(?:kg|[키킬]로)(?:인|이|정도|나가|면)"
    r"|\d\d반?(?:사이즈)?[을를]?(?:신는|신어|신거|입는|입어|입거)|발(?:이|볼)"
    r"|(?:재니|재보|재봤|사이가|간격|공간|자리가).{0,6}\d\d"
)
_WILL_IT_DO = re.compile(
    "맞[을나는겠]|나[을은]|낫|좋을|괜찮|될까|[되돼][나겠죠]|할까|야[하되돼할될]|살까|작[을나]|클까|[낄껴]|추천|고민|어떨|어떤"
    "|뭐[로가사]|들어[갈가]"
)
_TOO_SMALL = re.compile(
    r"(?:\d|[sml]|사이즈|프리)[이가은는면도]*(?:많이|너무|좀|잘)?(?:맞을|작을|클|낄|나을)[까지]"
)
_NOTHING_MORE = re.compile(
    r"(?:그럼|그러면|혹시|사이즈|[은는이가도의요여용에예몇랑]|하고|어때|어떻게[되돼]나?|\W)*"
)


@dataclass
class Mentioned(Span):
    measure: Measure


@dataclass(frozen=True)
class Stated:
    measure: Measure
    number: float
    unit: str


@dataclass
class SizeQuestion:
    asks: Literal["measures", "chart", "advice"] | None = None
    measures: list[Measure] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    sizes: list[str] = field(default_factory=list)  # as the chart spells them
    other_sizes: list[str] = field(default_factory=list)  # that it lacks
    asks_how_it_runs: bool = False
    asks_what_fits: bool = False
    is_fragment: bool = False  # nothing but names, sizes and measures


def read_question(
    text: Text, names: Sequence[Span], chart: Sequence[Entry], unknown: Sequence[Span] = ()
) -> SizeQuestion:
    """`names` are where the words name the product, and `unknown` where they name other things."""
    tight = text.tight
    sizes = _sizes(text, chart)
    mentions = [m for m in _mentions(text, chart) if not any(map(m.overlaps, names))]
    mentions = [_of_a_thing(tight, mention, unknown, chart) for mention in mentions]
    question = SizeQuestion(asks_how_it_runs=bool(_RUNS.search(tight)))
    taken: list[Span] = list(names)
    for at, mention in enumerate(mentions):
        reach = mentions[at + 1].start if at + 1 < len(mentions) else len(tight)
        if found := _stated(tight, mention, reach, [span for span, _ in sizes]):
            question.stated.append(found[0])
            taken.append(found[1])
        elif _is_asked(tight, mention, mentions):
            question.measures.append(mention.measure)
    weighed = _WEIGHS.search(tight)
    by_weight = any(entry.measure.part == BODY_WEIGHT for entry in chart)
    if weighed and by_weight and all(each.unit != "kg" for each in question.stated):
        question.stated.append(Stated(Measure(BODY_WEIGHT, ""), float(weighed[1]), "kg"))
        taken.append(Span(*weighed.span()))
    sizes = [(span, size) for span, size in sizes if not any(map(span.overlaps, taken))]
    known = {entry.size for entry in chart}
    question.sizes = list(dict.fromkeys(size for _, size in sizes if size in known))
    question.other_sizes = list(dict.fromkeys(size for _, size in sizes if size not in known))
    question.is_fragment = _is_all(tight, [*names, *mentions, *(span for span, _ in sizes)])
    body = _OF_THE_BODY.search(tight)
    question.asks_what_fits = bool(
        ((body or question.stated) and _WILL_IT_DO.search(tight, body.end() if body else 0))
        or _WHICH_SIZE.search(tight)
        or _TOO_SMALL.search(tight)
    )
    question.asks = _what_is_asked(tight, question)
    if not question.asks and not unknown and _HOW_MANY_CM.search(tight):
        question.asks = "chart"
    return question


def _what_is_asked(
    tight: str, question: SizeQuestion
) -> Literal["measures", "chart", "advice"] | None:
    if question.stated or any(measure != Measure("", OVERALL) for measure in question.measures):
        return "measures"
    if question.asks_what_fits or question.asks_how_it_runs:
        return "advice"
    return "chart" if question.measures or _CHART.search(tight) else None


def _mentions(text: Text, chart: Sequence[Entry]) -> list[Mentioned]:
    tight = text.tight
    parts = {entry.measure.part: entry.measure.part for entry in chart} | PART_OF
    found = []
    for word in (word for word in parts if word and word in tight):
        for span in text.find(word)[:MOST_MEASURES]:
            way = _OF.match(tight, span.end)
            is_short = len(word) == 1 or word.isascii()
            begins = text.is_edge(span.start) or not (is_short or text.is_split(span))
            ends = way or text.ends_word(span) or _HOW_MUCH.match(tight, span.end)
            if not (ends or is_short):
                ends = tight.startswith(tuple(PART_OF), span.end) or _HOW_IT_FITS.match(
                    tight, span.end
                )
            if ends and (begins or text.is_word(span)):
                measure = Measure(parts[word], DIMENSION_OF[way[1]] if way else "")
                found.append(Mentioned(span.start, way.end() if way else span.end, measure))
    for way in _DIMENSION.finditer(tight):
        span = Span(*way.span())
        if way[0] == LENGTH and found and found[-1].end == span.start:
            found[-1].end = span.end  # "세로 길이"
        elif not text.is_split(span) and (len(way[0]) > 1 or text.ends_word(span)):
            found.append(Mentioned(span.start, span.end, Measure("", DIMENSION_OF[way[0]])))
    return longest_first(found)[:MOST_MEASURES]


def _of_a_thing(
    tight: str, mention: Mentioned, things: Sequence[Span], chart: Sequence[Entry]
) -> Mentioned:
    """ "밴드 폭" is the band's, which the chart may lack, and not the width of the whole."""
    if mention.measure.part or mention.measure.dimension == OVERALL:
        return mention
    for thing in things:
        part = tight[thing.start : min(thing.end, mention.start)]
        touches = tight[thing.end : mention.start] in ("", "의")
        if part and touches and not _NO_PART.search(part):
            listed = (entry.measure for entry in chart if len(part) > 1 and part in entry.label)
            measure = next(listed, Measure(part, mention.measure.dimension))
            return Mentioned(thing.start, mention.end, measure)
    return mention


def _is_asked(tight: str, mention: Mentioned, mentions: list[Mentioned]) -> bool:
    """Whether a question of amount follows, past any other measures in a list."""
    end = mention.end
    for other in mentions:
        if 0 <= other.start - end <= 2:
            end = other.end
    if _NOT_A_FIGURE.match(tight, end):
        return False
    # "어깨가 넓은 편인데" is said of the customer.
    ahead = re.split("[.!]|편이|편인|[은는인]데|[아어라]서", tight[end : end + 16])[0]
    asked = _HOW_MUCH.search(tight, end)
    if asked and asked.start() - end <= min(len(ahead), 10):
        return True
    fits = _HOW_IT_FITS.search(ahead[:6]) and re.search("[나가까]요|까|지", ahead)
    return bool(fits or _NOTHING_MORE.fullmatch(tight, end))


def _stated(
    tight: str, mention: Mentioned, reach: int, sizes: list[Span]
) -> tuple[Stated, Span] | None:
    found = _STATED.match(tight, mention.end)
    if not found or found.start("number") >= reach or _NOT_A_FIGURE.match(tight, mention.end):
        return None
    span, unit = Span(*found.span("number")), found["unit"] or ""
    if _HOW_MUCH.search(found["between"].replace("실측", "").replace("사이즈", "")):
        return None
    if _OF_ITS_SHAPE.search(found["between"]):
        return None
    is_a_size = any(map(span.overlaps, sizes)) or re.match("사이즈|호", found["after"])
    tells = _TELLS.match(found["after"]) or not found["between"].strip("이가은는")
    if not unit and (is_a_size or not tells):
        return None
    return Stated(mention.measure, float(found["number"]), _UNITS.get(unit, unit)), span


def _sizes(text: Text, chart: Sequence[Entry]) -> list[tuple[Span, str]]:
    spellings: dict[str, list[str]] = {}
    for size in dict.fromkeys(entry.size for entry in chart):
        for key in size_keys(size):
            spellings.setdefault(key, []).append(size)
    words = {word: key for word, key in SIZE_OF.items() if len(word) > 1 or key in "sml"}
    words = {word: key for word, key in words.items() if key in spellings or word.isascii()}
    words |= {key: key for key in spellings}
    spans = longest_first([span for word in words for span in _written(text, word)])
    keys = [(span, words[text.tight[span.start : span.end]]) for span in spans]
    return [(span, size) for span, key in keys for size in spellings.get(key, [key.upper()])]


def size_keys(size: str) -> set[str]:
    """ "S(55)" answers to S and to 55, and "9호" to 9."""
    words = WORD.findall(fold(size).replace("cm", ""))
    keys = {SIZE_OF.get(word, word) for word in words} - {"호", "사이즈", *COLOUR_OF}
    return keys - {"인용", "인", "단", "구", "세", "개월", "상의", "하의"}


def _written(text: Text, word: str) -> Iterator[Span]:
    for span in text.find(word)[:MOST_MEASURES] if word in text.tight else ():
        around = text.tight[max(span.start - 2, 0) : span.end + 2]
        if not word.isascii():
            if text.begins_word(span) and (len(word) > 1 or text.ends_word(span)):
                yield span
        elif word.isdigit():
            if re.search(rf"(?<![\d.]){word}(?!\.?\d|번|개)", around):
                yield span
        elif text.is_edge(span.start) and text.is_edge(span.end) and "a/s" not in around:
            yield span


def _is_all(tight: str, spans: list[Span]) -> bool:
    rest = list(tight)
    for span in spans:
        rest[span.start : span.end] = " " * (span.end - span.start)
    return bool(spans and _NOTHING_MORE.fullmatch(re.sub("호|인용|cm", "", "".join(rest))))

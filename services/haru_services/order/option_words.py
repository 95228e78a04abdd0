"""Finds the colours, sizes and other option values in the words, and what each does there."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from haru_services.order.naming import Naming
from haru_services.order.option_values import (
    COLOUR,
    NUMBER,
    OTHER,
    SIZE,
    UNIT,
    Options,
    amount_key,
    word_key,
)
from haru_services.order.terms import Role
from haru_services.order.text import BOUGHT, CAME, Span, Text, is_hangul, longest_first
from haru_services.order.vocabulary import COLOUR_OF, KIND_OF, SIZE_OF

MOST_VALUES = 24


class Use(Enum):
    PLAIN = auto()  # "검정 265요"
    WANTED = auto()  # "검정으로"
    OWNED = auto()  # "흰색을 …", "흰색 운동화", "M 샀는데"
    REJECTED = auto()  # "흰색 말고"
    RECEIVED = auto()  # "검정이 왔어요"


@dataclass(frozen=True)
class Value(Span):
    key: str
    sort: str
    use: Use = Use.PLAIN
    # "300" and "크림" are option words only where the product or the grammar says so.
    is_doubtful: bool = False


def _any_of(words: Mapping[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_SHADE = "라이트|다크|딥|오프|파스텔|네온|형광|웜|쿨|매트(?=블랙)|연한|진한|밝은|어두운|연|진|핫"
_COLOUR = re.compile(f"({_SHADE})?({_any_of(COLOUR_OF)})(색상|색깔|색|컬러)?")
_SIZE = re.compile(f"(?:{_any_of(SIZE_OF)})(?![a-z])")
_AMOUNT = re.compile(rf"(?<![\d.#-])({NUMBER})({UNIT}|미리|밀리)?(?![a-z\d]|-\d)")
_COINED = re.compile(r"(?<![가-힣])([가-힣]{1,5}?)(색|맛|향)(?=으로|이요|\s|$)")
_NOT_COINED = re.compile(
    "(?:다른|같은|무슨|어떤|이|그|저|딴|검|탈|변|염|어|방|취|영|입|원래|기존|새|[는은한운인])$"
)
_COUNTED = re.compile(
    "개|켤레|벌|장|병|박스|상자|세트|팩|봉|권|쌍|원|만원|천|일|월|년|주|달|시(?![켰킨])|분|번|회|차|층|동|명|살|퍼|프로|%|치수|[/:]\\d"
)
_OF_THE_BODY = re.compile(
    "(?:키|몸무게|체중|평소|보통|원래는|허리|발)[가는은이에]?(?:사이즈[가는]?)?$"
)
_TAIL = (
    "(?:색상|색깔|색|컬러|사이즈|싸이즈|size|치수|짜리|옵션|맛|향|타입|제품|상품|인?(?:거|것|꺼))*"
)
_FILLER = re.compile(rf"{_TAIL}(?:[ /,()]|에다가?|에|이고|의|(?:색상|색|사이즈)[은는만]?:?)*")
_EITHER = re.compile(f"{_TAIL}(?:이?나|또는|혹은|아니면|이?랑|하고|와|과)")
_USES = [
    (use, re.compile(rf"\)?{_TAIL}(?:{pattern})"))
    for use, pattern in (
        (Use.REJECTED, "[은는이가]?(?:말고|말구|대신|아니라|아니고|아닌|빼고|싫)"),
        (Use.RECEIVED, f"(?:[이가을를]|으?로|걸로|게)?{CAME}"),
        (Use.OWNED, f"(?:[을를걸]|으?로|걸로)?(?:잘못)?(?:{BOUGHT}|산|받았|받은|사서|시켜서)"),
        (Use.WANTED, "으?로|걸로|[을를이가]?(?:원해|원합|주세|보내|받고싶|필요|맞을|좋겠|나을)"),
        (Use.OWNED, "에서|인데|였는데|이었|이라|->|→|=>|>|보다|[을를]?(?:입어|신어|써)[보봤]"),
        (
            Use.OWNED,
            "[이가은는게도]?(?:좀|너무|조금|많이|살짝|약간)?(?:작|커|크|안맞|별로|짧|길|껴|끼|헐렁)",
        ),
    )
]
_OBJECT = re.compile(f"{_TAIL}[을를걸은는건]")
_SIZED = re.compile("사이즈|싸이즈|size|으?로")


def find_values(text: Text, aliases: Mapping[str, str]) -> list[Value]:
    """Words that are option values whatever the product."""
    found = [*_colours(text), *_sizes(text), *_coined(text)]
    for nickname, word in aliases.items():
        key = word_key(word)
        sort = COLOUR if key in COLOUR_OF else SIZE if key in SIZE_OF else OTHER
        if word[:1].isdigit() and (amount := _AMOUNT.fullmatch(word)):
            key, sort = amount_key(amount[1], amount[2]), SIZE
        spans = filter(text.is_word, text.find(nickname))
        found[:0] = [Value(s.start, s.end, key, sort, is_doubtful=sort == OTHER) for s in spans]
    return found[: MOST_VALUES * 4]


def _colours(text: Text) -> Iterator[Value]:
    previous_end = -1
    for match in _COLOUR.finditer(text.tight):
        shade, word, suffix = match.groups()
        if shade and not text.begins_word(Span(*match.span())):
            shade = None
        span = Span(match.start() if shade else match.start(2), match.end())
        if text.is_split(Span(*match.span(2))) and len(word) < 4:
            continue
        unmistakable = is_hangul(word[0]) and (len(word) > 2 or suffix or word.endswith("색"))
        begins = unmistakable or span.start == previous_end or _may_begin(text, span)
        if begins and (unmistakable or text.ends_word(span) or _SIZE.match(text.tight, span.end)):
            previous_end = span.end
            key = shade + word if shade else COLOUR_OF[word]
            doubtful = not suffix and (word in KIND_OF or word in ("보라", "소라", "투명", "틸"))
            yield Value(span.start, span.end, key, COLOUR, is_doubtful=doubtful)


def _may_begin(text: Text, span: Span) -> bool:
    word = text.tight[span.start : span.end]
    # 보라, 그린 and 레드 also end other words; the rest are safe after an unspaced noun.
    return text.begins_word(span) or word in (
        "검정",
        "블랙",
        "빨강",
        "파랑",
        "노랑",
        "핑크",
        "카키",
        "민트",
    )


def _sizes(text: Text) -> Iterator[Value]:
    tight = text.tight
    for match in _SIZE.finditer(tight):
        span, word = Span(*match.span()), match[0]
        if word.isascii():
            around = tight[max(0, span.start - 2) : span.end + 2]
            is_word = text.is_edge(span.start) and text.is_edge(span.end)
            is_word = is_word and not re.search(r"a/s|[a-z]-\d", around)
        else:
            glued = len(word) > 1 and not text.is_split(span) and _SIZED.match(tight, span.end)
            is_word = text.is_word(span) or bool(glued)
        if is_word:
            doubtful = word in ("엠", "엘", "에스", "엑스", "프리", "f", "소형", "중형", "대형")
            yield Value(span.start, span.end, SIZE_OF[word], SIZE, is_doubtful=doubtful)
    for match in _AMOUNT.finditer(tight):
        start, unit = match.start(), match[2]
        if not text.is_edge(start) and not re.search("(?<![a-z])x*[sml]$", tight[:start]):
            continue
        if unit in ("l", "m") and match.start(2) in text.gaps:
            yield Value(start, match.end(1), amount_key(match[1], None), SIZE, is_doubtful=True)
            continue
        is_count = not unit and match.end() not in text.gaps and _COUNTED.match(tight, match.end())
        if not is_count and not _OF_THE_BODY.search(tight, max(0, start - 9), start):
            key = amount_key(match[1], unit)
            yield Value(start, match.end(), key, SIZE, is_doubtful=True)


def _coined(text: Text) -> Iterator[Value]:
    """Colours and flavours that no list holds: "팥죽색", "망고맛"."""
    for match in _COINED.finditer(text.spaced):
        if not _NOT_COINED.search(match[1]) and not _COLOUR.search(match[0]):
            for span in text.find(match[0])[:1]:
                sort = COLOUR if match[2] == "색" else OTHER
                yield Value(span.start, span.end, match[1], sort, is_doubtful=True)


def values_for(
    text: Text, general: list[Value], namings: Sequence[Naming], options: Options
) -> list[Value]:
    """The option words as they read for one product, in order, each with its use."""
    own = [
        Value(span.start, span.end, key, OTHER)
        for key in (*options.exact, *options.partial)
        if key in text.tight and not key.isdigit() and key not in SIZE_OF and key not in COLOUR_OF
        for span in text.find(key)
        if _is_written(text, span, general)
    ]
    if not own and not general:
        return []
    names = [t for n in namings for t in n.terms if t.role is not Role.MODIFIER]
    known = [value for value in general if options.named_by(value.key)]
    found = [v for v in (*known, *own, *general) if not any(map(v.overlaps, names))]
    values = [found[index] for index in longest_first(found)][:MOST_VALUES]
    for at in reversed(range(len(values))):
        following = values[at + 1] if at + 1 < len(values) else None
        values[at] = replace(values[at], use=_use(text, values[at], following, namings))
    return values


def _is_written(text: Text, span: Span, general: list[Value]) -> bool:
    if span.end - span.start > 2 and is_hangul(text.tight[span.start]):
        return not text.is_split(span) or text.is_word(span)
    if text.tight[span.start : span.end].isascii():
        return text.is_edge(span.start) and text.is_edge(span.end)
    before_value = any(value.start == span.end for value in general)
    suffixed = text.tight.startswith(("맛", "향", "타입", "형", "용"), span.end)
    return text.is_word(span) or (text.begins_word(span) and (before_value or suffixed))


def _use(text: Text, value: Value, following: Value | None, namings: Sequence[Naming]) -> Use:
    tight, end = text.tight, value.end
    named = next((n for n in namings if n.end > end and _leads_to(tight, end, n)), None)
    if named:
        use = _marked(tight, named.end)
        return use if use in (Use.WANTED, Use.REJECTED, Use.RECEIVED) else Use.OWNED
    if following and _EITHER.fullmatch(tight, end, following.start):
        return following.use
    if following and _FILLER.fullmatch(tight, end, following.start):
        is_pair = value.sort == following.sort != OTHER and following.use is Use.WANTED
        return Use.OWNED if is_pair and tight[end] != "(" else following.use
    if use := _marked(tight, end):
        return use
    changes = following is not None or re.search("치수|사이즈|걸로|다른", tight[end:])
    return Use.OWNED if changes and _OBJECT.match(tight, end) else Use.PLAIN


def _leads_to(tight: str, end: int, naming: Naming) -> bool:
    return naming.start <= end or bool(_FILLER.fullmatch(tight, end, naming.start))


def _marked(tight: str, position: int) -> Use | None:
    return next((use for use, pattern in _USES if pattern.match(tight, position)), None)

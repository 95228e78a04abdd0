"""Finds the colours, sizes and other option values in the words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from haru_services.order.korean.text import Span, Text, is_hangul
from haru_services.order.korean.typos import one_off
from haru_services.order.korean.vocabulary import COLOUR_OF, KIND_OF, SIZE_OF
from haru_services.order.options.values import (
    COLOUR,
    NUMBER,
    OTHER,
    SIZE,
    UNIT,
    amount_key,
    word_key,
)

MOST_VALUES = 24


class Use(Enum):
    PLAIN = auto()  # "검정 265요"
    PASSING = auto()  # "검정도 예쁘던데"
    WANTED = auto()  # "검정으로"
    OWNED = auto()  # "흰색을 …", "흰색 운동화", "M 샀는데"
    REJECTED = auto()  # "흰색 말고"
    RECEIVED = auto()  # "검정이 왔어요"


@dataclass(slots=True)
class Value(Span):
    key: str
    sort: str
    use: Use = Use.PLAIN
    # "300" and "크림" are option words only where the product or the grammar says so.
    is_doubtful: bool = False


def _any_of(words: Mapping[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_SHADE = "라이트|다크|딥|오프|파스텔|네온|형광|웜|쿨|매트(?=블랙)|연한|진한|밝은|어두운|연|진|핫"
_COLOUR_WORD = re.compile(_any_of(COLOUR_OF))  # far quicker to look for than `_COLOUR`
_COLOUR = re.compile(f"({_SHADE})?({_any_of(COLOUR_OF)})(색상|색깔|색|컬러)?")
_SIZE = re.compile(f"(?:{_any_of(SIZE_OF)})(?![a-z])")
_AMOUNT = re.compile(rf"(?<![\d#-])(?<!\d\.)({NUMBER})({UNIT}|미리|밀리)?(?![a-z\d]|-\d)")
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
_A_STAIN = re.compile(
    "[의]?(?:얼룩|실밥|자국|점[이들]|가루|이물질|먼지|때[가]|곰팡이|물[이]|털|줄[이]|불[이빛]|반점)"
)
_BEFORE_A_SIZE = re.compile(r"(?<![가-힣])([가-힣]{2,4}) ?(?:\d{2,3}|x*[sml](?![a-z]))")
_NO_SLIP = ("보다", "보니", "보나", "그런", "그럼", "걱정", "카드", "하여", "빨리", "그러면")
_DIGITS = "영일이삼사오육칠팔구"
_SPELT_OUT = re.compile("([이삼])?백(([이삼사오육칠팔구])?십)?(오)?(?=으로|로|사이즈|이?요)(?<!백)")
_CODE = re.compile(
    r"(?<![a-z\d])(?:\d{2,3}[a-z]{1,2}|[a-z]{1,2}\d{0,2})(?=(?:사이즈|컵|타입)?으?로)"
)
_NO_SIZE = re.compile(r"a/s|[a-z]-\d")
_AFTER_A_SIZE = re.compile("(?<![a-z])x*[sml]$")
_SIZED = re.compile("사이즈|싸이즈|size|으?로")


def find_values(text: Text, aliases: Mapping[str, str]) -> list[Value]:
    """Words that are option values whatever the product."""
    tight = text.tight
    finders = (  # each with what the words must hold for it to find anything
        (_colours, _COLOUR_WORD.search(tight)),
        (_sizes, text.has_latin_or_digit or _SIZE.search(tight)),
        (_coined, "색" in tight or "맛" in tight or "향" in tight),
        (_codes, text.has_latin_or_digit),
        (_misspelt, text.has_latin_or_digit),
        (_spelt_out, "백" in tight),
    )
    found = [value for find, may in finders if may for value in islice(find(text), MOST_VALUES)]
    for nickname, word in aliases.items():
        if nickname not in tight:
            continue
        key = word_key(word)
        sort = COLOUR if key in COLOUR_OF else SIZE if key in SIZE_OF else OTHER
        if word[:1].isdigit() and (amount := _AMOUNT.fullmatch(word)):
            key, sort = amount_key(amount[1], amount[2]), SIZE
        spans = filter(text.is_word, text.find(nickname))
        found[:0] = [Value(s.start, s.end, key, sort, is_doubtful=sort == OTHER) for s in spans]
    return found


def _colours(text: Text) -> Iterator[Value]:
    previous_end = -1
    for match in _COLOUR.finditer(text.tight):
        shade, word, suffix = match.groups()
        if shade and not text.begins_word(Span(*match.span())):
            shade = None
        span = Span(match.start() if shade else match.start(2), match.end())
        if text.is_split(Span(*match.span(2))) and len(word) < 4:
            continue
        if word == "은색" and not text.begins_word(span):
            continue  # 같은색
        if _A_STAIN.match(text.tight, span.end):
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
            is_word = is_word and not _NO_SIZE.search(around)
        else:
            glued = len(word) > 1 and not text.is_split(span) and _SIZED.match(tight, span.end)
            is_word = text.is_word(span) or bool(glued) or tight.startswith("사이즈", span.end)
        if is_word:
            doubtful = word in ("엠", "엘", "에스", "엑스", "프리", "f", "소형", "중형", "대형")
            doubtful = doubtful or word in ("싱글", "더블", "킹", "q", "k", "ss")
            yield Value(span.start, span.end, SIZE_OF[word], SIZE, is_doubtful=doubtful)
    yield from _amounts(text)


def _amounts(text: Text) -> Iterator[Value]:
    tight = text.tight
    for match in _AMOUNT.finditer(tight):
        start, unit = match.start(), match[2]
        if not text.is_edge(start) and not _AFTER_A_SIZE.search(tight[max(0, start - 5) : start]):
            continue
        if unit in ("l", "m") and match.start(2) in text.gaps:
            yield Value(start, match.end(1), amount_key(match[1], None), SIZE, is_doubtful=True)
            continue
        is_count = not unit and match.end() not in text.gaps and _COUNTED.match(tight, match.end())
        body = _OF_THE_BODY.search(tight, max(0, start - 9), start)
        # The 키 that ends 카키 or 쿠키 is no one's height.
        of_the_body = body and (len(body[0]) > 1 or text.begins_word(Span(*body.span())))
        if not is_count and (not of_the_body or tight.startswith(("로", "으로"), match.end())):
            key = amount_key(match[1], unit)
            yield Value(start, match.end(), key, SIZE, is_doubtful=True)


def _coined(text: Text) -> Iterator[Value]:
    """Colours and flavours that no list holds: "팥죽색", "망고맛"."""
    for match in _COINED.finditer(text.spaced):
        if not _NOT_COINED.search(match[1]) and not _COLOUR_WORD.search(match[0]):
            for span in text.find(match[0])[:1]:
                sort = COLOUR if match[2] == "색" else OTHER
                yield Value(span.start, span.end, match[1], sort, is_doubtful=True)


def _misspelt(text: Text) -> Iterator[Value]:
    """A slip in the colour before a size must not leave the colour as it was: "껌정 270"."""
    for word in _BEFORE_A_SIZE.findall(text.spaced)[:4]:
        if word not in COLOUR_OF and word not in KIND_OF and word not in _NO_SLIP:
            meant = {COLOUR_OF[spelt] for spelt in one_off(word, COLOUR_OF)}
            for span in text.find(word)[: len(meant) == 1]:
                yield Value(span.start, span.end, min(meant), COLOUR, is_doubtful=True)


def _spelt_out(text: Text) -> Iterator[Value]:
    for match in _SPELT_OUT.finditer(text.tight):
        hundreds, tens, units = (_DIGITS.find(digit or "영") for digit in match.group(1, 3, 4))
        number = 100 * (hundreds or 1) + 10 * (tens or bool(match[2])) + units
        if text.is_edge(match.start()) or match[1]:
            yield Value(*match.span(), amount_key(str(number), None), SIZE, is_doubtful=True)


def _codes(text: Text) -> Iterator[Value]:
    """Sizes in a shop's own notation: "80C로"."""
    for match in _CODE.finditer(text.tight):
        if (
            match[0] not in ("as", "cj", "pc")
            and text.tight[match.start() - 1 : match.start()] != "/"
        ):
            yield Value(*match.span(), match[0], SIZE, is_doubtful=True)

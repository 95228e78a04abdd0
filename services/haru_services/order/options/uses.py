"""What each option word does in its sentence: names what is wanted, what is owned, and so on."""

import re
from collections.abc import Sequence

from haru_services.order.catalogue.phrases import Naming
from haru_services.order.korean.text import BOUGHT, CAME, Span, Text, is_hangul
from haru_services.order.options.values import OTHER, Options
from haru_services.order.options.words import MOST_VALUES, Use, Value

_TAIL = (
    "(?:색상|색깔|색|컬러|사이즈|싸이즈|size|치수|짜리|옵션|맛|향|타입|용"
    "|제품|상품|인?(?:거|것|꺼)){0,3}"
)
_FILLER = re.compile(rf"{_TAIL}(?:[ /,()]|에다가?|에|이고|의|(?:색상|색|사이즈)[은는만]?:?){{0,6}}")
_EITHER = re.compile(f"{_TAIL}(?:이?나|또는|혹은|아니면|이?랑|하고|와|과)")
_USES = [
    (use, re.compile(rf"\)?{_TAIL}(?:{pattern})"))
    for use, pattern in (
        (Use.REJECTED, "[은는이가]?(?:말고|말구|대신|아니라|아니고|아닌|빼고|싫)"),
        (
            Use.REJECTED,
            "(?:으?로|걸로)는?(?:(?:하|바꾸|교환하|변경하|보내)지[는도]?[말마않]|말고|안해)",
        ),
        (Use.OWNED, "(?:으?로|걸로)(?:는?(?:작|커|크|안맞)|되어|돼있|(?:교환|변경)받았|잘못)"),
        (Use.RECEIVED, f"(?:[이가을를]|으?로|걸로|게)?{CAME}"),
        (Use.OWNED, f"(?:[을를걸]|으?로|걸로)?(?:잘못)?(?:{BOUGHT}|산|받았|받은|사서|시켜서)"),
        (Use.WANTED, "으?로|걸로|[을를이가]?더?(?:원해|원합|주세|보내|받고싶|필요|맞을|좋겠|나을)"),
        (Use.OWNED, "에서|인데|였는데|이었|이라|->|→|=>|>|보다|[을를]?(?:입어|신어|써)[보봤]"),
        (
            Use.OWNED,
            "[이가은는게도]?(?:좀|너무|조금|많이|살짝|약간)?(?:작|커|크|안맞|별로|짧|길|껴|끼|헐렁)",
        ),
    )
]
_AMONG = re.compile(r"에|인|이[에라던]|\d|하나|[한두세]")
_A_CHANGE = re.compile("치수|사이즈|걸로|다른")
_OBJECT = re.compile(f"{_TAIL}[을를걸은는건]")
_ASKED_FOR = re.compile(
    rf"\)?{_TAIL}[은는이가을를도만]?(?:\W|$|요|여|욤|입니|에요|예요|교환|변경|바[꿔꾸꿀]|있|없|재고|가능|[돼되]|부탁|해|할|언제"
    r"|품절|반품|취소|환불|재?입고|주문|얼마|가격|남|\d|하나|[한두세](?:개|벌|켤레|치수|사이즈)|다시|좀|맞교환|네|그대로)"
)


def own_values(text: Text, general: list[Value], options: Options) -> list[Value]:
    """Words that are option values only of this product: 웜화이트, 홀빈."""
    return [
        Value(span.start, span.end, key, OTHER)
        for key in options.own_words
        if key in text.tight
        for span in text.find(key)
        if _is_written(text, span, general)
    ]


def with_uses(text: Text, values: list[Value], namings: Sequence[Naming]) -> list[Value]:
    """`values` are in order, and do not overlap."""
    used: list[Value] = []
    for value in reversed(values[:MOST_VALUES]):
        use = _use(text, value, used[-1] if used else None, namings)
        used.append(Value(value.start, value.end, value.key, value.sort, use, value.is_doubtful))
    return used[::-1]


def _is_written(text: Text, span: Span, general: list[Value]) -> bool:
    if text.tight[span.start : span.end] == "중" and _AMONG.match(text.tight, span.end):
        return False  # "3개 중에", not the size 중형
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
    changes = following is not None or _A_CHANGE.search(tight, end)
    if changes and _OBJECT.match(tight, end):
        return Use.OWNED
    return Use.PLAIN if _ASKED_FOR.match(tight, end) else Use.PASSING


def _leads_to(tight: str, end: int, naming: Naming) -> bool:
    return naming.start <= end or bool(_FILLER.fullmatch(tight, end, naming.start))


def _marked(tight: str, position: int) -> Use | None:
    for use, pattern in _USES:
        if pattern.match(tight, position):
            return use
    return None

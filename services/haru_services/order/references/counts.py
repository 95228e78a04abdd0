"""How many, and which of several: "하나만", "둘 다", "두 번째", "최근에 산 거"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from haru_services.order.korean.text import Span, Text, squeeze
from haru_shared.messages.orders import Item, Product

_NUMBERS = {
    **{
        "한": 1,
        "두": 2,
        "세": 3,
        "네": 4,
        "다섯": 5,
        "여섯": 6,
        "일곱": 7,
        "여덟": 8,
        "아홉": 9,
        "열": 10,
    },
    **{"하나": 1, "둘": 2, "셋": 3, "넷": 4, "첫": 1},
}
_NUMBER = r"(?<!\d)(?<!\d[.,])\d{1,4}|다섯|여섯|일곱|여덟|아홉|[한두세네열]"
_COUNTER = (
    "개(?!월|입|봉|인|선)|켤레|벌(?!써)|장(?![난바갑])|병|박스|상자|세트|셋트|팩"
    "|봉지|봉|권|쌍|통(?!화)|캔|대(?![신로])|볼|롤|매(?!트)|줄(?![여이])|마리|송이|피스|타래|점(?![요])|족|자루|묶음|포대|ea"
)
_QUANTITY = re.compile(f"({_NUMBER})(?:{_COUNTER})|(하나|둘(?!자리|곳|데|공간)|셋|넷)")
# A count of what was bought, is kept or is compared, as opposed to what the request is for.
_NOT_THE_REQUEST = re.compile(
    "[을를이가은는도만]?(?:중|가운데|샀|산|시켰|시킨|주문(?:했|한|하였)|구매(?:했|한)|받았|받은|인데|짜리|들이|씩|당"
    "|말고|왔|밖에|더큰|더작|큰|작은|위|아래|업|다운|올려|내려|여쭤|물어|문의)"
)
_KEPT = re.compile(
    "[은는만]?(?:남기|남겨|빼고|쓰고|쓸|입을|두고|둘게|놔두|그대로|받을|있[으음어]|필요(?!없)"
    "|보내주)|으?로(?:줄|변경|바꿔|수정)"
)
_ACTED_ON = re.compile("[은는만을를]?(?:좀|주문)?(?:취소|반품|교환|환불)")
_AFTER_A_WORD = re.compile("[만는를가도요로]|빼|남기|취소|반품|교환|환불|주문|다|중")
_BEFORE_A_VERB = re.compile(
    "(?:[야게면못안]|언제|취소|반품|교환|환불|배송|출발|가능)$"
)  # 해야 하나요
_EVERYTHING = re.compile(
    "전부|모두|모든|몽땅|싹다|죄다|전체(?!적)|전량|일괄|통째|(?:둘|셋|넷|[두세네\\d](?:개|건|켤레|벌|가지))다(?![른시])"
)
_ALL_AS_ADVERB = re.compile(
    r"(?:^|\s)다(?:요|\s*(?:취소|반품|교환|환불|바꿔|변경|보내|철회|해\s*주)|\W*$|\s\S+로\s)|[거것건고]다(?:취소|반품|환불)"
)
_NOT_ALL = re.compile("[는가]?(?:말고|아니)")
_OF_A_STATE = re.compile("[가이]?(?:다)?(?:깨|썩|상[했해]|젖|터[져졌]|녹[아았]|불량|감사|좋|마음)")
_ORDINAL = re.compile(
    r"(첫|두|세|네|다섯|여섯|일곱|여덟|아홉|열|(?<!\d)[1-9])번[째쨰]|(첫|둘|셋|넷)째(?!주|날|아)"
)
_NUMBERED = re.compile(
    r"(?<![\d-])([1-9])(?:번(?:이?요|으?로|거|꺼|것|상품|주문|만|을|취소|반품|교환|환불|\W*$))|^([1-9])(?:이?요)?\W*$"
)
_PICKS = re.compile(
    "(?:에|으?로)?(?:거|것|걸|건|꺼|상품|제품|주문|산|시킨|옵션|이?요|입니다|[만을를로]|취소|반품|교환|환불|해|할|\\W|$)"
)
_FIRST = re.compile(
    "전자(?:요|로|입니다|\\W*$)|(?:앞|위)(?:에|의|엣)(?:거|것|꺼|걸)|맨(?:앞|위|처음)"
)
_LAST = re.compile(
    "후자|마지막(?=거|것|걸|건|꺼|상품|주문|이요|\\W*$)|(?:뒤|아래|밑)(?:에|의|엣)(?:거|것|꺼|걸)|맨(?:뒤|아래|끝)"
)
_GOT = "(?:에|으로)?(?:산|샀|시킨|시켰|주문|구매|구입|결제|받은|온|거|것|건|꺼)"
_LATEST = re.compile(
    f"(?:최근|방금|나중|마지막(?!거|것|건|꺼)|좀전|조금전|최신){_GOT}|새로(?:산|시킨|주문한)|^(?:가장|제일)?최근(?:이요)?\\W*$"
)
_EARLIEST = re.compile(
    "(?:먼저|처음|예전|옛날)에?(?:산|샀|시킨|시켰|주문한|주문했|구매한|받은|온|거(?!래)|것)|오래된(?:거|것|주문)"
)
_NOT_THAT = re.compile("(?:한|했던)?(?:거|것|건|주문|상품)?[은는]?(?:말고|빼고|제외)")
# Part of every match of the patterns above, and far quicker to look for.
_SIGN_OF_ALL = re.compile("[다모몽통]|전[부체량]|일괄")
_SIGN_OF_PLACE = re.compile("[1-9째쨰앞위맨뒤밑]|전자|후자|마지막|아래")
_SIGN_OF_AGE = re.compile("최[근신]|방금|나중|마지막|[좀금예]전|새로|먼저|처음|옛날|오래된")


@dataclass(slots=True)
class Quantity(Span):
    count: int
    is_kept: bool  # "하나만 남기고", "1개로 줄여"
    is_acted_on: bool  # "두 개는 취소"


def find_quantities(text: Text, names: Sequence[Span], products: list[Product]) -> list[Quantity]:
    """The 5켤레 in a name or an option of `products` is no quantity."""
    found = []
    for match in _QUANTITY.finditer(text.tight):
        span, word = Span(*match.span()), match[1] or match[2]
        after_name = any(name.end == span.start for name in names)
        if any(map(span.overlaps, names)) or _NOT_THE_REQUEST.match(text.tight, span.end):
            continue
        if not (text.is_edge(span.start) or after_name or text.tight[span.start - 1] in "중서"):
            continue
        if match[2] and not (text.is_edge(span.end) or _AFTER_A_WORD.match(text.tight, span.end)):
            continue
        if match[2] and _BEFORE_A_VERB.search(text.tight, max(0, span.start - 3), span.start):
            continue
        if match[1] and not (text.ends_word(span) or text.tight.startswith("다", span.end)):
            continue
        is_all = text.tight.startswith(("다", "모두", "전부"), span.end) and word not in (
            "하나",
            "한",
            "1",
        )
        count = _NUMBERS.get(word) or int(word)
        written = (w for p in products for w in (p.name, *(option.name for option in p.options)))
        in_a_name = any(re.search(rf"(?<!\d){match[0]}", squeeze(words)) for words in written)
        in_a_name = in_a_name and not text.tight.startswith("만", span.end)
        if count and not is_all and not in_a_name:
            kept, acted_on = (bool(p.match(text.tight, span.end)) for p in (_KEPT, _ACTED_ON))
            found.append(Quantity(span.start, span.end, count, kept, acted_on))
    return found


def requested(quantities: list[Quantity], items: list[Item]) -> int | None:
    """The count that the request is for: the one said, or what is left after those kept."""
    if not quantities:
        return None
    said = [q for q in quantities if q.is_acted_on] or [q for q in quantities if not q.is_kept]
    counts = {q.count for q in said} or {
        item.quantity - q.count for q in quantities for item in items if item.quantity > q.count
    }
    return counts.pop() if len(counts) == 1 else None


def means_everything(text: Text) -> bool:
    if not _SIGN_OF_ALL.search(text.tight):
        return False
    return bool(_ALL_AS_ADVERB.search(text.spaced)) or any(
        not _OF_A_STATE.match(text.tight, match.end())
        and not _NOT_ALL.match(text.tight, match.end())
        and not text.is_split(Span(match.start(), match.start() + 2 * (match[0][-1] != "다")))
        for match in _EVERYTHING.finditer(text.tight)
    )


def find_position(text: Text) -> int | None:
    tight = text.tight
    if not _SIGN_OF_PLACE.search(tight):
        return None
    places = {
        (_NUMBERS.get(word := match[1] or match[2]) or int(word)) - 1
        for pattern in (_ORDINAL, _NUMBERED)
        for match in pattern.finditer(tight)
        if pattern is _NUMBERED or _PICKS.match(tight, match.end())
        if not _NOT_THAT.match(tight, match.end())
    }
    for place, pattern in ((0, _FIRST), (-1, _LAST)):
        if (found := pattern.search(tight)) and not _NOT_THAT.match(tight, found.end()):
            places.add(place)
    if _LATEST.search(tight):
        places.discard(-1)  # "마지막 주문" is the newest, wherever we listed it
    return places.pop() if len(places) == 1 else None


def find_latest(text: Text) -> bool | None:
    if not _SIGN_OF_AGE.search(text.tight):
        return None
    said = {
        latest
        for latest, pattern in ((True, _LATEST), (False, _EARLIEST))
        for match in pattern.finditer(text.tight)
        if not _NOT_THAT.match(text.tight, match.end())
    }
    return said.pop() if len(said) == 1 else None

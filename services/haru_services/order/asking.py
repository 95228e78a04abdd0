"""Whether 있어요 and 얼마예요 are asked of the goods themselves, or of a pocket or a heel.

An engine cannot tell, since it does not know which words are the catalogue's.
"""

import re
from collections.abc import Sequence

from haru_services.order.korean.text import Span, Text
from haru_shared.messages.orders import Asked

_STOCK = re.compile(
    "재고(?!라?면|라서|품)|품절|재입고|입고(?:[되돼될는가]|예정|언제|문의|일|날짜|계획|소식|알림)|솔드?아웃|리오더"
)
_TO_BE_HAD = re.compile(
    "(?<!에)입고(?![갈싶다자벗]|가[려는도고]|나가|있는)|수량|물량|남[아았은]|들어[오와올옵]|풀[리려릴]|단종|생산|판매(?!자)|[파팔][나는아시]|구할|살수|안보[여이]|(?:주문|구매|구입)[이가은는]?(?:가능|못|할수|[이은]?안|[되돼])"
    "|(?:선택|클릭|체크)[이가은]?(?:안|불가)|안나[오와]|(?:다시|더|언제|또)나[오와올]|매진|다나[갔간]|빠[졌진]|몇[가-힣]{1,2}까지"
)
_LEAD_IN = re.compile(".*[는은인]데(?=.{6})")  # what is asked comes after it
_PRICE = re.compile(r"가격|금액|값|판매가|정가|단가|비[싸싼]|\d원|만원")
_VARIANT = "색상|색깔|색|컬러|칼라|사이즈|싸이즈|치수|옵션|종류|용량|맛|향"
_OPTIONS = re.compile(
    f"(?:무슨|어떤|다른|몇가지)(?:{_VARIANT})[이가은는도들]*(?:있|없|나[오와])"
    f"|(?:{_VARIANT})[이가은는]?(?:(?:뭐|머|어떤[거게것])+[가이]?있|몇가지|종류|(?:몇|어디)까지|하나(?:뿐|밖|인|예))"
)
_VERB = re.compile("있|없|얼마(?!나|만|동안|전)")
# What may stand between the goods and the verb.
_BETWEEN = (
    r"[은는이가도만요의에]|으?로|혹시|아직|지금|현재|이제|따로|더|아예|전혀|많이|좀|뭐|머|어떤"
    r"|총|전부|다|하나|한개|개당|몇[가-힣]{1,2}?(?:이?나|정도)?|\d+개|\W|짜리"
)
_BEFORE_THE_VERB = re.compile(f"(?:{_BETWEEN})*")
_THE_GOODS = re.compile(f"{_VARIANT}|상품|제품|물건|모델|[거것건게꺼]|세트|\\d+[번호]?|^")
_NO_MORE = re.compile(rf"(?:{_BETWEEN}|{_VARIANT}|그럼|그러면|어때|[거건])*")
_WHAT_IS_THERE = re.compile(
    "(?:종류|제품|상품|류|같은[거것건])?[은는이가도을를]?(?:혹시|좀|하나)?"
    "(?:(?P<which>(?:뭐|머|어떤|무슨)(?:뭐|[거것게]|종류)?들?[가이]?(?:있|[파팔])|추천|보여|목록|종류(?=.{0,6}$)|찾[고아는]|구경)"
    "|있[나어을습죠]|있는[지가거건]|[파팔][나아시는세셔]|판매[하해중]|취급)"
)


def asked_of_goods(text: Text, understood: Sequence[Span]) -> list[Asked]:
    """`understood` are the words that name goods and options."""
    tight = text.tight
    ends = {span.end for span in understood} | {m.end() for m in _THE_GOODS.finditer(tight)}
    verbs = {
        verb[0]
        for verb in _VERB.finditer(tight)
        for end in range(max(verb.start() - 10, 0), verb.start() + 1)
        if end in ends and _BEFORE_THE_VERB.fullmatch(tight, end, verb.start())
    }
    rest = list(tight)
    for span in understood:
        rest[span.start : span.end] = " " * (span.end - span.start)
    # "후드티는요?" asks whatever was asked before.
    is_bare = len(tight) < 60 and bool(_NO_MORE.fullmatch("".join(rest)))
    signs: dict[Asked, object] = {
        "stock": _STOCK.search(tight),
        "availability": is_bare or verbs - {"얼마"} or _TO_BE_HAD.search(_LEAD_IN.sub("", tight)),
        "options": _OPTIONS.search(tight),
        "price": is_bare or "얼마" in verbs or _PRICE.search(tight),
    }
    return [asked for asked, sign in signs.items() if sign]


def browses(text: Text, namings: Sequence[Span]) -> bool:
    return len(namings) == 1 and bool(_WHAT_IS_THERE.match(text.tight, namings[0].end))

"""What a question wants to know. Reads flat text."""

import re

from haru_shared.messages.plan import Aspect
from haru_shared.messages.topics import CHANGES, Topic

_OF_A_CHANGE = {
    Aspect.COST: (
        r"(?:배송|택배|반품|교환|운송|왕복|수거|추가)[비료]|택비|비용|수수료|요금|운임|"
        r"얼마(?!나[걸있기]|만에|동안|안)|무료|공짜|면제|부담|차감|"
        r"돈(?:이|을|더|따로)*(?:[내들드]|나가)|전액"
    ),
    Aspect.DEADLINE: (
        r"언제까지|(?:며칠|몇일|몇주|얼마)(?:이?내|안에|까지)|기한(?!이?지)|(?<!소요)"
        r"(?<!처리)기간|(?:지났|지나도|넘었|넘어도)"
    ),
    Aspect.REFUND_TIME: (
        r"(?:환불|돈|입금|금액|카드|취소).*(?:언제(?!까지)|며칠(?!이?내|안에|까지)|"
        r"몇일(?!이?내|안에)|얼마나걸|얼마만에|소요|안들어)|"
        r"(?:언제|며칠|얼마나).*(?:환불(?:돼|되|받|해)|입금|돌려받|들어[와오])"
    ),
    Aspect.PICKUP: (
        r"수거(?!비)|회수(?!비)|가지러|가져가|픽업|기사님?|방문|어디로보내|직접보내|어떻게보내|"
        r"내놓|내놔|찾으러"
    ),
    Aspect.CONDITION: (
        r"뜯|개봉|열[어었]|벗[겼겨]|카드로|입었|입어[봤보본]|입은|신었|신어[봤보본]|신은|착용|"
        r"[써썼][봤보는본서]|[해어아라워러겨려][봤본]|묻[은었어고]|사용[했한하중]|쓰던|쓴|먹었|먹던|세탁|빨[았아]|조립|설치|"
        r"[택텍]을?[떼뗐제없]|태그|라벨|"
        r"(?:박스|상자|포장|영수증)[이가을를도]?(?:없|버|훼손)|세일|할인|특가|이벤트|선물|"
        r"사은품|증정|덤으로|구성품|"
        r"다른(?:상품|제품|물건|모델|디자인)|일부|부분|하나만|쿠폰|포인트|적립|현금|계좌|수단|"
        r"어디로(?:들어|환불|입금)|어떤방식|매장|주문제작|맞춤|각인|식품|속옷|몇번|횟수|여러번|"
        r"구매확정|해외|사진|증빙|안되는(?:상품|경우|제품|품목)(?!인|이[에라])|(?<!환)불가"
    ),
    Aspect.POSSIBLE: (
        r"가능|수있|수없|수도있|어떻게|방법|절차|(?:교환|반품|환불|취소|"
        r"변경)[이가은는도]?안?(?:[되돼될됩됨]|해[주줄])|[해아어]도(?:[되돼될됩]|괜찮)|"
        r"^안?[되돼될]"
    ),
}
_MEASURE = (
    "(?:[용중함]량|무게|크기|길이|높이|깊이|두께|너비|폭|지름|둘레|[전출화]력|하중|시간|기[한간]|"
    "칼로리|[온당]도|밝기|사이즈[가는]|(?<![A-Za-z\\d지몰듐리큰은])사이즈)"
)
_OF_A_LOOK_UP = {
    Topic.DELIVERY: {Aspect.DISPATCH: r"발송|출고|출발|보내[주줘]|보냈|나[가갔]|배송시작"},
    Topic.DEPOSIT: {Aspect.COST: r"얼마(?!나|만에)|금액|입금액"},
    Topic.ORDERS: {Aspect.ADDRESS: r"주소|배송지|어디로", Aspect.COST: r"얼마|금액"},
    Topic.STOCK: {
        Aspect.OPTIONS: (
            r"(?:무슨|어떤|다른)(?:색|사이즈|옵션|컬러)|"
            r"(?:색상?|사이즈|옵션|컬러)[은는이가]?(?:뭐|어떤)"
        )
    },
    Topic.PRODUCT: {
        Aspect.COST: (
            rf"^(?!.*{_MEASURE}.{{0,5}}얼마).*얼마(?!나|동안)|몇원|\d[천만]?원.{{0,3}}(?:맞|인가)|"
            r"(?:가격|(?<![치수])값)[이은는도좀]*(?:어떻게|어케|문의|알[려고수]|궁금|정보|이?요?$|[이]?랑|하고|과)"
        ),
        Aspect.OPTIONS: (
            r"(?:무슨|어떤|다른|몇가지)(?:색|사이즈|옵션|컬러|맛|향|종류)|"
            r"(?:색상?|색깔|사이즈|옵션|컬러|종류|맛)[은는이가]?(?:뭐|어떤|몇가지|종류|"
            r"어떻게[돼되]|몇까지)"
        ),
    },
    Topic.ACCOUNT: {
        Aspect.TIER: r"등급|레벨|(?i:vip|gold)|골드|실버|멤버[십쉽]",
        Aspect.POINTS: r"포인트|적립금|마일리지|잔액",
    },
    Topic.CLAIM_STATUS: {
        aspect: _OF_A_CHANGE[aspect] for aspect in (Aspect.REFUND_TIME, Aspect.PICKUP)
    },
}
_PATTERNS = {
    topic: {aspect: re.compile(pattern) for aspect, pattern in patterns.items()}
    for topic, patterns in (dict.fromkeys(CHANGES, _OF_A_CHANGE) | _OF_A_LOOK_UP).items()
}
_BY_TIER = re.compile(
    r"적립(?:률|율|[돼되됩이은]|해[주줘]|받|얼마|몇)|(?:몇|얼마).*(?:적립(?!금)|쌓)|쌓[여이]|"
    r"쿠폰|혜택|면제|반품.*(?:[송배품]비|비용|무료)|무료반품"
)


def aspects_in(flat: str, topic: Topic) -> list[Aspect]:
    return [aspect for aspect, pattern in _PATTERNS.get(topic, {}).items() if pattern.search(flat)]


def depends_on_tier(flat: str, topic: Topic, aspects: list[Aspect]) -> bool:
    if topic in (Topic.RETURN, Topic.REFUND):
        return Aspect.COST in aspects
    return topic is Topic.POLICY and bool(_BY_TIER.search(flat))

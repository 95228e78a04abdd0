"""The grounds on which 전자상거래법 제17조 제2항 lets a shop refuse, as shops word them."""

import re


def _any_of(*lists: str) -> re.Pattern[str]:
    words = (word.replace("_", " ?") for each in lists for word in each.split())
    return re.compile("|".join(words), re.I)


_HARMED = (  # 제1호
    "훼손 파손 멸실 분실 손상 오염 변형 얼룩 흠집 스크래치 자국 냄새 부주의 과실 누락"
    " 묻[은었어] 밴\\s 배[어었] 닳 찢 깨[진졌] 망가 더러[워운] 더럽"
)
_USED = (  # 제2호
    "(?<!쿠폰\\s)(?<!쿠폰을\\s)(?<!금을\\s)(?<!트를\\s)사용"
    " 착용 착화 세탁 세척 씻 수선 조립 설치 장착 부착 시공"
    " 주행 개통 충전 조리 섭취 소비[로에한] 재단 절단 소독 펌핑 흔적 밑줄 필기 분철"
    " 닿[은았는] 쓰신 쓴\\s 쓰지_않은"
    " 입[은었]\\s? 입으신 신[은어었]\\s? 신으신 드신 먹[은인] 발라 가치 재판매 다시_[팔판] 새_상품"
    " (?:택|태그|tag|라벨|띠지|필름)\\S*\\s?(?:제거|[떼뗀뗐푼]|없|떨어) 봉인 래핑 밀봉 씰 실링"
)
_PERISHABLE = (  # 제3호
    "신선 식품 식료 음식 냉[장동] 생물 생화 꽃다발 식물 과일 청과 채소 농산 수산 축산 정육 활어"
    " 선어 반찬 케이크 간식 사료 분유 이유식 유제품"
    " 상하[거기는] 시[드들][는기] 변질 부패 (?:유통|소비)_기한"
)
_COPYABLE = "복제 음반 앨범 도서(?![·\\s]*(?:산간|지역)) 서적 잡지 cd dvd 소프트웨어"  # 제4호
_DELIVERED_AT_ONCE = "디지털 다운로드 내려받 전자책 용역 수강"  # 제5호
_MADE_TO_ORDER = (
    "주문_(?:제작|생산) 개별_(?:제작|생산) 맞춤 각인 커스텀 수놓 새[긴겨] 주문\\s\\S+\\s만[드든]"
)
_HYGIENIC = "위생 속옷 언더웨어 수영복 화장품 소모품"  # no one buys these once they were opened

EXEMPT_GOODS = _any_of(_PERISHABLE, _COPYABLE, _DELIVERED_AT_ONCE, _MADE_TO_ORDER, _HYGIENIC)
_SPOILED = _any_of(_HARMED, _USED)

# Goods that shops like to exclude, and the law does not.
ORDINARY_GOODS = re.compile(
    r"(?:세일|할인|특가|이벤트|행사|기획전?|이월|프로모션|sale|쿠폰 ?(?:적용|사용)|해외 ?배송)"
    r"(?:된|한|중인)? ?(?:상품|제품|품목|의류|[,/·]|$)"
    r"|흰색?|화이트|아이보리|밝은 ?(?:색|컬러)|니트|린넨|실크",
    re.I,
)
OPENING = re.compile(
    r"개봉|뜯|(?:포장|박스|상자|비닐)\S* ?(?:[열연]|훼손|손상|파손|제거|분실)|오픈 ?(?:시|후|한)"
)
# A ground that is named only to be waved aside, or as what might happen.
_SET_ASIDE = re.compile(
    r"\S+ ?(?:여부|유무)\S*|(?:미\S+|\S+ (?:전이|않\S*|없\S*))(?:라도|어도|아도)"
    r"|\S+ (?:우려|위험|가능성)|\S+ 쉬[운워]"
)
# What the shop says of how to return, or of money that is not the price of goods.
_NOT_THE_RIGHT = re.compile(
    r"(?:적립금|포인트|마일리지|쿠폰|사은품|증정품|샘플|[송배장치회]비|비용|운임|수수료)"
    r"\S*[은는도] "
    r"|(?:접수|신청|연락|협의) 없이|임의로|착불|주말|공휴일|매장에서|전화로|계좌로"
    r"|부분 ?(?:반품|환불|교환)|낱개|일부만|단독|법령|법률|제\d+[조항]"
    r"|(?:도착|입고|회수|수거)(?:[하되]지 않|(?:[하되]기)? ?전)"  # a refund waits for the goods
)
_TOO_LATE = re.compile(r"(?:기간|기한)\S* ?(?:지[나난]|경과|넘|이후|이?내|안)")


def has_lawful_ground(text: str) -> bool:
    text = _SET_ASIDE.sub(" ", text)
    return bool(
        EXEMPT_GOODS.search(text)
        or _SPOILED.search(OPENING.sub(" ", text))
        or _TOO_LATE.search(text)
    )


def is_beside_the_right(text: str) -> bool:
    return bool(_NOT_THE_RIGHT.search(text))

"""Tell a change to an order from other senses of the same word: 쿠폰 취소, 배터리 교체."""

import re

from haru_services.supervisor.engines.local.text.clauses import ADDRESS_MARK, Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE
from haru_shared.messages.topics import Topic

_NAMED = {"교환": Topic.EXCHANGE, "반품": Topic.RETURN, "환불": Topic.REFUND, "취소": Topic.CANCEL}
_GAP = (
    r"(?:[을를은는이가도만]|좀|그냥|다시|빨리|바로|전부|모두|다|신청|등록|사용|적용|한[거것건]|"
    r"했던[거것])*$"
)

_WHERE_TO = re.compile(
    r"배송지|배달지|(?<!메일)주소|수령지|도착지|[받보][는을낼](?:곳|장소|데)|동호수|호수|"
    rf"{PLACE}으?로"
)
_NO_OPTION = re.compile(
    r"(?:결제(?:수단|방법|방식|카드)?|카드|할부|계좌|번호|연락처|이름|성함|명의|수령[인자]|"
    r"받는(?:사람|분|이)|수취인|수량|[개갯]수|날짜|일자|배송일|도착일|희망일|일정|시간|요일|"
    r"메모|요청사항|메시지|메세지|문구|택배사|비번|"
    r"아이디|메일(?:주소)?|닉네임|정보|등급|주기|사유|리뷰|후기|설정|언어|모드|밝기|프로필|"
    r"영수증|입금자명?|규칙|규정|정책|가격|배송비|개월수?|"
    rf"(?:수거|회수|반품)(?:지|주소|장소|일))(?:[을를은는도만].{{0,16}}|.{{0,14}}으?로)?{_GAP}|"
    rf"\d+(?:개|일|시)으?로{_GAP}"
)
_BATTERY = re.compile(rf"(?<!보조)(?:배터리|밧데리|건전지){_GAP}")
_SPARE_PART = re.compile(rf"(?:필터|리필|전구|칼날|헤드|부품|소모품|칫솔모|스트랩|액정){_GAP}")
_UPKEEP = re.compile(
    r"주기|시기|식|형|용|(?:할수있는|가능한|되는|하는)(?:제품|상품|모델|타입|방식)"
)
_PAPERWORK = re.compile(r"(?:받을|할)?(?:계좌|주소|수거|회수|날짜|사유|수단|방법|지).*변경")
_NO_ORDER = re.compile(
    r"(?:쿠폰|멤버[십쉽]|구독|정기(?:배송|결제|구독)|자동결제|회원|가입|탈퇴|알림|알람|수신|"
    r"동의|리뷰|후기|찜|좋아요|구매확정|포인트|적립금|예치금|마일리지|영수증|계산서|포장|문의|"
    r"상담|응모|연회비|회비|"
    r"수거|회수|방문|배송비|택배비|반품비|차액|약속|여행|일정|행사|예약|수업|공연|비행기|모임|결혼식?|면접|"
    r"회의|택시|호텔|"
    rf"데이트|[한그단]말){_GAP}"
)
_PAYMENT = re.compile(rf"(?:카드|결제|승인|결제건|카드값){_GAP}")
_LIFE = re.compile(
    r"(?:마음|맘|생각|계획|머리|성격|직업|직장|습관|분위기|인생|기분|프사|말투|채널|노래|음악|"
    r"주제|화제|(?:영어|한국어|일본어|중국어|반말|존댓말)로|전공|진로|자리|"
    rf"선물|의견){_GAP}"
)
_STAFF = re.compile(r"(?:상담[원사]|사람|직원|담당자|책임자|사장님?|매니저|팀장)(?:으?로)?" + _GAP)
_NEW_OPTION = re.compile(
    rf"(?:{OPTION}|사이즈|치수|색상?|색깔|컬러|옵션|[걸거]|것|제품|상품|맛|향)"
)
_TO_AN_OPTION = re.compile(rf"(?:{OPTION}|사이즈|색상?|컬러|맛|향)으?로{_GAP}")
_NO_GOODS = re.compile(rf"(?:포인트|적립금|쿠폰|마일리지|번호|현금)(?:으?로)?{_GAP}")
_ANOTHER_REMEDY = re.compile(
    rf"(?:환불|반품)으?로{_GAP}|(?:환불|반품|교환)(?:받을|할)?(?:계좌|주소|날짜|사유|수단|방법|지)"
)


def sense_of(word: str, before: str, after: str, clause: Clause) -> Topic | None:
    """The change to an order that `word` names between `before` and `after`, if any."""
    if word in _NAMED and _PAPERWORK.match(after):
        return None
    if word in ("취소", "환불"):
        return None if _NO_ORDER.search(before) else _NAMED[word]
    if word == "반품":
        return Topic.RETURN
    if _BATTERY.search(before) or _UPKEEP.match(after):
        return None
    if word == "교환":
        return None if _NO_GOODS.search(before) else Topic.EXCHANGE
    if _STAFF.search(before) or _SPARE_PART.search(before):
        return None
    if _ANOTHER_REMEDY.search(clause.flat[: len(clause.flat) - len(after) - len(word)]):
        return None
    if ADDRESS_MARK in clause.flat or re.match("할?(?:주소|배송지)", after):
        return Topic.ADDRESS_CHANGE
    return what_changes(before)


def what_changes(before: str) -> Topic | None:
    """바꾸다 and 변경 change anything at all: the words before them say what."""
    if _TO_AN_OPTION.search(before) and not re.search("[주호]소|배송지|호수", before):
        return Topic.EXCHANGE
    if _NO_OPTION.search(before):
        return None
    if _WHERE_TO.search(before):
        return Topic.ADDRESS_CHANGE
    return None if _LIFE.search(before) else Topic.EXCHANGE


def sense_in_context(before: str, clause: Clause, context: str) -> Topic | None:
    """A bare "바꿔 주세요" is about whatever the clauses round it are about."""
    if "교환" in clause.flat or _NEW_OPTION.search(before):
        return Topic.EXCHANGE
    if re.search(rf"{ADDRESS_MARK}|배송지|(?<!메일)주소|호수|{PLACE}으?로요?$", context):
        return Topic.ADDRESS_CHANGE
    paperwork = "번호|연락처|이름|수령인|받는사람|결제수단|메모|날짜|계좌|메일|비번|수량"
    return None if re.search(f"(?<!주문)(?:{paperwork})", context) else Topic.EXCHANGE


def is_of_payment(before: str) -> bool:
    return bool(_PAYMENT.search(before))

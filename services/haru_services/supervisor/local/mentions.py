"""Find the changes that a clause names, and tell them from other senses of the same words."""

import re
from dataclasses import dataclass

from haru_services.supervisor.local.clauses import ADDRESS_MARK, Clause, once_per_clause
from haru_services.supervisor.local.lexicon import OPTION, PLACE
from haru_services.supervisor.local.spelling import squeeze
from haru_shared.plan import MONEY_BACK, Topic

_NAMED = {"교환": Topic.EXCHANGE, "반품": Topic.RETURN, "환불": Topic.REFUND, "취소": Topic.CANCEL}
_WORD = re.compile(r"(?<!일)반품(?!목)|교환(?![권학])|환불|(?<![탈악])취소(?!재)|변경|교체")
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
    r"회의|알람|택시|호텔|"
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
_SEND = re.compile(
    r"(?<=로)\s?(?:좀\s?|다시\s?|새로\s?)*(?:보내|(?:배송|배달)(?!\s?[중비료지])\s?해?|"
    r"받(?=을\s?수|고\s?싶|을[게래]))"
)
_SEND_AGAIN = re.compile(r"(?<![가-힣])(?:새로|다시)\s?보내|재(?:발송|배송)\s?해?")
_SEND_HERE = re.compile(r"(?:@|여기|이쪽|주소)\s?으?로\s\S+\s(?P<verb>보내)")
_BY_MEANS_OF = re.compile(
    r"(?:택배|퀵|등기|우편|우체국|통운|편의점|문자|메일|카톡|팩스|번호|계좌|카드|현금|포인트|적립금|"
    r"선물|포장|무료|공짜|착불|냉[장동]|상태|[박아이]스|배송|해외|국|일본|[걸거데따대바새별]|것|[일개시]|"
    r"날짜|내|중|앞|다음주|추가|우선|급)으?로$"
)
_SEND_ANEW = re.compile(rf"(?:새(?:걸|거|것|제품|상품)|정상(?:제품|상품|품)|{OPTION}|사이즈)으?로$")
_MAKE_IT = re.compile(r"(?<=로)\s?(?:좀\s?)?(?=해\s?[주줘]|부탁|할[게래]|요$|$)")


@dataclass(frozen=True)
class Mention:
    topic: Topic
    before: str  # the clause's flat text before the word, back to the last mention
    after: str  # and after it, to the end of the clause
    either: tuple[Topic, ...] = ()
    implied: bool = False  # no word names the change: "회사로 보내 주세요"
    of_payment: bool = False  # "카드 취소"


_OR = re.compile(
    r"(?:을|를)?(?:이나|나|또는|혹은|아니면|이든지?|이던지?|(?:하|해주시?|받)"
    r"(?:거나|[든던][지가])|or)(?:아니면|그냥)?.{0,12}"
)
_NOT_THIS = re.compile(
    r"(?:[은는이가을를도])?(?:하지|해주지|하지는)?(?:말고|마시고|대신에?|아니[라고]|됐고|"
    r"보다는?|필요없고|안하고|싫고).*"
)
_AND = re.compile(
    r"(?:처리|접수|신청)?(?:및|과|이랑|후에?|하고|해서|해주시고|으로|하고나서|한후에?|"
    r"한뒤)?(?:전액|바로|카드|결제|주문)*"
)
_TAKE_BACK = re.compile(
    r"(?:[을를은는도]|신청|접수|요청|건|했던|한|해놓은|해둔|넣은|하기로한|된|드린|[거것걸]|좀|"
    r"그냥|다시|그거|내역)*"
)


@once_per_clause
def find_mentions(clause: Clause) -> list[Mention]:
    """The changes named, with "A 말고 B", "A나 B", "반품 취소" and "반품 후 환불" each made one."""
    plain = clause.plain
    mentions: list[Mention] = []
    position = 0
    for word in _WORD.finditer(plain):
        gap, after = squeeze(plain[position : word.start()]), squeeze(plain[word.end() :])
        topic = _sense(word.group(), gap, after, clause)
        if topic is None:
            continue
        position = word.end()
        mention = Mention(topic, gap, after, of_payment=bool(_PAYMENT.search(gap)))
        joined = _join(mentions[-1], mention) if mentions else None
        if joined:
            mentions[-1] = joined
        else:
            mentions.append(mention)
    return mentions or _implied(plain)


def _sense(word: str, before: str, after: str, clause: Clause) -> Topic | None:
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
    if _TO_AN_OPTION.search(before) and not re.search("[주호]소|배송지|동호수|호수", before):
        return Topic.EXCHANGE
    if _NO_OPTION.search(before):
        return None
    if _WHERE_TO.search(before):
        return Topic.ADDRESS_CHANGE
    return None if _LIFE.search(before) else Topic.EXCHANGE


def sense_in_context(mention: Mention, clause: Clause, context: str) -> Topic | None:
    """A bare "바꿔 주세요" is about whatever the clauses round it are about."""
    if "교환" in clause.flat or mention.implied or _NEW_OPTION.search(mention.before):
        return mention.topic
    if re.search(rf"{ADDRESS_MARK}|배송지|(?<!메일)주소|호수|{PLACE}으?로요?$", context):
        return Topic.ADDRESS_CHANGE
    paperwork = "번호|연락처|이름|수령인|받는사람|결제수단|메모|날짜|계좌|메일|비번|수량"
    return None if re.search(f"(?<!주문)(?:{paperwork})", context) else mention.topic


def _join(first: Mention, second: Mention) -> Mention | None:
    gap, after = second.before, second.after
    if second.topic is Topic.CANCEL and not second.of_payment and _TAKE_BACK.fullmatch(gap):
        return Mention(Topic.WITHDRAW, first.before, after)
    if _NOT_THIS.fullmatch(gap):
        return Mention(second.topic, first.before + "/" + gap[-1:].strip("안못"), after)
    both = (*(first.either or (first.topic,)), second.topic)
    if first.topic in MONEY_BACK and second.topic in MONEY_BACK:
        if _AND.fullmatch(gap) or _OR.fullmatch(gap):
            kept = second.topic if first.topic is Topic.REFUND else first.topic
            return Mention(kept, first.before, after, first.either)
    elif _OR.fullmatch(gap) or gap in ("", "및", "과", "이랑"):
        either = tuple(dict.fromkeys(both))
        return Mention(first.topic, first.before, after, either if len(either) > 1 else ())
    if first.topic is second.topic and gap.endswith("로"):
        return Mention(first.topic, first.before, after)
    return None


def _implied(plain: str) -> list[Mention]:
    if anew := _SEND_AGAIN.search(plain):
        before, after = squeeze(plain[: anew.start()]), squeeze(plain[anew.end() :])
        if not re.search(
            f"영수증|문자|메일|링크|번호|서[를좀]?$(?<![져와해어라돼]서)|코드|{PLACE}|"
            f"{ADDRESS_MARK}|주소",
            before,
        ):
            after = after if after.startswith("부탁") else "해" + after
            return [Mention(Topic.EXCHANGE, before, after, implied=True)]
    if "로" not in plain:
        return []  # all that follow say where to, or what to
    if ADDRESS_MARK in plain and (here := _SEND_HERE.search(plain)):
        before, after = squeeze(plain[: here.start("verb")]), squeeze(plain[here.end() :])
        return [Mention(Topic.ADDRESS_CHANGE, before, "해" + after, implied=True)]
    if send := _SEND.search(plain):
        before, after = squeeze(plain[: send.start()]), squeeze(plain[send.end() :])
        verb = "받" if send.group().endswith("받") else "해"
        after = "할" + after[1:] if verb == "받" and after.startswith("을") else verb + after
        after = after.replace("해부탁", "부탁")
        if re.search("(?:원래|기존|같은|그대로|적힌)[가-힣]{0,4}로$", before):
            return []
        if re.search(rf"(?:{PLACE}|{ADDRESS_MARK}|주소|배송지)으?로$", before):
            return [Mention(Topic.ADDRESS_CHANGE, before, after, implied=True)]
        if _SEND_ANEW.search(before):
            return [Mention(Topic.EXCHANGE, before, after, implied=True)]
        # "식당으로 보내 주세요": perhaps the customer's own name for an address.
        if verb == "해" and not _BY_MEANS_OF.search(before):
            return [Mention(Topic.ADDRESS_CHANGE, before, after, implied=True)]
    elif make := _MAKE_IT.search(plain):
        before, after = squeeze(plain[: make.start()]), squeeze(plain[make.end() :])
        if re.search("배송지|주소|받는곳|수령지", before) and re.search(
            f"(?:{PLACE}|@)으?로$", before
        ):
            return [Mention(Topic.ADDRESS_CHANGE, before, after, implied=True)]
    return []

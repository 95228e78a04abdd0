"""Small words that matter only once the orders are known, whichever engine read the message."""

import re

from haru_shared.messages.plan import FAULTS, Need

# "그거", "아까 그 주문": something already spoken of.
POINTS_BACK = re.compile(
    r"(?<![가-힣])(?:[그이저요](?:거|것|건|걸|게)|[그이저]\s?(?:주문|상품|제품|물건)|아까|방금)"
)
POINTS_AT_THE_PAGE = re.compile(
    r"(?<![가-힣])(?:[이요](?:거|것|건|걸|게)|(?:[이요본]|해당)\s?(?:상품|제품|물건|모델|옷))"
)
ASKS_FOR_ADVICE = re.compile(r"추천|조언|골라|알려")
SIZE = re.compile(r"사이즈|치수|실측|호수")
NOT_HERE = re.compile(
    r"(?:못|안)\s?받(?:았|은|아서|음)|받지도?\s?(?:못|않았)"
    r"|(?<![가-힣])(?<!잠이 )(?<!잠 )안\s?(?:왔|와요|와서|오네|옴)"
    r"|(?:아직|가|이)안(?:왔|와)|오지도?\s?않(?:았|아|네)"
)
STILL_EXPECTED = re.compile(
    r"언제.{0,4}(?:발송|배송|출고|도착|보내|받[아을나]|[오와올])(?![됐했었])"
)
_JUST = (
    r"(?:방금|금방|아까|(?:조금|좀|[분간])\s?전에?|(?<![가-힣])막|지금)\s?(?:막\s?)?(?:\S+\s){0,2}?"
)
JUST_ORDERED = re.compile(
    rf"{_JUST}(?:(?:주문|결제|구매|구입)\s?(?:[한했건]|넣)|시[킨켰]|산\s?[거건것]|샀)"
)
JUST_RECEIVED = re.compile(rf"{_JUST}(?<!선물\s)(?<!선물로\s)(?:받[은았]|도착[한했]|수령[한했])")
# A reply sends no one elsewhere and reports only what was done, even in a quotation.
NOT_OURS_TO_SAY = re.compile(r"고객\s?센터|마이\s?페이지|시스템|완료|니다|[했됐]")
ASKS_FOR_IT = re.compile(
    r"(?:주세[요여용]|줘요?|부탁\S*|[할갈]\s?[게께]요?|할래요?)[\s.!~^ㅠㅜㅎ]*$"
)
KEEPS_IT = re.compile(r"그냥|그대로|안\s?할|없던")
NOT_YET_BOUGHT = re.compile(r"(?:주문하|구매하|결제하|시키|사)면")
HAS_BOUGHT = re.compile(
    r"(?:주문|구매|결[제재]|구입|입금)\s?(?:했|햇|하였|한|완료|건|자|번호|내역)|[샀삿]|시[켰켯킨]"
    r"|제\s?(?:주문|택배|물건|거)|(?<![가-힣])제\s\S+[은는이가]\s|소식|누락"
    r"|송장|조회|배송\s?중|준비\s?중|오고\s?있|산[건거]"
    r"|어디|아직|[됐됬했]|되었|보[냈내]셨|보냈|왜"
)
OF_PROGRESS = re.compile(
    r"[언어]제|어디|어느|며칠|몇|얼마|아직|여태|오늘|내일|낼|모레|요일|욜|주말|번\s?주|[담음]\s?주|\d일|까지|전에"
    r"|번호|조회|내역|목록|상[태황]|확인|뭐|배송|택배[가는]|출[고발]|발송|도착|준비|늦|지연|소식|왜|주소"
    r"|안\s?[와오왔옴]|보[냈내]셨|보냈|왔|[됐됬]|들어[가갔]|오[고는]\s?[있중]"
    r"|오겠|집하|보내\s?주|전엔|까진|연휴|빨리|받[을아]|완료|잘\s?[된됐]"
)
HOW_MANY_LEFT = re.compile(
    r"(?:남은|잔여)\s?(?:수량|개수)|몇\s?\S{1,3}\s?남|(?:현재|지금)\s?몇\s?\S{1,3}\s?있"
)
TAKES_IT_FOR_SOLD_OUT = re.compile(r"입고|품절|매진|솔드|리오더|언제|다시|예정|없[어네던는더]")
OF_THE_CHOICE = re.compile(
    r"(?:사이즈|호수|색상?|컬러|옵션)[은는이가도만]?\s?(?:선택|[안못]\s?나[오와]|없|밖에|뿐)"
)
FOR_HOW_MUCH = re.compile(r"얼마에\s?[파팔]")
OF_PAYING_IN = re.compile(r"입금|이체|송금|무통장")
OF_SPEED = re.compile(r"배송.{0,8}(?:빠[르른를]|빨[라리]|느[리린려]|오래|얼마나\s?걸|며칠)")
# Whatever follows it, it may be said of the order: "오늘 아침에 넣은", "10분 전에 실수로".
LATELY = re.compile(r"오늘(?!\s?(?:중|안|내|까지))|금일|방금|아까|금방|(?:분|시간|조금|좀)\s?전")
CALLED_AN_ORDER = re.compile(r"주문\s?번호")
OF_MONEY_BACK = re.compile(r"반품|환불|취소")
ORDER_NUMBER = re.compile(r"\d{4}")
WHICH_CARRIER = re.compile(r"(?:어느|무슨|어떤)\s?택배|택배사[가는]?\s?(?:어디|뭐)")
WAITED_LONG = re.compile(
    r"왜|대체|늦(?!어도|지\s?않|게라도)|지연|[일주달틀흘]\s?째|아직(?:도|까지)|감감|소식[이도]?\s?없|지[났나]도|지났"
    r"|넘[었어도]|너무|오래|멈[춰추췄]|안\s?움직|계속|더니|일주일|열흘"
)
IN_A_HURRY = re.compile(r"빨리|빠[른르]|급[하해한히합]|서둘|꼭|까지|전에|안[에으]")
OF_THE_CUTOFF = re.compile(r"몇\s?시|시\s?(?:이?전|까지)|마감")
# The usual lead time does not hold for these.
OF_A_SPECIAL_DISPATCH = re.compile(
    r"예약|프리\s?오더|제작|만[드들]|각인|맞춤|해외|직구|제주|섬|산간|새벽|퀵|입고|대량|휴가|파업"
)
HAS_PAID_IN = re.compile(
    r"(?:(?<=잘못)|(?<=잘못 )|(?<!못)(?<!안)(?<!못 )(?<!안 ))"
    r"(?:(?:입금|송금|이체)[을도은]?\s?(?:했|햇|하였|완료|하고|마쳤|드렸)|보냈|넣었|부쳤)"
    r"|입금.{0,5}(?:[됐됬]|되었|되셨|확인\s?(?:좀|부탁|해|바|이?요|$))|들어[왔갔]"
)
A_WHILE_AGO = re.compile(
    r"어제|그[제저]|지난|저번|며칠|[일틀흘] ?(?:전|째)|요일|주말|\d일"
    r"|하루|한참|아침에|오전에|시간|아직"
)
OF_A_DEADLINE = re.compile(r"언제까지|기[한간]|마감|며칠|몇\s?일|늦|까지|안에|[일날]에|내일")
ALREADY_ASKED = re.compile(
    r"(?:[했햇셨갔]|보[냈낸]|넣었|받은|완료|왜|한\s?[거건]|한\s?지|아직|안\s?들어)"
)
# A fee and nothing else: "택배비는요?", "배송비는 어떻게 내요?"
BARE_FEE = re.compile(
    r"(?:(?:그럼|그러면|근데|그리고|그|아|네\W?)\s)?(?:배송비|택배비|비용|돈)[는은도가을를]?"
    r"(?:요|\s?(?:어떻게|어디로|얼마(?!부터|\s?이상)|누가|제가|따로|내).{0,10})?\W*"
)
# An "if" that the ledger can settle now.
CHECKABLE = re.compile(
    r"(?:재고|[\dSML])[가이도]?\s?(?:남아\s?)?있[으다]면|전이라?면|안\s?(?:보[냈내]|했|됐|나갔)셨?으면"
)
COMES_IN = re.compile(r"^(?:\S{1,3}\s)?언제\S*\s?(?:다시\s?)?들어[와오옵]")
NAMES_THE_CHANGE = re.compile(r"교환|옵션|사이즈|색|배송지|주소")
FEE_OF = {
    change: re.compile(
        rf"{change}.{{0,8}}(?:[송배]비|비용|공짜|무료|면제)|{change}비|(?:무료|공짜)\s?{change}"
    )
    for change in ("반품", "교환")
}
FEE_OF_SENDING_BACK = re.compile(r"돌려\s?보[내낼].{0,12}(?:[송배품]비|비용|돈)")
PERIOD = re.compile(
    r"(?:반품|교환|변심|마음.{0,4}(?:바뀐|바뀌|변한|안\s?들)).*(?:며칠|언제까지|기간)"
)
THE_ORDER = re.compile(r"주문|구매|결제")
# "아 방금 거 취소요": nothing before the verb picks out an order, a day or a part.
JUST_CANCEL = re.compile(
    r"(?:[\W아어앗헉음네예요]|[ㄱ-ㅣ]|그냥|걍|그럼|근데|역시|혹시|일단|다시|방금|지금|아까|[그이저]"
    r"|[한된]|[거것건걸]|[은는을를]|좀|잠[깐시]만?|니|죄송(?:한데|하지만|해요|합니다))*(?:취소|없[던었])"
)
AS_IF_NEVER_ASKED = re.compile(r"없[던었]|물러|무를")
GIVES_UP_THE_GOODS = re.compile(r"환불|안\s?[사살]|필요\s?없")
AS_BEFORE = re.compile(r"원래\s?(?:대로|주소|배송지|[거걸것])|되돌|원상\s?복")
A_CHANGE = re.compile(r"변경|수정|바꾼|바꾸는|바꿔\s?달라")
THE_ADDRESS = re.compile(r"배송지|주소")
THE_OPTION = re.compile(r"옵션|사이즈|색")
ANOTHER_PRODUCT = re.compile(r"(?<![가-힣])다른\s?(?:상품|제품|물건|모델)으?로")
ALL_ABOUT_IT = re.compile(
    r"(?:어떤|무슨)\s?(?:제품|상품|물건)[이인예]|(?:설명|소개)\s?(?:좀\s?)?(?:해|부탁)|특징|스펙|사양"
)
# A rejection that has happened, not one that might.
TURNED_DOWN = re.compile(
    r"(?:거절|반려|기각)(?!\s?(?:될|되면|되나|되는|하|할))|거부\s?[당됐된]|왜.{0,12}안\s?(?:됐|된\s?[거건])"
)
_SENT_BACK = re.compile(
    r"(?:반품|교환|환불|반송)\s?(?:신청|접수)?(?:한|했|보낸|받은|사유)|돌려\s?보[낸냈]"
)
HOW_OFTEN_FREE = re.compile(r"(?:무료|공짜|면제).*몇\s?[번회]")
INTO_A_CHOICE = re.compile(r"(?<![대걸거새])(?<!것으)로(?:\s|$|교환|바[꿔꾸]|보내|변경)")
INTO = re.compile(r"로\s*(?:좀\s*)?(?:교환|바꾸|바꿔|바꿀|변경)")
CONFIRMATION_NUMBER = re.compile(r"(?<![A-Za-z0-9])([ATat])\s?-\s?(\d+)")


def numbers_in(text: str) -> list[str]:
    return [f"{letter.upper()}-{digits}" for letter, digits in CONFIRMATION_NUMBER.findall(text)]


def tells_of_a_late_fault(need: Need) -> bool:
    return need.reason in FAULTS and bool(_SENT_BACK.search(f"{need.span} {need.words}"))

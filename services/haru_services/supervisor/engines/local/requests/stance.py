"""Whether a clause asks for the change that it names.

A request must match one of a closed set of endings, all the way to the end of the clause.
Whatever else is written comes out as a question or with a hedge, and so writes nothing.
"""

import re
from enum import Enum, auto

from haru_services.supervisor.engines.local.requests.mentions import Mention
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_shared.messages.plan import Act, Hedge
from haru_shared.messages.topics import MONEY_BACK, Topic


class Stance(Enum):
    DEMAND = auto()  # 해 주세요, 부탁드려요, 할게요
    WISH = auto()  # 하고 싶어요, 하려고요: a request, unless a question or a story follows
    TERSE = auto()  # 환불요, 반품합니다: a request in a short message
    LINKED = auto()  # 교환하고, 해 주시고: does what the next clause does
    QUESTION = auto()
    FOLLOW_UP = auto()  # about a claim already made
    NEGATED = auto()
    CONDITIONAL = auto()
    REPORTED = auto()
    PAST = auto()
    EITHER_OR = auto()
    WAVERING = auto()
    UNSURE = auto()
    INCIDENTAL = auto()  # the word is there, and nothing is said of doing it


REQUESTS = (Stance.DEMAND, Stance.WISH, Stance.TERSE)

_FILLER = (
    r"(?:[을를은는도만]|으?로|좀|요청|신청|접수|처리|진행|조치|이라도|이나(?=해)|"
    r"수거(?=신청|접수)|빨리|빠르게|바로|꼭|다시|그냥|얼른|어서|당장|지금|전부|모두|다|한번|"
    r"제발|즉시|신속히|신속하게|"
    r"최대한|같이|함께|먼저|"
    r"하나만|하나(?!요|$)|\d+개만?|전액|확인후|가능하시?면|되도록)*"
)
_DO = r"(?:해|시켜|넣어|도와|받아|받게해|하게해)?좀?"
_TARGET = (
    r"(?:(?!비|정책|규정|기간|기한|방법|절차)"
    r"(?:(?!말|않|노노|아니|안[하해할]|그대로|어디|언제|대신|적립|포인트|쿠폰|없|면|는데|했|라고|"
    r"려고).){1,24}?으?로)?"
)
# What may stand between 반품, 환불 or 취소 and its ending. Only an exchange has a free target.
_ODD_TARGET = re.compile(
    r"(?<=.)(?<![바으따])(?<!카드|계좌|사유|취소|하자|택배|수거|회수)로(?=.)|"
    r"(?<!현금|불량|변심|배송|파손|반품|환불|교환|수단|방법|전액|신청)(?<!건)(?<=..)으로(?=.)"
)


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"{_FILLER}(?:{pattern})(?:좀|제발|빨리|얼른|당장|요|(?<=니다)만)*")


_DEMAND = _ending(
    rf"{_TARGET}{_FILLER}(?:{_DO}{mood.PLEASE}|{mood.BEG}|{mood.WILL})|하세요|시켜|해라|하라고요?|해내"
)
_WISH = _ending(rf"{_TARGET}{_FILLER}{mood.WISH}")
_TERSE = _ending(
    r"이?요|입니다|합니다|해요?|각|@(?:입니다|이?요)?|(?:[A-Za-z\d]+|[가-힣]{1,6}\d*)으?로요?|"
)
_LINKED = _ending(
    rf"{_TARGET}(?:{_DO}주(?:시고|고)요?|하고요?|부탁드리고요?|이고요?|[하받]고싶고요?|할테니까?|"
    r"할거니까|할거고|하게|한?[후뒤]에?|해서)"
)

_NEGATED = re.compile(
    r".{0,6}?(?:지[는도]?(?:마|말|않)|안(?:해|하|할|함|합|받|시켜)|필요(?:[는가도])?없|않|말아|"
    r"말고|마세요|[은는](?:됐|괜찮|아니|싫|사양)|(?:생각|마음|의사|계획)[은는이도]?없|"
    r"(?:게|건|거|것[은이]?|이|가)아[니닙녜냐]|없이|싫|보류|금지|노노)"
)
_GAVE_UP = re.compile(
    r".{0,10}?(?:귀찮|번거|포기|아까|아깝|힘들|애매|못(?:하|해|했|함|합))|"
    r".{0,4}(?:려다|자니|려고?했|싶었|싶지만|하기[도엔는])"
)
_REPORTED = re.compile(
    r".{0,10}?(?:[달하]래(?:요|서|$)|라(?:고|는|네|더|던|길래|니|셔|시|십|해|합)|[다자]고|"
    r"[다]네|[다]더|[준한된싶]대|답니다|다는|다던|싶어하|싶어해)"
)
_WAVERING = re.compile(
    r".{0,12}?(?:[할을]까(?!요)|까말까|고민|망설|생각(?:중|하|해|이|도)|[할될]지(?:도|말|모르)|"
    r"수도|하나싶|싶기도|싶(?:은(?:심정|마음|맘|생각|정도|기분)|을|네|다$|더)|예정|나중에|"
    r"[할될]까봐)"
)
_PAST = re.compile(
    r".{0,7}?(?:했|하였|됐|되었|받았|드렸|넣었|보냈|놨|뒀|줬|주셨|주셔서|줘서|주신|해준|시켰|"
    r"완료|[한된받][거건게것지적상제후]|받은|함$|감사|중[인이입])"
)
_PERHAPS = re.compile(
    r".{0,6}?(?:야(?:겠|될|할|되겠|하겠|지)|안(?:돼|되|됩|됨|눌)|버튼|못하겠|했으면|받았으면|"
    r"되면좋|하면좋|될까해서|나을|낫겠)"
)
_FOLLOW_UP = re.compile(
    r".{0,10}?(?:어떻게(?:됐|되었|되고|돼가|되어가|된)|(?:진행|처리)(?:상황|상태|현황|중|결과)|"
    r"(?:처리|접수)번호|현황|내역|(?<!가능)(?:상태|건)(?:좀|을|를)?(?:확인|조회|문의|알려|어떻)|어디(?:까지|쯤)|"
    r"(?:됐|되었|된[거건])(?:나|는지|어요|죠|가요|맞|예요|에요|습니까|을까)|"
    r"승인(?:났|됐|언제|은)|아직|"
    r"왜(?:안|이렇게|아직)|"
    r"안(?:됐|되었|들어|왔|와|오|해[주줘]시?(?:나|네|는))|소식|감감|늦|언제(?!까지|부터)|"
    r"잘(?:들어|접수)|기다리)"
)
_IN_GENERAL = re.compile(
    r"기한|기간|마감|지면|보통|원래|대체로|일반적|평균|대략|(?:하|할|받으|되)(?:면|경우|때|시)"
)
_LATER = re.compile(
    r"다음(?:에|엔|번|부터)|담에|나중에(?!산|주문|시킨|받은|온|구매)|이따|조만간|언젠가|앞으로|내일(?!까지)|봐서|여차하면|"
    r"아마|보통|다들|항상|어쩌면|[쓰입신]다가?|차라리$"
)
_WHY_OR_HOW = re.compile("왜|어떻게|언제|어디서|누가")
_OR_ELSE = re.compile(r"^(?:안그러면|안그럼|안되면)|(?:주시|하시|보내|오)(?:[든던][지가]|거나)")
_NOT = re.compile(r"(?<![가-힣])(?:안|못) ?(?:교환|반품|환불|취소|변경)")


def stance_of(mention: Mention, clause: Clause) -> Stance:
    after = mention.after
    asked = mood.is_question(clause)
    wanting = _wanting(after, marked="?" in clause.text)
    if wanting and mention.topic in MONEY_BACK and _ODD_TARGET.search(after):
        return Stance.UNSURE
    if wanting:
        if _NOT.search(clause.plain) and not mood.is_conditional(clause):
            return Stance.NEGATED
        if mention.either:
            return Stance.EITHER_OR
        if mood.is_conditional(clause):
            return Stance.CONDITIONAL
        if _OR_ELSE.search(mention.before):
            return Stance.CONDITIONAL
        if _LATER.search(mention.before) and not re.search("내일.*(?:서|니까|라)", mention.before):
            return Stance.CONDITIONAL
        if _WHY_OR_HOW.search(mention.before):
            return Stance.QUESTION
        return wanting
    general = _IN_GENERAL.search(clause.flat)
    if (
        not general
        and _FOLLOW_UP.match(after)
        and (asked or re.search("아직|안|늦|소식|현황|내역|상황|기다", after))
    ):
        return Stance.FOLLOW_UP
    if (
        not general
        and re.search("아직|언제(?!까지)", mention.before)
        and re.match(".{0,5}(?:안|못받|돼|되|해[주줘])", after)
        # "아직 취소돼요?" asks whether it still can be.
        and ("언제" in mention.before or re.match(".{0,5}(?:안|못)", after))
    ):
        return Stance.FOLLOW_UP
    if asked:
        filed = re.match(
            r"[을를]?(?:신청|접수|요청|처리)?(?:[한된]|했던|받을|넣은|보낸)"
            r"(?:거|건|게|것|지|상품|제품|물건|돈|금액)",
            after,
        )
        return Stance.FOLLOW_UP if filed and not general else Stance.QUESTION
    return _telling(mention, clause)


def _wanting(after: str, *, marked: bool) -> Stance | None:
    if len(after) > 60:
        return None
    if _DEMAND.fullmatch(after):
        doubted = marked and not re.search("주세요|줘$|겠|래요?$|부탁", after)
        return None if doubted else Stance.DEMAND
    if marked:
        return None
    if _WISH.fullmatch(after):
        return Stance.WISH
    if _LINKED.fullmatch(after):
        return Stance.LINKED
    if re.fullmatch(rf"{_FILLER}하기로(?:했어요|했습니다|결정했.*)", after):
        return Stance.UNSURE
    if _TERSE.fullmatch(after) and after not in ("은", "는", "도", "은요", "는요", "을", "를"):
        return Stance.TERSE
    return None


def _telling(mention: Mention, clause: Clause) -> Stance:
    after = mention.after
    if _GAVE_UP.match(after) and not after.endswith("못하겠어요"):
        return Stance.NEGATED
    if _NOT.search(clause.plain) or _NEGATED.match(after):
        return Stance.NEGATED
    if _REPORTED.match(after):
        return Stance.REPORTED
    if _WAVERING.match(after):
        return Stance.WAVERING
    if mention.either and re.search("주세요|줘|부탁|싶", after):
        return Stance.EITHER_OR
    if _PERHAPS.match(after):
        return Stance.CONDITIONAL if re.search("면", mention.before) else Stance.UNSURE
    if _PAST.match(after):
        return Stance.PAST
    if re.fullmatch(
        r".{0,6}(?:가능|돼요?|됨|되요|할수있[어음]요?|방법|규정|정책|절차|기간|기한|비용?|"
        r"배송비|[은는]요?)",
        after,
    ):
        return Stance.QUESTION
    if mood.is_conditional(clause):
        return Stance.CONDITIONAL
    wanted = mood.is_request(clause) or re.search(
        "싶|할게|원[해합]|부탁|^.{0,3}해[주줘](?!시?[든던])", after
    )
    return Stance.UNSURE if wanted and mention.topic is not Topic.WITHDRAW else Stance.INCIDENTAL


def act_and_hedge(stance: Stance) -> tuple[Act, Hedge | None]:
    if stance in REQUESTS:
        return Act.REQUEST, None
    if stance in (Stance.QUESTION, Stance.FOLLOW_UP):
        return Act.QUESTION, None
    if stance is Stance.INCIDENTAL:
        return Act.REMARK, None
    if stance is Stance.LINKED:
        return Act.REQUEST, Hedge.UNSURE
    wanted = stance in (Stance.CONDITIONAL, Stance.EITHER_OR, Stance.UNSURE)
    return Act.REQUEST if wanted else Act.REMARK, Hedge[stance.name]

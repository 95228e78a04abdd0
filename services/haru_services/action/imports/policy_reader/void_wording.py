"""Finds sentences that take away what the law gives a consumer."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from haru_services.action.imports.policy_reader import law
from haru_services.action.imports.policy_reader.figures import Figure, find_figures
from haru_shared.documents.articles import Article
from haru_shared.documents.clauses import split_clauses
from haru_shared.documents.lines import ends_sentence

_RETURN = r"(?:반품|환불|청약 ?철회)"
_CANNOT = (
    r"(?:불가(?!피|항력)|안 ?[됩돼되된]|어렵|어려[운워]|(?:할|하실"
    r"|받을|받으실|드릴) 수 없|(?:되|받|하|드리)지 않|제외|제한[됩되합])"
)
_FILLING = (
    r"(?:[ ,/·ㆍ&]|교환|취소|반품|환불|처리|신청|접수|대상에서"
    r"|절대|일절|모두|및|또는|이?나|하거나|해|등|[은는이가을를도과와])*"
)
_DENIES = re.compile(rf"{_RETURN}{_FILLING}{_CANNOT}|교환만 ?(?:가능|[됩돼되]|해 ?드)")

# Goods that shops like to exclude, and the law does not.
ORDINARY_GOODS = re.compile(
    r"(?:세일|할인|특가|이벤트|행사|기획전?|이월|프로모션|sale|쿠폰 ?(?:적용|사용)|해외 ?배송)"
    r"(?:된|한|중인)? ?(?:상품|제품|품목|의류|[,/·]|$)"
    r"|흰색?|화이트|아이보리|밝은 ?(?:색|컬러)|니트|린넨|실크",
    re.I,
)
_QUALIFIED = re.compile(
    r"라도|(?:상품|제품)도 |(?:상품|제품) 중|훼손|오염|착용|세탁|사용한 (?:경우|흔적)|흔적"
)
_LAWFUL_GROUND = re.compile(
    r"신선|식품|냉[장동]|생물|생화|과일|농산|수산|제작"
    r"|맞춤|각인|디지털|복제|음반|도서|cd|dvd|소프트웨어"
    r"|위생|속옷|화장품|가치|재판매|설치|소모품",
    re.I,
)
_BLANKET = re.compile(
    r"(?:[ ,]|저희|당사|본|쇼핑몰|모든|전|상품|제품|고객님?"
    r"|구매|주문|결제|수령|완료|이?후|단순|변심|사이즈|색상"
    r"|착오|미스|어떠한|어떤|경우|이유|사유|불문하고"
    r"|원칙적|의한|인한|따른|으?로|에서|[은는의에도을를]"
    r"|교환|취소|및|또는|이나|과|[/·])*"
)
_DEFECT = re.compile(r"불량|하자|오배송|파손|(?:광고|주문|내용)[과와] 다[르른]")
_NOT_DEFECT = re.compile(
    r"(?:불량|하자|오배송|파손)[이가은는]? ?(?:아[닌니]|없|외|이외|제외|을 제외|를 제외|으?로 보지)"
)
_DEADLINE = re.compile(r"\)? ?(?:이내|내|안|까지|[이가을]? ?(?:지[나난]|경과|초과|넘)|이후)")
_CUSTOMER_APPLIES = re.compile(
    r"신청|접수|요청|가능|[할실] 수|연락|알려|에만|셔야|불가|어렵|한[하해함]"
)
_SHOP_ACTS = re.compile(
    r"방문|회수|수거|환급|입금|[발반]송|출고|보내|검수|소요|처리[됩합해되]|환불(?:[합됩]|해 ?드|받)"
)
_FROM_ORDER = re.compile(
    r"(?:주문|결제|구매|구입|발송|출고)(?:일|한 날|일자)? ?(?:로부터|부터|기준|후) ?$"
)
_CREDIT = r"(?:적립금|포인트|예치금|마일리지|쿠폰)"
_CREDIT_ONLY = re.compile(
    rf"{_CREDIT}으?로만 ?(?:환불|환급|돌려)"
    rf"|환불.{{0,25}}{_CREDIT}으?로(?:만| ?(?:대체|지급|처리|전환|적립))"
    rf"|(?:반품|변심).{{0,20}}{_CREDIT}으?로 ?환불|{_CREDIT} ?(?:환불|처리|전환)만"
)
_CREDIT_IS_FAIR = re.compile(
    rf"{_CREDIT}(?:으?로|[을를])? ?(?:결제|구매|사용)"
    rf"|(?:사용|결제)(?:한|하신|된) {_CREDIT}|원하|선택|희망|동의"
)
_OPENED = re.compile(
    r"개봉(?:한|된|하|되| ?시| ?후| ?상품)|(?:포장|박스|비닐)[을를이가]? ?(?:뜯|개봉)"
)
_CUSTOMER_PAYS = re.compile(
    r"(?:고객|구매자|소비자|이용자|회원)님?(?:이|가|께서|의)? ?부담(?!하지|[이은]? 없)"
)
_PENALTY = re.compile(
    r"위약금|(?:취소|반품|환불) ?수수료|재포장 ?비|검수 ?비|재입고 ?(?:비|수수료)"
)


@dataclass(frozen=True)
class Statement:
    quoted: str  # as the document has it
    text: str  # with the lead-in or heading that gives a list item its meaning
    title: str


@dataclass(frozen=True)
class VoidWording:
    sentence: str
    fault: str
    provision: law.Provision


def find_void_wording(article: Article) -> Iterator[VoidWording]:
    for statement in _statements(article):
        for applies, fault, provision in _FAULTS:
            if applies(statement):
                yield VoidWording(statement.quoted, fault, provision)


def _statements(article: Article) -> Iterator[Statement]:
    for clause in split_clauses(article.text):
        for sentence in clause.sentences:
            yield Statement(sentence, sentence[:1000], article.title)
        lead = clause.sentences[-1] if clause.sentences else article.title
        for item in clause.items:
            whole = ends_sentence(item) or _DENIES.search(item[:1000])
            yield Statement(item, (item if whole else f"{item} {lead}")[:1000], article.title)


def _excludes_ordinary_goods(said: Statement) -> bool:
    goods = ORDINARY_GOODS.search(said.quoted[:1000])
    if not goods or not _DENIES.search(said.text):
        return False
    return not _QUALIFIED.search(re.split(r"[,/]| 및 | 또는 ", said.quoted[goods.start() :])[0])


def _refuses_all_returns(said: Statement) -> bool:
    denial = _DENIES.search(said.text)
    if not denial or _LAWFUL_GROUND.search(said.title):
        return False
    before, after = said.text[: denial.start()], said.text[denial.end() :]
    if re.search(r"경우|상품|안내|사유|다음|아래", after) or re.match(r"이?후|경우", before):
        return False  # it introduces a list of exceptions
    is_general = re.search(r"변심|모든|전 ?상품|어떠?[한떤]|불문|절대|일절|교환만|후", said.text)
    bare = not before.strip() and re.search(r"반품|환불|교환|유의|주의|안내|^$", said.title)
    return bool(_BLANKET.fullmatch(before) and (is_general or bare))


def _deadlines(said: Statement) -> Iterator[Figure]:
    """The periods within which the customer must ask, as opposed to those that bind the shop."""
    if not re.search(rf"{_RETURN}|불량|하자", said.text):
        return
    for figure in find_figures(said.text):
        after = re.split(r"[며,] ", said.text[figure.end :])[0]
        if figure.unit in ("won", "times") or not _DEADLINE.match(after):
            continue
        before = said.text[: figure.start]
        if re.search(
            r"(?:접수|신청|승인|회수|입고|검수|확인)(?:일|한 날| 완료)? ?(?:후|뒤|로?부터)\D{0,8}$",
            before,
        ):
            continue
        names_period = re.search(r"(?:반품|철회|신청|접수|가능) ?(?:기간|기한)", before)
        if (names_period or _CUSTOMER_APPLIES.search(after)) and not _SHOP_ACTS.search(after):
            yield figure


def _is_about_defects(text: str) -> bool:
    return bool(_DEFECT.search(text)) and not _NOT_DEFECT.search(text) and "변심" not in text


def _shortens_withdrawal(said: Statement) -> bool:
    if _is_about_defects(said.text) or _LAWFUL_GROUND.search(said.title):
        return False
    return any(
        (figure.unit == "days" and figure.value < law.WITHDRAWAL_DAYS)
        or (figure.unit == "business days" and figure.value < 5)
        or (figure.value == law.WITHDRAWAL_DAYS and _FROM_ORDER.search(said.text[: figure.start]))
        for figure in _deadlines(said)
        if not _LAWFUL_GROUND.search(said.text[: figure.start])
    )


def _shortens_defect_period(said: Statement) -> bool:
    if not _is_about_defects(said.text):
        return False
    from_finding = re.search(r"안 날|알게 된|발견|알 수 있었", said.text)
    least = law.DEFECT_DAYS_FROM_FINDING if from_finding else law.DEFECT_MONTHS * 30
    return any(f.value * (30 if f.unit == "months" else 1) < least for f in _deadlines(said))


def _refunds_in_credit(said: Statement) -> bool:
    return bool(_CREDIT_ONLY.search(said.text)) and not _CREDIT_IS_FAIR.search(said.text)


def _refuses_opened_parcels(said: Statement) -> bool:
    excused = _LAWFUL_GROUND.search(f"{said.title} {said.text}") or re.search(
        r"확인|사용|훼손|(?:개봉|뜯)\S* ?(?:경우에|[하했]더라|[어해])도", said.quoted
    )
    return bool(_OPENED.search(said.quoted) and _DENIES.search(said.text)) and not excused


def _charges_for_defects(said: Statement) -> bool:
    charged = _CUSTOMER_PAYS.search(said.text) and re.search(r"배송|택배|운임|반송", said.text)
    one_payer = said.text.count("부담") == 1 and not re.search(
        r"무료|무상|그 ?외|과실|부주의", said.text
    )
    about_defects = _is_about_defects(said.text) or re.search(
        r"(?:불량|하자)\S*(?: 경우에|라)도", said.text
    )
    return bool(charged and one_payer and about_defects)


def _charges_a_penalty(said: Statement) -> bool:
    penalty = _PENALTY.search(said.text)
    if not penalty or not re.search(rf"{_RETURN}|취소", said.text):
        return False
    after = said.text[penalty.end() :]
    if _LAWFUL_GROUND.search(f"{said.title} {said.text}") or re.search(
        r"없|않|아니|면제|무료", after
    ):
        return False
    return bool(re.search(r"부과|청구|차감|공제|발생|부담|받습|제외|\d", after))


def _refunds_late(said: Statement) -> bool:
    if not re.search(r"환불|환급", said.text) or re.search(
        r"카드사|은행|통신사|결제 ?대행", said.text
    ):
        return False
    for figure in find_figures(said.text):
        # Three business days can span a week of calendar days only around a long holiday.
        most = {"business days": law.REFUND_BUSINESS_DAYS, "days": 6}.get(figure.unit)
        after = said.text[figure.end :]
        shop_pays = re.match(
            r"\)? ?(?:이내|내|안|정도|가량)?[에이]? ?(?:결제\S* 수단으로 )?"
            r"(?:소요|걸[립려]|(?:환불|환급|처리|입금)(?: ?처리)?(?:[합됩]|해 ?드|$))",
            after,
        )
        if most is not None and figure.value > most and shop_pays:
            return True
    return False


_FAULTS: list[tuple[Callable[[Statement], bool], str, law.Provision]] = [
    (
        _excludes_ordinary_goods,
        "refuses returns of goods that the law does not exempt",
        law.WITHDRAWAL,
    ),
    (_refuses_all_returns, "refuses returns outright", law.WITHDRAWAL),
    (_shortens_withdrawal, "allows less than 7 days from receipt for a return", law.WITHDRAWAL),
    (_shortens_defect_period, "allows less than 3 months to report a defect", law.DEFECT),
    (_refunds_in_credit, "refunds in store credit instead of money", law.REFUND),
    (_refuses_opened_parcels, "refuses a return because the parcel was opened", law.OPENING),
    (_charges_for_defects, "makes the customer pay to send back a defect", law.DEFECT_SHIPPING),
    (_charges_a_penalty, "charges a penalty for a return", law.NO_PENALTY),
    (_refunds_late, "refunds later than 3 business days", law.REFUND),
]

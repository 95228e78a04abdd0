"""Finds sentences that take away what the law gives a consumer.

Whatever denies a return or a refund is void, unless it gives a ground that the statute allows.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from haru_services.action.imports.policy_reader import law
from haru_services.action.imports.policy_reader.denials import ACT, find_denial
from haru_services.action.imports.policy_reader.figures import Figure, find_figures
from haru_services.action.imports.policy_reader.grounds import (
    EXEMPT_GOODS,
    OPENING,
    ORDINARY_GOODS,
    has_lawful_ground,
    is_beside_the_right,
)
from haru_services.action.imports.policy_reader.statements import Statement, statements_of
from haru_shared.documents.articles import Article

_RETURN = f"(?:{ACT.pattern})"
_DEFECT = re.compile(r"불량|하자|오배송|파손|(?:광고|주문|내용)[과와] 다[르른]")
_NOT_DEFECT = re.compile(
    r"(?:불량|하자|오배송|파손)[이가은는]? ?(?:아[닌니]|없|외|이외|제외|을 제외|를 제외|으?로 보지)"
)
_DEADLINE = re.compile(r"\)? ?(?:이내|내|안|까지|[이가을]? ?(?:지[나난]|경과|초과|넘)|이후)")
_CUSTOMER_APPLIES = re.compile(
    r"신청|접수|요청|가능|[할실] 수|연락|알려|에만|셔야|불가|어렵|한[하해함]"
)
_CUSTOMER_MUST = re.compile(r"^ ?까지만|(?:말씀|연락|알려|신청|접수|요청)[하해 주]*셔야")
_SHOP_ACTS = re.compile(
    r"방문|회수|수거|환급|입금|[발반]송|출고|보내|검수|소요|처리[됩합해되]|환불(?:[합됩]|해 ?드|받)"
    r"|(?:연락|답변|안내)(?:을|해)? ?드[리립려]"
)
_FROM_ORDER = re.compile(
    r"(?:주문|결제|구매|구입|발송|출고)(?:일|한 날|일자)? ?(?:로부터|부터|기준|후) ?$"
)
_CREDIT = r"(?:적립금|포인트|예치금|마일리지|쿠폰|상품권|교환권|캐시)"
_IN_CREDIT = re.compile(
    rf"{_CREDIT}(?:으?로| 형태로)만? ?"
    r"(?:환불|환급|돌려|대[체신]|지급|처리|전환|적립|넣어|드[리립려])"
    rf"|{_CREDIT} ?(?:환불|처리|전환)만"
)
_CREDIT_IS_FAIR = re.compile(
    rf"{_CREDIT}(?:으?로|[을를])? ?(?:결제|구매|사용)"
    rf"|(?:사용|결제|쓰)(?:한|하신|된|신) {_CREDIT}|{_CREDIT}[은는] "
    rf"|원하|선택|희망|동의|또는 {_CREDIT}"
)
_NAMED_DAY = re.compile(
    r"(?:수령|받[은으]|도착|배송 ?완료)\S* ?(?:날 |그 )?(?:당일|다음 ?날|익일|이튿날)"
    r"(?:에만|에 한| 중)?"
)
_PAYS = r"(?:부담|지불|내(?=셔야|야|십))"
_CUSTOMER_PAYS = re.compile(
    rf"(?:고객|구매자|소비자|이용자|회원)님?(?:이|가|께서|의)? ?{_PAYS}(?!하?지|[이은]? 없)"
)
_PENALTY = re.compile(
    r"위약금|(?:취소|반품|환불) ?수수료|재포장 ?비|검수 ?비|재입고 ?(?:비|수수료)"
    r"|(?:금액|대금|가격|[매정]가)의 ?\d+ ?%(?=[을를가는]? ?(?:공제|차감|제[외하]|[빼뺀]|부과))"
)
_SHARE_ONLY = re.compile(r"(?:(?<!\d)\d\d ?%|절반|반액)만 ?(?:환불|환급|돌려)")
_RATIONED = re.compile(
    r"(?:[월달년연당]|분기)[에간]? ?(?:최대 )?(?:\d+|[한두세]) ?[회번건]"
    r"(?:까지만|만 |으?로 제한|에 한)"
)
_PAID_IN_BATCHES = re.compile(
    r"(?:매[월달]|익월|다음 ?달|월말)[^.,]{0,12}(?:일괄|처리|입금|지급|환불)"
)
# Once the parcel is on its way, the customer returns it instead.
_ANOTHER_WAY = re.compile(
    r"출고|발송|배송|준비|포장|송장|제작|단계|상태"
    r"|직접|부분|일부|반품|수령|받으신|확정|취소(?:한|된|하신)"
)


@dataclass(frozen=True)
class VoidWording:
    sentence: str
    code: str
    provision: law.Provision


def find_void_wording(article: Article) -> Iterator[VoidWording]:
    for said in statements_of(article):
        faults = [(code, provision) for applies, code, provision in _FAULTS if applies(said)]
        if not faults and _denies_without_ground(said):
            opened = OPENING.search(said.quoted)
            faults = [("opened", law.OPENING) if opened else ("no_ground", law.WITHDRAWAL)]
        for code, provision in faults:
            yield VoidWording(said.quoted, code, provision)


def _denies_without_ground(said: Statement) -> bool:
    denial = find_denial(said.text)
    if not denial or said.leads_list or (denial.describes and not said.is_item):
        return False
    if EXEMPT_GOODS.search(said.title) or is_beside_the_right(said.text):
        return False
    # A period is a ground, and whether it is long enough is judged by itself.
    return not (has_lawful_ground(said.text) or any(_periods(said.text)))


def _denies_cancelling(said: Statement) -> bool:
    """To cancel an order is to withdraw from it before it arrives."""
    text = said.text
    of_an_order = "취소" in text and re.search(r"주문|결제|입금|구[매입]|변심|[상제]품", text)
    if not of_an_order or find_denial(text) or _ANOTHER_WAY.search(text):
        return False
    return _denies_without_ground(replace(said, text=text.replace("취소", "철회")))


def _rations_returns(said: Statement) -> bool:
    is_a_favour = re.search(r"무료|무상|면제|배송비|혜택|수거|회수", f"{said.title} {said.text}")
    return bool(ACT.search(said.text) and _RATIONED.search(said.text) and not is_a_favour)


def _excludes_ordinary_goods(said: Statement) -> bool:
    """In a list of goods, the ground of one does not excuse another."""
    goods = ORDINARY_GOODS.search(said.quoted[:1000])
    if not goods or not find_denial(said.text) or any(_periods(said.text)):
        return False
    listed, *predicate = re.split(
        r"(?<=[품류등목])(?:[은는도]|이?라도) ", said.quoted[goods.end() :]
    )
    own = re.split(r"[,/]| 및 | 또는 |[과와] ", listed)[0]
    rest = " ".join([own, *predicate])
    return not (has_lawful_ground(rest) or is_beside_the_right(rest))


def _periods(text: str) -> Iterator[Figure]:
    for figure in find_figures(text):
        if figure.unit not in ("won", "times") and _DEADLINE.match(text, figure.end):
            yield figure
    for day in _NAMED_DAY.finditer(text):
        if day[0].endswith(("만", "한", "중")) or _DEADLINE.match(text, day.end()):
            yield Figure(1, "days", *day.span())


def _deadlines(said: Statement) -> Iterator[Figure]:
    """The periods within which the customer must ask, as opposed to those that bind the shop."""
    if not re.search(rf"{_RETURN}|불량|하자", said.text):
        return
    for figure in _periods(said.text):
        after = re.split(r"[며,] ", said.text[figure.end :])[0]
        before = said.text[: figure.start]
        if re.search(
            r"(?:접수|신청|승인|회수|입고|검수|확인)(?:일|한 날| 완료)? ?(?:후|뒤|로?부터)\D{0,8}$",
            before,
        ):
            continue
        names_period = re.search(r"(?:반품|철회|신청|접수|가능) ?(?:기간|기한)", before)
        applies = names_period or _CUSTOMER_APPLIES.search(after)
        is_binding = find_denial(after) or _CUSTOMER_MUST.search(after)
        if is_binding or (applies and not _SHOP_ACTS.search(after)):
            yield figure


def _is_about_defects(text: str) -> bool:
    return bool(_DEFECT.search(text)) and not _NOT_DEFECT.search(text) and "변심" not in text


def _shortens_withdrawal(said: Statement) -> bool:
    if _is_about_defects(said.text) or EXEMPT_GOODS.search(said.title):
        return False
    return any(
        (figure.unit == "days" and figure.value < law.WITHDRAWAL_DAYS)
        or (figure.unit == "business days" and figure.value < 5)
        or (figure.value == law.WITHDRAWAL_DAYS and _FROM_ORDER.search(said.text[: figure.start]))
        for figure in _deadlines(said)
        if not EXEMPT_GOODS.search(said.text[: figure.start])
    )


def _shortens_defect_period(said: Statement) -> bool:
    if not _is_about_defects(said.text):
        return False
    from_finding = re.search(r"안 날|알게 된|알고|발견|알 수 있었", said.text)
    least = law.DEFECT_DAYS_FROM_FINDING if from_finding else law.DEFECT_MONTHS * 30
    return any(f.value * (30 if f.unit == "months" else 1) < least for f in _deadlines(said))


def _refunds_in_credit(said: Statement) -> bool:
    of_a_refund = re.search(r"환불|환급|반품|변심|철회|대금.*돌려", said.text)
    return bool(of_a_refund and _IN_CREDIT.search(said.text)) and not _CREDIT_IS_FAIR.search(
        said.text
    )


def _charges_for_defects(said: Statement) -> bool:
    charged = _CUSTOMER_PAYS.search(said.text) and re.search(r"배송|택배|운임|반송", said.text)
    one_payer = len(re.findall(_PAYS, said.text)) == 1 and not re.search(
        r"무료|무상|그 ?외|과실|부주의", said.text
    )
    about_defects = _is_about_defects(said.text) or re.search(
        r"(?:불량|하자)\S*(?: 경우에|라)도", said.text
    )
    return bool(charged and one_payer and about_defects)


def _charges_a_penalty(said: Statement) -> bool:
    if _SHARE_ONLY.search(said.text):
        return not has_lawful_ground(said.text)
    penalty = _PENALTY.search(said.text)
    if not penalty or not re.search(rf"{_RETURN}|취소", said.text):
        return False
    after = said.text[penalty.end() :]
    if EXEMPT_GOODS.search(f"{said.title} {said.text}") or re.search(
        r"없|않|아니|면제|무료", after
    ):
        return False
    return bool(re.search(r"부과|청구|차감|공제|발생|부담|받습|제[외하]|[빼뺀]|\d", after))


def _refunds_late(said: Statement) -> bool:
    if not re.search(r"환불|환급", said.text) or re.search(
        r"카드사|은행|통신사|결제 ?대행", said.text
    ):
        return False
    if _PAID_IN_BATCHES.search(said.text) and not is_beside_the_right(said.text):
        return True
    for figure in find_figures(said.text):
        # Three business days can span a week of calendar days only around a long holiday.
        most = {"business days": law.REFUND_BUSINESS_DAYS, "days": 6}.get(figure.unit)
        after = said.text[figure.end :]
        shop_pays = re.match(
            r"\)? ?(?:이내|내|안|정도|가량)?[에이]? ?(?:결제\S* 수단으로 )?"
            r"(?:소요|걸[립려]|(?:환불|환급|처리|입금)(?: ?처리)?(?:[합됩]|해 ?드|$))",
            after,
        )
        is_to_return = re.search(r"[상제]품[은도] $|받으신[^,]*$", said.text[: figure.start])
        if most is not None and figure.value > most and shop_pays and not is_to_return:
            return True
    return False


_FAULTS: list[tuple[Callable[[Statement], bool], str, law.Provision]] = [
    (_excludes_ordinary_goods, "ordinary_goods", law.WITHDRAWAL),
    (_denies_cancelling, "no_cancelling", law.WITHDRAWAL),
    (_rations_returns, "rationed", law.WITHDRAWAL),
    (_shortens_withdrawal, "short_period", law.WITHDRAWAL),
    (_shortens_defect_period, "short_defect_period", law.DEFECT),
    (_refunds_in_credit, "credit", law.REFUND),
    (_charges_for_defects, "defect_shipping", law.DEFECT_SHIPPING),
    (_charges_a_penalty, "penalty", law.NO_PENALTY),
    (_refunds_late, "late_refund", law.REFUND),
]

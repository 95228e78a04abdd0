"""Reads a shop's rules out of its documents, for a person to confirm."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from haru_services.action.imports.policy_reader import law
from haru_services.action.imports.policy_reader.check import cite_of
from haru_services.action.imports.policy_reader.denials import ACT, find_denial
from haru_services.action.imports.policy_reader.figures import Figure, find_figures
from haru_services.action.imports.policy_reader.grounds import EXEMPT_GOODS
from haru_services.action.imports.policy_reader.statements import Statement, statements_of
from haru_services.action.shopkeeping.lead_time import read_lead_time
from haru_shared.documents.articles import Article
from haru_shared.messages.shopkeeping import Mention, Proposal

MOST_MENTIONS = 3

Values = dict[str, Any] | None  # None where the sentence is about the rule but does not settle it
Readings = Iterator[tuple[str, Values]]

_CLAIM = re.compile(rf"{ACT.pattern}|교환|바꾸|바꿔")
_CAUSE = re.compile(
    r"(?P<defect>불량|하자|오배송|파손|결함|고장|깨[진졌]|변질|잘못 ?(?:배송|보[낸내]|간)"
    r"|(?:주문|광고|내용)[과와] 다[르른]|다른 (?:상품|제품|물건)이)"
    r"|변심|마음이? ?바[뀌꿔]|고객 ?사정"
)
_SHOP_ACTS = re.compile(
    r"수거|회수|방문|기사|찾아가|보관|출고|발송|검수|소요|걸[립려]|입금|반영|보내 ?주|도착해야|수리"
    r"|^\S* ?(?:안|이?내)?에? ?(?:환불|환급)[합됩해한]"
)
_RECEIVED = re.compile(r"수령|인수|받[은고으]|배송 ?완료|인도|도착|공급")
_RECEIPT = re.compile(rf"{_RECEIVED.pattern}|기[간한]")
_TO_RETURN = re.compile(r" ?(?:안|이?내)에? (?:교환\S* ?)?(?:반품|청약)")
_FROM_ELSEWHERE = re.compile(
    r"안 날|알게|알고|알 수|발견|주문일|결제일|구[매입]일|접수|신청 ?[후일]"
)
_COST = re.compile(r"배송[비료]|택배비|운송|운임|반[품송]비|교환비|회수비|비용|요금|왕복|편도")
_SPECIAL_CASE = re.compile(r"제주|도서|산간|추가|사은품|증정품|무료 ?배송|최초|초기|해외|대형|설치")
_THRESHOLD = re.compile(r" ?(?:이상|미만|이하|초과|부터|쿠폰|할인)")
_TIER = re.compile(r"(\S+) (?:회원|등급|고객|보호자)")
_BEFORE_DISPATCH = re.compile(
    r"(?:출고|발송|배송|나가)\S* ?(?:시점 |시작\S* )?(?:이?전|않|아니한|기다리)|그 전에|준비 ?중"
)


@dataclass(frozen=True)
class _Number:
    """A figure with the words that belong to it alone."""

    figure: Figure
    before: str
    after: str
    said: Statement

    def nearest(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Leftwards first, as Korean puts what a figure is about ahead of it."""
        earlier = list(pattern.finditer(self.said.text, 0, self.figure.start))
        later = pattern.search(self.said.text, self.figure.end)
        return earlier[-1] if earlier else later or pattern.search(self.said.title)

    @property
    def is_for_defects(self) -> bool:
        cause = self.nearest(_CAUSE)
        return bool(cause and cause["defect"])


def propose_rules(
    articles: Iterable[Article], tiers: list[str], categories: list[str]
) -> dict[str, Proposal]:
    readers: list[Callable[[Statement], Readings]] = [
        _periods,
        _fees,
        _refund,
        _before_dispatch,
        lambda said: _waiver(said, tiers),
        lambda said: _exempt_goods(said, categories),
    ]
    found: dict[str, list[tuple[Values, Mention]]] = {}
    timings: list[tuple[str, object, Mention]] = []
    # The 약관 is often the standard form, and a shop's own page the one that it goes by.
    for article in sorted(articles, key=lambda each: "약관" in each.citation.document):
        for said in statements_of(article):
            mention = Mention(cite=cite_of(article), sentence=said.quoted[:400])
            for rule, values in (reading for read in readers for reading in read(said)):
                found.setdefault(rule, []).append((values, mention))
            timings += ((field, value, mention) for field, value in read_lead_time(said))
    proposals = {rule: _settled(readings) for rule, readings in found.items()}
    return proposals | ({"lead_time": _lead_time(timings)} if timings else {})


def _settled(readings: list[tuple[Values, Mention]]) -> Proposal:
    stated = [(values, mention) for values, mention in readings if values is not None]
    if stated and all(values == stated[0][0] for values, _ in stated):
        values, mention = stated[0]
        return Proposal(values=values | {"cite": mention.cite}, mentions=[mention])
    mentions = dict.fromkeys(mention for _, mention in stated or readings)
    return Proposal(mentions=list(mentions)[:MOST_MENTIONS])


def _lead_time(timings: list[tuple[str, object, Mention]]) -> Proposal:
    """Its fields are stated apart, and a part of them would give wrong dates."""
    values = {field: value for field, value, _ in timings}
    mentions = list(dict.fromkeys(mention for *_, mention in timings))[:MOST_MENTIONS]
    agree = all(value is not None and value == values[field] for field, value, _ in timings)
    if agree and values.keys() >= {"dispatch_days", "transit_days"}:
        return Proposal(values=values | {"cite": mentions[0].cite}, mentions=mentions)
    return Proposal(mentions=mentions)


def _numbers(said: Statement) -> Iterator[_Number]:
    figures = list({f.start: f for f in find_figures(said.text)}.values())  # of 2~3, the 3
    edges = [0, *(edge for f in figures for edge in (f.start, f.end)), len(said.text)]
    for at, figure in enumerate(figures):
        before = said.text[edges[2 * at] : figure.start]
        after = said.text[figure.end : edges[2 * at + 3]]
        yield _Number(figure, before, re.split(r"[며고], |며 ", after)[0], said)


def _periods(said: Statement) -> Readings:
    if not _CLAIM.search(f"{said.title} {said.text}"):
        return
    for number in _numbers(said):
        unit, value = number.figure.unit, number.figure.value
        if unit not in ("days", "months") or _SHOP_ACTS.search(number.after):
            continue
        if _FROM_ELSEWHERE.search(_RECEIVED.split(number.before)[-1]):
            continue
        days = value * (30 if unit == "months" else 1)
        if number.is_for_defects:
            is_clear = days >= law.DEFECT_MONTHS * 30 and days % 30 == 0
            yield "defect", {"months": int(days // 30)} if is_clear else None
        elif (
            _RECEIPT.search(number.before)
            or _TO_RETURN.match(number.after)
            or (_CLAIM.search(said.text) and (number.nearest(_RECEIPT) or number.nearest(_CAUSE)))
        ):
            is_clear = unit == "days" and days >= law.WITHDRAWAL_DAYS
            yield "change_of_mind", {"days": int(days)} if is_clear else None


def _fees(said: Statement) -> Readings:
    if not (_COST.search(f"{said.title} {said.text}") or _CAUSE.search(said.text)):
        return
    sums = [number for number in _numbers(said) if number.figure.unit == "won"]
    for number in sums:
        is_special = _SPECIAL_CASE.search(number.before) or _THRESHOLD.match(number.after)
        if is_special or number.is_for_defects:
            continue
        rules = _charged_for(number.before, said.text[: number.figure.start], said.text, said.title)
        way = re.search(r"왕복|오가는|편도", number.before + number.after[:5])
        fitting = way and ("return_fee" if way[0] == "편도" else "exchange_fee")
        for rule in rules:
            # A return's fee is one way, so a sum for both ways leaves it open.
            yield rule, {"won": int(number.figure.value)} if fitting in (None, rule) else None
    is_qualified = re.search(r"회원|등급|첫|\d ?회|번|이상|경우", said.text) or any(
        cause["defect"] for cause in _CAUSE.finditer(f"{said.title} {said.text}")
    )
    if not sums and not is_qualified and re.search(r"무료(?! ?배송)", said.text):
        yield from ((rule, {"won": 0}) for rule in _charged_for(said.text))


def _charged_for(*contexts: str) -> list[str]:
    """By the first context that names a return or an exchange."""
    for text in contexts:
        named = {
            "return_fee": re.search("반품|반송|반환|철회|돌려보[내낼]", text),
            "exchange_fee": "교환" in text,
        }
        if rules := [rule for rule, is_named in named.items() if is_named]:
            return rules
    return []


def _refund(said: Statement) -> Readings:
    if not re.search(r"환불|환급|돌려드", said.text):
        return
    for number in _numbers(said):
        unit, value = number.figure.unit, number.figure.value
        is_anothers = re.search(
            r"카드사|은행|명세서|수거|회수합|기사|출고|발송", number.after
        ) or re.search(r"카드사|은행|통신사", number.before)
        is_shops = unit == "business days" or re.search(
            r"(?:환불|환급)[합됩해한]", number.after[:12]
        )
        if unit.endswith("days") and is_shops and not is_anothers and not number.is_for_defects:
            is_clear = 1 <= value <= law.REFUND_BUSINESS_DAYS
            yield "refund", {"business_days": int(value)} if is_clear else None


def _waiver(said: Statement, tiers: list[str]) -> Readings:
    if not ("return_fee" in _charged_for(said.text) and re.search(r"면제|무료|내지 않", said.text)):
        return
    for number in _numbers(said):
        if number.figure.unit != "times":
            continue
        named = [tier for tier in tiers if tier in said.text] or _TIER.findall(said.text)[:1]
        is_clear = len(named) == 1 and re.search(r"(?<!개)월|달", said.text[: number.figure.start])
        values = {"tier": named[0], "per_month": int(number.figure.value)} if is_clear else None
        yield "return_fee_waiver", values


def _exempt_goods(said: Statement, categories: list[str]) -> Readings:
    if EXEMPT_GOODS.search(said.quoted) and find_denial(said.text):
        named = []
        for goods in re.split(r"[,·/]|[과와] | 및 ", said.quoted):
            # Of "냉동 식품", the first word tells which goods: not all food is meant.
            words = goods.replace(" ", "")
            places = [(words.find(name.replace(" ", "")), -len(name), name) for name in categories]
            named += [name for at, _, name in sorted(places) if at >= 0][:1]
        yield "not_returnable", {"categories": named} if named else None


def _before_dispatch(said: Statement) -> Readings:
    if not _BEFORE_DISPATCH.search(said.text):
        return
    if "취소" in said.text:
        yield "cancel", {}
    if re.search(r"배송지|주소|수령지", said.text) and re.search(
        r"변경|바[꾸꿀]|수정|고[치칠]", said.text
    ):
        yield "address_change", {}

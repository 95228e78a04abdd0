"""Whether a sentence denies or limits a return or a refund, whatever its reason."""

import re
from dataclasses import dataclass

ACT = re.compile(
    r"반품|환불|환급|반송|반환|철회|돌려 ?(?:보[내낼]|받|드[리릴]|[주줄])"
    r"|무[르를](?=[실 지])|물러 ?(?:드[리릴]|[주줄])"
)

_NEGATION = re.compile(
    r"불가(?!피|항력)|안 ?[됩돼되된받해]|어렵|어려[운워우울]|힘[듭들든]|곤란|못 ?[합해하받]"
    r"|수[는가도]? ?없|지[는도]? ?(?:않|못|아니)|(?:대상|사유)[이가]? ?아[닙니]|빠[집지져]"
    r"|(?<=[품불])[은는]? 없(?:습|어요|음|다)"
    r"|(?P<noun>사[절양]|거[절부]|금지|제외|(?<![결공삭])제한)|\b(?:no|x)\b|[❌✖✕🚫⛔]",
    re.I,
)
# Words that add nothing to the act: its siblings, light verbs, adverbs and particles.
_LIGHT = re.compile(
    r"(?:[ ,/·ㆍ&:]|교환|취소|처리|신청|접수|요청|진행|승인|허용|인정|가능|대상|사유|자체|서비스"
    r"|절대|일[절체]|전혀|모두|및|또는|거나|에서|으로|도와|드[리릴]|되어|정중히|에 ?응"
    r"|받아|(?<=[리하시되받])기"
    r"|[은는이가을를도과와의나등하할해되될받으시실있])*"
)
_AS_TOPIC = re.compile(r"(?:[ ,/·ㆍ]|교환|취소|처리|신청|접수|요청|및|이?나|[과와])*[은는] ")
_ANOTHER_CLAUSE = re.compile(r"(?:며|지만|으나|는데|[하되있이]고),? |(?:비|비용|료)[은는이가을를] ")
_NOT_ASSERTED = re.compile(
    r"(?:으?셔|아|어|해)도|(?:으시?|하|할 ?|되)?(?:면|경우|시 )|았|더라도"
    r"|(?<=않)은|(?<=아니)한"
)
_UNDONE = re.compile(r"\S* ?(?:않|수 없|없|아니|아닙)")
_DESCRIBES = re.compile(
    r"(?:능?한|[되하]?는|된|은)? (?:경우|때|사[실유]|\S+[은는의에을를] )|능하다는"
)
_ONLY = re.compile(
    r"(?:(?<![로지다미])만|한[해하][서여]?만?) (?:교환\S* (?:및 |또는 )?|교환[/·])?"
    rf"(?:{ACT.pattern}){_LIGHT.pattern}?(?:가능|[됩돼]|수 있|드[립려]|받[습아])"
    r"|교환(?:으로)?만 ?(?:가능|[됩돼되]|해 ?드|도와|진행)|환불 ?(?:대신|없이) 교환"
)


@dataclass(frozen=True)
class Denial:
    act: int  # where the return or the refund is named
    describes: bool = False  # "반품이 안 되는 경우에는": it names a case, and lays down no rule


def find_denial(text: str) -> Denial | None:
    for negation in _NEGATION.finditer(text):
        acts = list(ACT.finditer(text, 0, negation.start()))
        after = text[negation.end() :]
        if (
            not acts
            or _NOT_ASSERTED.match(text, negation.end())
            or (negation["noun"] and _UNDONE.match(after))
        ):
            continue
        if _reaches(text[acts[-1].end() : negation.start()], negation[0]):
            return Denial(acts[-1].start(), bool(_DESCRIBES.match(after)))
    only = _ONLY.search(text)
    return Denial(only.start()) if only else None


def _reaches(between: str, negation: str) -> bool:
    """In "반품이 막히지 않습니다" and "반품 배송비는 받지 않습니다", something else is negated."""
    if _LIGHT.fullmatch(between):
        return True
    if not _AS_TOPIC.match(between) or _ANOTHER_CLAUSE.search(between):
        return False
    verb = between.rstrip().rpartition(" ")[2] if negation[0] in "수지" else ""
    return bool(_LIGHT.fullmatch(verb))

"""Changes that no word names: "회사로 보내 주세요", "새로 보내 주세요"."""

import re

from haru_services.supervisor.engines.local.text.clauses import ADDRESS_MARK
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE
from haru_services.supervisor.engines.local.text.spelling import squeeze
from haru_shared.messages.topics import Topic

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
_PAPERS_OR_PLACE = re.compile(
    f"영수증|문자|메일|링크|번호|서[를좀]?$(?<![져와해어라돼]서)|코드|{PLACE}|{ADDRESS_MARK}|주소"
)
_AS_BEFORE = re.compile("(?:원래|기존|같은|그대로|적힌)[가-힣]{0,4}로$")
_TO_A_PLACE = re.compile(f"(?:{PLACE}|{ADDRESS_MARK})으?로$")
_THE_ADDRESS = re.compile("배송지|주소|받는곳|수령지")
_TO_THE_ADDRESS = re.compile("(?:주소|배송지)으?로$")


def implied_change(plain: str) -> tuple[Topic, str, str] | None:
    """The change, the flat text before its verb, and its ending as it would follow 교환."""
    if again := _SEND_AGAIN.search(plain):
        before, after = _around(plain, *again.span())
        if not _PAPERS_OR_PLACE.search(before):
            return Topic.EXCHANGE, before, after if after.startswith("부탁") else "해" + after
    if "로" not in plain:
        return None  # all that follow say where to, or what to
    if ADDRESS_MARK in plain and (here := _SEND_HERE.search(plain)):
        before, after = _around(plain, *here.span("verb"))
        return Topic.ADDRESS_CHANGE, before, "해" + after
    if send := _SEND.search(plain):
        before, after = _around(plain, *send.span())
        verb = "받" if send.group().endswith("받") else "해"
        after = "할" + after[1:] if verb == "받" and after.startswith("을") else verb + after
        topic = _sending(before, verb)
        return (topic, before, after.replace("해부탁", "부탁")) if topic else None
    if make := _MAKE_IT.search(plain):
        before, after = _around(plain, *make.span())
        if _THE_ADDRESS.search(before) and _TO_A_PLACE.search(before):
            return Topic.ADDRESS_CHANGE, before, after
    return None


def _sending(before: str, verb: str) -> Topic | None:
    if _AS_BEFORE.search(before):
        return None
    if _TO_A_PLACE.search(before) or _TO_THE_ADDRESS.search(before):
        return Topic.ADDRESS_CHANGE
    if _SEND_ANEW.search(before):
        return Topic.EXCHANGE
    # "식당으로 보내 주세요": perhaps the customer's own name for an address.
    return Topic.ADDRESS_CHANGE if verb == "해" and not _BY_MEANS_OF.search(before) else None


def _around(plain: str, start: int, end: int) -> tuple[str, str]:
    return squeeze(plain[:start]), squeeze(plain[end:])

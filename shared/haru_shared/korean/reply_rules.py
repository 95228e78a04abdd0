"""What no reply may do, whoever worded it."""

import re

MOST_SENTENCES = 5

NUMBER = re.compile(r"(?<![A-Za-z0-9])[AT]-[A-Z0-9-]*[0-9][A-Z0-9]*")
CITATION = re.compile(r"\(근거:(?:[^()]|\([^()]*\))*\)")
_END = re.compile(r"[.!?]+(?:\s+|$)")
_HANGUL = re.compile("[가-힣]")
_FORBIDDEN = {
    "shows the internal mark": re.compile(r"시스템 확인\]"),
    "says that a refund was made": re.compile(
        r"환불[을이\s]*(처리[가를\s]*)?(완료)?\s*(했|하였|해\s?드렸|되었|됐)(습니다|어요)"
    ),
    "asks for an order number": re.compile(
        r"주문\s?번호[를가는]?\s*(알려\s?주|말씀해|입력해|보내\s?주|남겨\s?주|어떻게)"
    ),
    "sends the customer elsewhere": re.compile(
        r"(고객\s?센터|마이\s?페이지)(로|에|를 통해)[^.!?]*(세요|십시오|바랍니다|시면|수 있|가능)"
    ),
}


def count_sentences(text: str) -> int:
    return sum(bool(_HANGUL.search(part)) for part in _END.split(CITATION.sub(" ", text)))


def forbidden_in(text: str) -> list[str]:
    return [fault for fault, pattern in _FORBIDDEN.items() if pattern.search(text)]

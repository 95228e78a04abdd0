"""What every reply owes, whatever was asked."""

import re
from collections.abc import Iterator

from haru_shared.public import Event, Reply

MOST_SENTENCES = 5

NUMBER = re.compile(r"(?<![A-Za-z0-9])[AT]-[A-Z0-9-]*[0-9][A-Z0-9]*")
_CITATION = re.compile(r"\(근거:(?:[^()]|\([^()]*\))*\)")
_FORBIDDEN = {
    "shows the internal mark": r"시스템 확인\]",
    "says that a refund was made": (
        r"환불[을이\s]*(처리[가를\s]*)?(완료)?\s*(했|하였|해\s?드렸|되었|됐)(습니다|어요)"
    ),
    "asks for an order number": (
        r"주문\s?번호[를가는]?\s*(알려\s?주|말씀해|입력해|보내\s?주|남겨\s?주|어떻게)"
    ),
    "sends the customer elsewhere": (
        r"(고객\s?센터|마이\s?페이지)(로|에|를 통해)[^.!?]*(세요|십시오|바랍니다|시면|수 있|가능)"
    ),
}


def breaches(reply: Reply, written: list[Event], known_numbers: set[str]) -> Iterator[str]:
    text = reply.text
    parts = re.split(r"[.!?]+(?:\s+|$)", _CITATION.sub(" ", text))
    if (sentences := sum(bool(re.search("[가-힣]", part)) for part in parts)) > MOST_SENTENCES:
        yield f"has {sentences} sentences"
    yield from (fault for fault, pattern in _FORBIDDEN.items() if re.search(pattern, text))
    yield from (f"invents {n}" for n in sorted(set(NUMBER.findall(text)) - known_numbers))
    confirmed = sorted(confirmation.id for confirmation in reply.confirmations)
    if confirmed != (in_ledger := sorted(event.id for event in written)):
        yield f"confirms {confirmed} but wrote {in_ledger}"
    yield from (f"does not name {number}" for number in confirmed if number not in text)
    shown = _CITATION.findall(text)
    for cited in reply.citations:
        if not any(cited.document in mark and cited.article in mark for mark in shown):
            yield f"does not show {cited}"

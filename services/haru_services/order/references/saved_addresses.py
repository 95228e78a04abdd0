"""Which of the customer's saved addresses the words name as the destination."""

import re
from dataclasses import dataclass

from haru_services.order.korean.text import Span, Text, longest_first, squeeze
from haru_services.order.korean.vocabulary import ADDRESS_LABELS
from haru_shared.messages.orders import SavedAddress

_PLACE = "(?:주소지?|배송지|쪽)?"
_LEFT_BEHIND = re.compile(
    f"{_PLACE}(?:[은는이가]?(?:말고|말구|대신|아니)|에서(?!받)|[을를](?!.*(?:배송지|주소)로)"
    "|으?로(?:되어|돼있|돼서|했|해놨|해놓|잘못|주문했|주문해[버놨놓서]|시켰|가고있|적었|입력)|에(?:는|아무도|사람이)?(?:없|안)|[을를]?비[워우])"
)
_TOWARDS = re.compile(f"{_PLACE}(?:으?로|에서받|에(?:보내|배송|갖다)|이?요|입니다|\\W*$)")
_OR = re.compile("이?나|또는|아니면")
# "친구 집" and "새 회사" are not the ones that were saved.
_ANOTHER = re.compile(
    "(?:친구|동생|언니|누나|오빠|형|엄마|아빠|어머니|아버지|부모님|할머니|할아버지|남편|아내|와이프|여친|남친|아들|딸|지인"
    "|이모|고모|삼촌|새|새로운|다른|이사한|이사간|이사갈|옮긴|바뀐|옆|앞|택배)(?:네|의)?$"
)


@dataclass(slots=True)
class Label(Span):
    address: SavedAddress


def find_labels(text: Text, saved: list[SavedAddress]) -> list[Label]:
    labels = [(a.label if a.label in ADDRESS_LABELS else squeeze(a.label), a) for a in saved]
    # An address's own label comes first, so that it wins over another's synonym.
    labels += [(word, a) for label, a in labels for word in ADDRESS_LABELS.get(label, ())]
    found = [
        Label(span.start, span.end, address)
        for word, address in labels
        if word in text.tight
        for span in text.find(word)
        if _is_label(text, span)
    ]
    return longest_first(found)


def _is_label(text: Text, span: Span) -> bool:
    before = text.tight[: span.start]
    begins = text.begins_word(span) or before.endswith(("배송지", "주소", "를", "고", "서", "는"))
    ends = text.ends_word(span) or text.tight.startswith(("주소", "쪽", "으로"), span.end)
    return begins and ends and not _ANOTHER.search(before[-6:])


def destination(text: Text, labels: list[Label]) -> SavedAddress | None:
    if not labels or any(_OR.match(text.tight, label.end) for label in labels):
        return None
    named = {
        label.address.label: label.address
        for label in labels
        if _TOWARDS.match(text.tight, label.end) and not _LEFT_BEHIND.match(text.tight, label.end)
    }
    return named.popitem()[1] if len(named) == 1 else None

"""Order numbers in the words: the customer's own, and anything else that looks like one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from haru_services.order.korean.text import Span, Text, fold
from haru_shared.messages.orders import Item

MOST_CODES = 32

_MARKS = re.compile(r"[\W_]")
_TOKEN = re.compile(r"#?[a-z0-9]+(?:[-_][a-z0-9]+)*")
_LOOKS_LIKE_ONE = re.compile(
    r"#\w*\d{3,}.*|\d{6,}|(?=.*\d{3})\w+[-_][\w-]+|[a-z]+\d{4,}\w*|\d{5,}[a-z]\w*"
    r"|(?=.*\d)(?=.{9})\w+[-_][\w-]+|(?=(?:.*\d){3})[a-z0-9]{9,}"
)
_SOMETHING_ELSE = re.compile(
    r"[at]-?\d+|0\d{1,2}-?\d{3,4}-?\d{4}|1[568]\d\d-\d{4}|20\d\d-\d\d?-\d\d?|\d{1,4}-\d{1,4}[a-z]*|\d+mah"
)
_CALLED_ONE = re.compile(r"주문번호[는은가이:]?$")
_CALLED_OTHER = re.compile(
    r"(?:송장|계좌|전화|연락처|카드|우편|쿠폰|모델|은행|폰|비밀|승인|처리|접수)(?:번호|명|코드)?[는은가이:]?$"
)
_A_UNIT = re.compile("원|포인트|점|개|호|번지|동")
_AN_ORDER = re.compile("번?주문")
_NOT_THAT = re.compile("번?(?:주문)?[은는]?(?:말고|빼고|제외)")


@dataclass(slots=True)
class OrderNumber(Span):
    order_id: str | None  # None when it is none of this customer's
    is_excluded: bool

    def holds(self, item: Item) -> bool:
        return item.order_id == self.order_id


def plain(order_id: str) -> str:
    return _MARKS.sub("", fold(order_id))


def find_order_numbers(
    text: Text, items: list[Item], other_words: Iterable[str]
) -> list[OrderNumber]:
    """`other_words` are model names, options and tracking numbers: no order numbers."""
    tight = text.tight
    if not text.has_latin_or_digit or not _TOKEN.search(tight):
        return []
    own = dict.fromkeys(item.order_id for item in items)
    found: list[tuple[Span, str | None]] = []
    bare = plain(tight)
    for order_id in own:
        if (letters := plain(order_id)) and letters in bare:
            pattern = "#?" + "[-_ ]?".join(map(re.escape, letters))
            spans = (Span(*match.span()) for match in re.finditer(pattern, tight))
            found += [(span, order_id) for span in spans if _is_whole(text, span, letters)]
    known = None
    for word in [*dict.fromkeys(_TOKEN.findall(text.spaced))][:MOST_CODES]:
        for span in text.find(word)[:1]:
            if not any(span.overlaps(taken) for taken, _ in found) and _is_foreign(text, span):
                known = " ".join(other_words).lower() if known is None else known
                if word not in known or _is_called_one(text, span):
                    found.append((span, _by_its_digits(word, own)))
    return [
        OrderNumber(span.start, span.end, order_id, bool(_NOT_THAT.match(tight, span.end)))
        for span, order_id in found
    ]


def _is_whole(text: Text, span: Span, letters: str) -> bool:
    tight = text.tight
    runs_on = re.match(r"[-_][a-z0-9]", tight[span.end :]) or re.search(
        r"[a-z0-9][-_]$", tight[: span.start]
    )
    if runs_on or not (text.is_edge(span.start) and text.is_edge(span.end)):
        return False
    if not letters.isdigit() or tight[span.start] == "#":
        return True
    # Where ids are small numbers, 270 is a size until it is called an order.
    is_long = len(letters) > 3 and not _A_UNIT.match(tight, span.end)
    return is_long or _is_called_one(text, span)


def _is_called_one(text: Text, span: Span) -> bool:
    before = _CALLED_ONE.search(text.tight, max(0, span.start - 6), span.start)
    word = text.tight[span.start : span.end]
    after = _AN_ORDER.match(text.tight, span.end) and len(word) > 3
    return bool(before or after) and any(map(str.isdigit, word))


def _is_foreign(text: Text, span: Span) -> bool:
    word = text.tight[span.start : span.end]
    if _CALLED_ONE.search(text.tight, max(0, span.start - 6), span.start):
        return any(map(str.isdigit, word))
    if _SOMETHING_ELSE.fullmatch(word) or _CALLED_OTHER.search(text.tight[: span.start]):
        return False
    if span.end not in text.gaps and _A_UNIT.match(text.tight, span.end):
        return False
    return bool(_LOOKS_LIKE_ONE.fullmatch(word)) or _is_called_one(text, span)


def _by_its_digits(word: str, own: Iterable[str]) -> str | None:
    """ "1001번 주문" is H-1001, if that is the customer's."""
    digits = word.lstrip("#")
    fitting = [order_id for order_id in own if re.sub(r"^\D+", "", order_id) == digits]
    return fitting[0] if len(fitting) == 1 else None

"""Words with their spaces taken out, and where a noun may begin and end in them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

PARTICLE = (
    "이에요|이예요|입니다|인데요|인가요|이라고|이라서|이었|에서|에게|으로|이랑|하고|부터|까지|보다|처럼|말고|빼고"
    "|대신|인데|이요|이고|이나|이라|예요|에요|라고|라서|밖에|은|는|이|가|을|를|도|만|랑|와|과|의|에|로|요|여|욤|나|들|였"
)
# What shoppers write straight after a noun when they leave the space out.
SHOP_TALK = (
    "주문|취소|반품|교환|환불|변경|배송|택배|재고|입고|재입고|품절|가격|얼마|언제|어디|어떻|사이즈|색|옵션|불량|바꿔|바꾸"
    "|보내|주세|부탁|있|없|샀|산거|산건|시킨|시켰|구매|받았|받은|왔|안와|안왔|아직|하나|한개|두개|둘다|전부|모두|좀|너무|다시"
    "|제외|세트|제품|상품|한치수|한사이즈|그냥|단순|출발|도착|발송|거|것|걸|건|꺼"
)
BOUGHT = (
    "샀|시켰|시킨|주문(?:을)?(?:했|한|하였|넣)|구매(?:했|한)"
    "|구입(?:했|한)|결제(?:했|한)|골랐|선택(?:했|한)"
)
CAME = "(?:잘못|대신)?(?:왔|와서|와있|온거|온것|옴|배송[됐되돼]|도착|들어있|보내셨|보내주셨)"

_PARTICLES = re.compile(f"(?:{PARTICLE}){{1,3}}")
_ONE_PARTICLE = re.compile(PARTICLE)
_SHOP_TALK = re.compile(SHOP_TALK)
_TRAILING = re.compile(f"(?:{PARTICLE}){{1,2}}$")
_LEADS_IN = re.compile(r"(?:[산킨은는한온던그랑고요데제말를을도만새]|혹시|아까|그냥|근데|지금)$")
_NEEDLESS_SPACE = re.compile(r"(?<![a-z0-9]) | (?![a-z0-9])|(?<=[a-z]) (?=\d)|(?<=\d) (?=[a-z])")
_LATIN_OR_DIGIT = re.compile(r"[a-z\d]")
WORD = re.compile(r"[가-힣]+|[a-z0-9]+(?:[-.][a-z0-9]+)*")


def fold(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).lower().split())


def squeeze(words: str) -> str:
    """Spaces go, but for those that keep two numbers or two Latin words apart."""
    return _NEEDLESS_SPACE.sub("", fold(words))


def is_hangul(char: str) -> bool:
    return "가" <= char <= "힣"


def stem(word: str) -> str:
    return _TRAILING.sub("", word)


@dataclass(slots=True)
class Span:
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


S = TypeVar("S", bound=Span)


def longest_first(spans: list[S]) -> list[S]:
    """The spans that no longer or earlier listed one overlaps, in the order of the text."""
    if len(spans) < 2:
        return spans
    taken: set[int] = set()
    kept = {}
    for span in sorted(spans, key=lambda span: span.start - span.end):
        places = range(span.start, span.end)
        if taken.isdisjoint(places):
            taken.update(places)
            kept[span.start] = span
    return [kept[start] for start in sorted(kept)]


class Text:
    """Positions count in `tight`; `gaps` are those at which the writer left a space."""

    def __init__(self, words: str) -> None:
        self.spaced = fold(words)
        self.has_latin_or_digit = bool(_LATIN_OR_DIGIT.search(self.spaced))
        spelt = self.spaced.split(" ")
        if not self.has_latin_or_digit:
            self.tight = "".join(spelt)
            self.gaps = {0, *accumulate(map(len, spelt))}
            return
        self.tight = _NEEDLESS_SPACE.sub("", self.spaced)
        self.gaps = {0, len(self.tight)}
        position = 0
        for word in spelt:
            position = self.tight.index(word, position)
            self.gaps.add(position)
            position += len(word)

    def find(self, word: str) -> list[Span]:
        found = []
        start = self.tight.find(word) if word else -1
        while start >= 0:
            found.append(Span(start, start + len(word)))
            start = self.tight.find(word, start + 1)
        return found

    def as_typed(self, span: Span) -> str:
        if not self.is_split(span):
            return self.tight[span.start : span.end].strip()
        words, start = [], span.start
        for gap in sorted(self.gaps):
            if start < gap < span.end:
                words.append(self.tight[start:gap])
                start = gap
        return " ".join(" ".join([*words, self.tight[start : span.end]]).split())

    def is_edge(self, position: int) -> bool:
        """Whether a space, a mark or a change of script lies here."""
        if position in self.gaps:
            return True
        left, right = self.tight[position - 1], self.tight[position]
        if is_hangul(left) or is_hangul(right):
            return is_hangul(left) != is_hangul(right)
        return not (left.isascii() and right.isascii() and left.isalnum() and right.isalnum())

    def is_split(self, span: Span) -> bool:
        return not self.gaps.isdisjoint(range(span.start + 1, span.end))

    def begins_word(self, span: Span) -> bool:
        if self.is_edge(span.start):
            return True
        if span.end - span.start < 2 or self.is_split(span):
            return False
        return bool(_LEADS_IN.search(self.tight, max(0, span.start - 2), span.start))

    def ends_word(self, span: Span) -> bool:
        """Whether only particles, or a word that shoppers often run on, follow."""
        end = span.end
        if self.is_edge(end) or _SHOP_TALK.match(self.tight, end):
            return True
        if not _PARTICLES.match(self.tight, end):
            return False
        if end - span.start > 1:
            return True
        # One syllable and a particle make too many other words: 차이, 배가되다, 김이사.
        while particle := _ONE_PARTICLE.match(self.tight, end):
            end = particle.end()
            if self.is_edge(end) or _SHOP_TALK.match(self.tight, end):
                return self.tight[span.start : span.end + 1] not in ("차이", "배로", "백만", "공이")
        return False

    def is_word(self, span: Span) -> bool:
        if span.end - span.start == 2 and self.is_split(span):
            return False
        return self.begins_word(span) and self.ends_word(span)

"""Taking personal data out of text before it leaves for a model, and putting it back."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from haru_shared.korean.address import find_addresses
from haru_shared.korean.text import normalize

ADDRESS, EMAIL, PHONE, NUMBER, NAME = "주소", "이메일", "전화", "번호", "이름"
PLACEHOLDER = re.compile(rf"\[(?:{ADDRESS}|{EMAIL}|{PHONE}|{NUMBER}|{NAME})\d*\]")

_GAP = r"(?: ?[-.)/_·\n] ?| )"
_DATE = r"20\d\d[-./] ?[01]?\d[-./] ?[0-3]?\d(?![\d-])"
_SPOKEN = "[공영일이삼사오육륙칠팔구]"
_PATTERNS = [
    (kind, re.compile(pattern, re.ASCII))
    for kind, pattern in (
        # One that was typed must not be taken for one of ours.
        (NUMBER, PLACEHOLDER.pattern),
        (EMAIL, r"[\w.+%-]{1,64} ?(?:@|골뱅이) ?[\w가-힣-]{1,63}(?: ?(?:\.|닷|점) ?[\w컴넷-]+)+"),
        (PHONE, rf"(?<!\d)(?:\+?82{_GAP}?0?|\(?0)\d{{1,3}}{_GAP}?\d{{3,4}}{_GAP}?\d{{4}}(?!\d)"),
        (PHONE, rf"(?:[공영]일[공영]|010)(?:[ ,에-]{{0,2}}(?:{_SPOKEN}|\d)){{7,8}}"),
        (PHONE, r"(?<![\w-])(?!20\d\d)\d{3,4}-\d{4}(?![\d-])"),
        # A resident number, whose end is often starred.
        (NUMBER, r"(?<!\d)\d{6} ?- ?[1-8][\d*xX]{0,6}"),
        # Cards and accounts, however they are grouped. A date with a time is neither.
        (NUMBER, rf"(?<![\d,])(?!{_DATE})\d(?:{_GAP}?[\d*]){{9,}}"),
        (ADDRESS, r"(?<![\dA-Za-z])(?:\d{1,4}|[A-Z가나다라]) ?동 ?\d{1,5} ?호"),
    )
]
_MAY_HOLD_ANY = re.compile(r"[\d@\[]|골뱅이|[공영]일[공영]")


class Masker:
    """One turn's placeholders. The same value always gets the same one."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._known: dict[str, str] = {}  # the kind of each value, once it has been met

    def know_address(self, address: str) -> None:
        """An address from the ledger is masked whatever its shape."""
        if address := normalize(address):
            self._known[address] = ADDRESS

    def know_name(self, name: str) -> None:
        """Only whole: a given name alone, such as 보라 or 하늘, is as often a colour."""
        name = normalize(name)
        if len(name) > 1:
            self._known |= dict.fromkeys((name, name.replace(" ", "")), NAME)

    def mask(self, text: str) -> str:
        return _replace(normalize(text), self._known, self._placeholder)

    def redact(self, text: str) -> str:
        """For text that never comes back: its placeholders have no numbers."""
        return _replace(normalize(text), self._known, lambda kind, _: f"[{kind}]")

    def restore(self, text: str) -> str:
        """A placeholder that was never given out stays as it is."""
        values = {placeholder: value for value, placeholder in self._placeholders.items()}
        return PLACEHOLDER.sub(lambda found: values.get(found[0], found[0]), text)

    def _placeholder(self, kind: str, value: str) -> str:
        self._known.setdefault(value, kind)
        if value not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[value] = f"[{kind}{self._counts[kind]}]"
        return self._placeholders[value]


def redact(text: str) -> str:
    return Masker().redact(text)


@lru_cache(maxsize=4096)
def redact_fixed(text: str) -> str:
    """For a shop's own files, which every turn sends."""
    return redact(text)


def _replace(text: str, known: dict[str, str], placeholder: Callable[[str, str], str]) -> str:
    merged: list[tuple[int, int, str]] = []
    for start, end, kind in sorted(_finds(text, known), key=lambda find: (find[0], -find[1])):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]), merged[-1][2])
        else:
            merged.append((start, end, kind))
    pieces, done = [], 0
    for start, end, kind in merged:
        pieces += [text[done:start], placeholder(kind, text[start:end])]
        done = end
    return "".join(pieces) + text[done:]


def _finds(text: str, known: dict[str, str]) -> Iterator[tuple[int, int, str]]:
    for value, kind in known.items():
        start = text.find(value)
        while start >= 0:
            yield start, start + len(value), kind
            start = text.find(value, start + len(value))
    if _MAY_HOLD_ANY.search(text):
        yield from ((start, end, ADDRESS) for start, end in find_addresses(text))
        for kind, pattern in _PATTERNS:
            yield from ((*found.span(), kind) for found in pattern.finditer(text))

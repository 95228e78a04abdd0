"""A listing's name without what the seller added for search and stock-keeping."""

import re
from functools import lru_cache

_BRACKETS = re.compile(r"\[[^\]]*\]|\([^)]*\)|【[^】]*】|<[^>]*>|[★☆♥]+[^★☆♥]{1,12}[★☆♥]+")
_AMOUNT = re.compile(r"\(\d[\d.]* ?(?:kg|g|ml|l|cm|mm|개입?|매|팩|인용)\)", re.IGNORECASE)
_CODE = re.compile(
    r"(?<![a-z\d가-힣.])(?:no\. ?\d+"
    r"|(?!\d{1,5}(?:[a-z]{1,3}|[x*]\d+[a-z]*)(?![a-z\d-]))(?=[a-z\d-]*\d{3}|[a-z]+\d+[a-z]+\d)"
    r"(?:(?=[a-z\d-]*[a-z])[a-z\d][a-z\d-]{4,}|\d{6,}(?:-\d+)?))(?![a-z\d가-힣])",
    re.IGNORECASE,
)
_COLOUR_COUNT = re.compile(
    r"(?<![a-z\d])\d+ ?(?:colou?rs?|col|컬러|색상?)(?![a-z가-힣])", re.IGNORECASE
)
_JOINERS = re.compile(r"(?<!\S)[-/|·,:]+(?!\S)|[_★☆♥]|(?<=\S)-(?!\S)")


@lru_cache(maxsize=4096)
def everyday_name(name: str) -> str:
    """ "[예약] AB-1234 울 코트_BLACK (2color)" is "울 코트 BLACK"."""
    untagged = _BRACKETS.sub(lambda found: found[0] if _AMOUNT.match(found[0]) else " ", name)
    for shorter in (_CODE.sub(" ", untagged), untagged):
        words = _JOINERS.sub(" ", _COLOUR_COUNT.sub(" ", shorter)).split()
        if re.search(r"[^\W\d]{2}|[가-힣]", brief := " ".join(words)):
            return brief
    return name


def asides_of(name: str) -> list[str]:
    """What `everyday_name` leaves out, the most telling first: the last tag, then the codes."""
    tags = [
        tag.strip("[]()【】<>★☆♥ ") for tag in _BRACKETS.findall(name) if not _AMOUNT.match(tag)
    ]
    return [*reversed(tags), *codes_in(_BRACKETS.sub(" ", name)), *_COLOUR_COUNT.findall(name)]


def codes_in(name: str) -> list[str]:
    return _CODE.findall(name)

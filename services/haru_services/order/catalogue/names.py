"""Takes a product's name apart: its words, and what kind of goods they say it is."""

import re
from functools import lru_cache
from itertools import pairwise

from haru_services.order.korean import vocabulary
from haru_services.order.korean.text import WORD
from haru_services.order.korean.vocabulary import (
    ACCESSORIES,
    COLOUR_OF,
    COMMON,
    KIND_OF,
    MODIFIER_OF,
    PLACES,
)
from haru_shared.korean.listings import codes_in, everyday_name

# Brackets hold a seller's notes, and what comes free with a product is not the product.
_ASIDE = re.compile(r"\[[^\]]*\]|\([^)]*\)|\S+ ?(?:포함|증정|겸용|탈부착|가능)")
_WORN = frozenset({"옷", "신발", "가방", "잡화"})
_PACKAGING = re.compile(r"(?<=..)(?:선물세트|세트|용)$")
_MEASURE = re.compile(r"\d[\d.]*(?:[a-z]{0,3}|[가-힣]{1,3})")
_NAME_WORD = re.compile(
    r"\d+(?:켤레|개입|인용|인치|단|개|매|팩|종|구|입|병|봉|장|권|세대)|" + WORD.pattern
)
_CODE_PARTS = re.compile(
    r"(?<=[-.])[a-z]*\d{3,}\w*$|^\w*\d{3}\w*(?=-)|(?<=-)[a-z]{3,}|[a-z]{3,}(?=-[a-z])"
)
_SHORT_CODE = re.compile(r"[a-z]{2,}-\d\d?")  # too short to be left out of a name as it is said
_DESCRIBES = re.compile(r"..[한운는은인된용형식]$|.[한는]$|.*[요다]$")


def core_of(name: str) -> str:
    return _ASIDE.sub(" ", name).strip() or name


def is_measure(word: str) -> bool:
    return bool(_MEASURE.fullmatch(word))


def is_code(word: str) -> bool:
    return bool(codes_in(word) or _SHORT_CODE.fullmatch(word))


def is_modifier(word: str) -> bool:
    known = word in MODIFIER_OF or word in PLACES or word in vocabulary.SIZE_OF
    return known or len(word) < 2 or is_measure(word) or bool(_DESCRIBES.match(word))


@lru_cache(maxsize=65536)
def _pieces(word: str) -> tuple[str, ...]:
    """A compound as its parts: 감귤주스 is 감귤 and 주스."""
    if word in KIND_OF or word in MODIFIER_OF or word in COMMON or word.isascii():
        return (word,)
    if (bare := _PACKAGING.sub("", word)) != word:
        return _pieces(bare)
    for cut in range(1, len(word) - 1):
        if word[cut:] in KIND_OF:
            return (*_pieces(word[:cut]), word[cut:])
    for cut in range(len(word) - 1, 1, -1):
        known = word[:cut] in MODIFIER_OF or word[:cut] in KIND_OF or word[:cut] in PLACES
        if known and (len(word) - cut > 1 or word[cut:] in KIND_OF):
            return (word[:cut], *_pieces(word[cut:]))
    return (word,)


def words_of(name: str) -> list[str]:
    return [piece for word in _NAME_WORD.findall(name) for piece in _pieces(word)]


def without_colours(words: list[str]) -> list[str]:
    """The 크림 of "캔버스 스니커즈 크림" is a colour, unlike that of "수분 크림"."""
    kinds = [at for at, word in enumerate(words) if word in KIND_OF and word not in COLOUR_OF]
    is_worn = kinds and not _WORN.isdisjoint(vocabulary.lineage(KIND_OF[words[kinds[-1]]]))
    last = kinds[-1] if is_worn else len(words)
    return [word for at, word in enumerate(words) if at <= last or word not in COLOUR_OF]


def model_of(name: str) -> str:
    """Its everyday name without any colour."""
    return " ".join(w for w in WORD.findall(everyday_name(name).lower()) if w not in COLOUR_OF)


def index_words(name: str) -> set[str]:
    """Its words, each spelling and part of a model number, and modifiers that are run together."""
    written = _NAME_WORD.findall(name)
    return {
        *words_of(name),
        *(w.replace("-", "") for w in written if "-" in w),
        *(part for w in written if not w.isdigit() for part in _CODE_PARTS.findall(w)),
        *(w for w in written if w not in MODIFIER_OF and all(map(is_modifier, _pieces(w)))),
    }


def _are_akin(one: str, other: str) -> bool:
    """Sellers pile up near kinds ("후드티 맨투맨"), and the product answers to each."""
    ones, others = vocabulary.lineage(one), vocabulary.lineage(other)
    shared = vocabulary.PARENTS.get(one, set()) & vocabulary.PARENTS.get(other, set())
    return one in others or other in ones or any(kind in vocabulary.PARENTS for kind in shared)


def _kinds_of(words: list[str]) -> list[str]:
    """What the product is: in "사과 주스" and "노트북 파우치", only the last."""
    kinds: list[str] = []
    last_at = -2
    for at, word in enumerate(words):
        joined = KIND_OF.get(words[at - 1] + word) if at else None
        if not (kind := joined or KIND_OF.get(word)):
            continue
        if kind in ACCESSORIES:
            kinds = [k for k in kinds if k in ACCESSORIES or kind in vocabulary.lineage(k)]
        elif kinds and last_at == at - 1 and (joined or not _are_akin(kinds[-1], kind)):
            kinds.pop()
        kinds.append(kind)
        last_at = at
    return kinds


def shelved_as(kinds: set[str], category: list[str]) -> set[str]:
    """What the category adds. "가방/지갑" does not say which of the two a product is."""
    shelves = [kind for w in category if (kind := KIND_OF.get(w) or KIND_OF.get(w + "용품"))]
    if not kinds:
        return set(shelves)
    if not all(_are_nested(*pair) for pair in pairwise(shelves)):
        return set()
    return {s for s in shelves if s not in vocabulary.PARENTS or kinds & vocabulary.lineage(s)}


def own_kinds(words: list[str]) -> set[str]:
    kinds = set(_kinds_of(words)) or {
        vocabulary.KIND_ALONE[w] for w in words if w in vocabulary.KIND_ALONE
    }
    nouns = [word for word in words if word not in COMMON and not is_modifier(word)]
    if nouns and nouns[-1] not in KIND_OF:
        short = vocabulary.SHORT_KINDS.search(nouns[-1]) if len(nouns[-1]) > 2 else None
        # Goods that the general words lack are named by their last noun.
        kinds |= {nouns[-1]} if short or not kinds else set()
        kinds |= {KIND_OF[short[0]]} if short else set()
    return kinds


def _are_nested(one: str, other: str) -> bool:
    return one in vocabulary.lineage(other) or other in vocabulary.lineage(one)

"""Turns a text into terms: the thesaurus's concepts, and the nouns that it does not know."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haru_services.policy.concepts import Side, normalise, thesaurus

_WORD = re.compile(r"[가-힣]+|[a-z]{2,}")
_QUESTION = re.compile(r"[?요]\W*$")
_VERBAL_NOUN = re.compile(
    r"(.{2,}?)(?:[하한할함합해했되된될됨됩돼됐]"
    r"|받[아았을은으는나고습]|드[리립려릴]|시[키켜켰킬]|당[하했한]"
    r"|인[데가지]|입니|이[에라면나고죠며었]|예요|라[서면도]$|가능)"
)
_PARTICLE = re.compile(
    r"(.{2,}?)(?:들)?(?:에서|에게|한테|으로|부터"
    r"|까지|처럼|보다|마다|밖에|이랑|끼리|[랑로에과와의])?"
    r"(?:[은는이가을를도만])?"
)
_PREDICATE = re.compile(
    r".*(?:[요데면죠까게며던든냐니네줘봐와워져려라서]"
    r"|[하되있없않았었했싶렸졌왔갔났샀]\w*|니다|[는은을할될]지"
    r"|[나려다라받보주쓰사오가내넣먹입]고|[아어여]도|[아어여해]야"
    r"|거나|[는은을]거|[가오보주쓰사내리지나][는기])"
)


@dataclass(frozen=True)
class Noun:
    text: str
    # Whether it qualifies or is the subject of what is asked: the 드론 of "드론 배송 되나요".
    prominent: bool


@dataclass(frozen=True)
class Reading:
    concepts: tuple[str, ...]  # in the order of the text
    nouns: tuple[Noun, ...]


def read(text: str, side: Side) -> Reading:
    text = normalise(text)
    concepts: list[str] = []
    nouns: list[Noun] = []
    at = 0
    for tag in thesaurus().tag(text, side):
        concepts += tag.concepts
        nouns += _nouns(text, at, tag.start)
        at = tag.end
    nouns += _nouns(text, at, len(text))
    return Reading(tuple(concepts), tuple(nouns))


def terms_of(text: str, *, heading: bool = False) -> frozenset[str]:
    """Of a document's text. A concept is `#name`; a compound noun also gives its two ends."""
    reading = read(text, "asked" if heading and _QUESTION.search(text) else "stated")
    terms = {f"#{name}" for found in set(reading.concepts) for name in thesaurus().implied(found)}
    return frozenset(terms.union(*(pieces(noun.text) for noun in reading.nouns)))


def pieces(noun: str) -> list[str]:
    """Longest first."""
    if noun.isascii():
        return [noun]
    sizes = range(min(len(noun) - 1, 5), 1, -1)
    return [noun, *(piece for size in sizes for piece in (noun[:size], noun[-size:]))]


def _nouns(text: str, start: int, end: int) -> Iterator[Noun]:
    for found in _WORD.finditer(text, start, end):
        word = found[0]
        if len(word) < 2 or (found.start() > 0 and "가" <= text[found.start() - 1] <= "힣"):
            continue  # the particles and endings of a word that the thesaurus knew
        if verbal := _VERBAL_NOUN.match(word):
            if not _PREDICATE.fullmatch(verbal[1]):
                yield Noun(verbal[1], prominent=True)
        elif not _PREDICATE.fullmatch(word) and (bare := _PARTICLE.fullmatch(word)):
            inflected = len(word) == 2 and word[1] in "은는을를이가도만에로의고지"
            yield Noun(bare[1], prominent=not inflected)

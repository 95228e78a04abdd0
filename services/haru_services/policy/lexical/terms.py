"""Turns a text into terms: the thesaurus's concepts, and the nouns that it does not know."""

import re
from collections.abc import Container, Set
from dataclasses import dataclass
from enum import IntEnum

from haru_services.policy.lexical.concepts import Side, Tag, normalise, thesaurus
from haru_services.policy.lexical.tiers import TIER_MARK, tier_names
from haru_services.policy.polish import final_of

ECHO_MARK, VERB_MARK = "~", "!"

_ECHOED = ("case", "key", "subject", "topic")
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
    r".*(?:[요데면죠까게며던든냐니네줘봐와워져려라]|(?<![에도원문증순낙엽])서"
    r"|[하되있없않았었했싶렸졌왔갔났샀]\w*|니다|[는은을할될]지"
    r"|[나려다라받보주쓰사오가내넣먹입]고|[아어여]도|[아어여해]야"
    r"|거나|[는은을]거|[가오보주쓰사내리지나][는기])"
)
_DOUBTFUL = re.compile(
    r".[은는을를이가도만에로의고지기]"
    r"|.*[아어야긴길린릴낸낼든뀐뀔진질킨킬쓴쓸운울온올둔둘히다]|.+이고|.으"
)
_NOUN_ENDING = re.compile(
    r"들?(?:(?:에서|에게|한테|으로|부터|까지|처럼|보다|마다|이랑|[랑로에과와의])?[은는이가을를도만요]?"
    r"|(?:[하한할함합해했되된될돼됐인입]|이[에라면나고죠랑]|예요|라[서면도]|받[아을으는]).*|[면나])"
)
_VERB = re.compile(
    r"(?<![가-힣])([가-힣])(?:[으았었여였혀혔히힌겨겼긴려렸린]|이[거면고]|[어아은는]|거나)"
)
_COMMON_STEMS = (
    "있없않받같많좋넣맞싶했됐왔갔샀남적붙들일것걸건날달말중전안원점분장번명곳답알열올물돌빌늦쌓"
)
_BACKGROUND_END = re.compile(r"[는은인던한]데(?= ?[가-힣 ]{5})")
_ASKED_ABOUT = re.compile(r" ?(?:[되돼됩]|있|가능|하[나세시]|해 ?[주줘요]|얼마|언제)")


class Prominence(IntEnum):
    DOUBTFUL = 0  # it may be a verb, or one syllable and a particle
    MENTIONED = 1
    ASKED = 2  # the 드론 of "드론 배송 되나요"


@dataclass(slots=True)
class Noun:
    text: str
    prominence: Prominence


@dataclass(slots=True)
class Analysis:
    phrases: list[tuple[str, ...]]  # the concepts that each may mean
    concepts: Set[str]
    # Read from words that are part of a split phrase: 넘기 in "다른 회사에 넘기나요".
    incidental: Set[str]
    background: Set[str]  # told before the question itself: 결제 in "결제했는데 …"
    nouns: list[Noun]
    verbs: list[str]  # the stems of those that the thesaurus does not know: 꺾, 죽


def read(text: str, side: Side, known: Container[str] = ()) -> Analysis:
    """`text` is normalised. No phrase cuts a `known` noun: 기부도 holds no 부도."""
    own = _known_nouns(text, known) if known else {}
    closed = {at for start, noun in own.items() for at in range(start + 1, start + len(noun))}
    tags = thesaurus().tag(text, side, closed)
    phrases = [tag.concepts for tag in tags]
    concepts = {name for phrase in phrases for name in phrase}
    tails = {at for tag in tags for at in tag.tail}
    standing = _standing(tags, tails) if tails else concepts
    nouns, verbs = [], []
    for start, end in _between(tags, len(text)):
        for found in _WORD.finditer(text, start, end):
            at = found.start()
            if at not in tails and (noun := _noun(text, found, end, own.get(at))):
                nouns.append(noun)
        for stem in _VERB.findall(text, start, end):
            if stem not in _COMMON_STEMS and final_of(stem):
                verbs.append(stem)
    background = _background(text, tags, standing)
    return Analysis(phrases, concepts, concepts - standing, background, nouns, verbs)


def terms_of(text: str, *, heading: bool = False) -> frozenset[str]:
    """Of a document's text. A concept is `#name`; a compound noun also gives its two ends.

    A concept that the text has only in shoppers' words is `~name`, a tier's name `@name`,
    and the stem of an unknown verb `!stem`.
    """
    normalised = normalise(text)
    reading = read(normalised, "asked" if heading and _QUESTION.search(text) else "stated")
    words, tiers, nouns = thesaurus(), tier_names(text), {noun.text for noun in reading.nouns}
    names = words.widened([*reading.concepts, "tier"] if tiers else reading.concepts)
    names |= words.widened(words.combined(names, "stated"))
    echoes = {name for tag in words.tag(normalised, "asked") for name in tag.concepts} - names
    terms = {f"#{name}" for name in names} | {TIER_MARK + name for name in tiers}
    terms |= {ECHO_MARK + name for name in echoes if words.concepts[name].kind in _ECHOED}
    terms |= {VERB_MARK + stem for stem in reading.verbs}
    if heading:  # which ends in no particle: the 이 of 분갈이 belongs to it
        terms |= {word for word in normalised.split()[-1:] if word[:-1] in nouns}
    return frozenset(terms.union(*map(pieces, nouns)))


def pieces(noun: str) -> list[str]:
    """Longest first."""
    if noun.isascii():
        return [noun]
    sizes = range(min(len(noun) - 1, 5), 1, -1)
    return [noun, *(piece for size in sizes for piece in (noun[:size], noun[-size:]))]


def _standing(tags: list[Tag], tails: set[int]) -> set[str]:
    heads = {tag.start for tag in tags if tag.tail}
    return {
        name
        for tag in tags
        if tag.tail or (tag.start not in heads and tails.isdisjoint(range(tag.start, tag.end)))
        for name in tag.concepts
    }


def _background(text: str, tags: list[Tag], standing: set[str]) -> set[str]:
    if "데" not in text:
        return set()
    ask = max((end.end() for end in _BACKGROUND_END.finditer(text)), default=0)
    return standing - {name for tag in tags if tag.end > ask for name in tag.concepts}


def _between(tags: list[Tag], length: int) -> list[tuple[int, int]]:
    """The stretches without a tag that are long enough for a word."""
    stretches, start = [], 0
    for tag in tags:
        if tag.start - start > 1:
            stretches.append((start, tag.start))
        start = tag.end
    return [*stretches, (start, length)] if length - start > 1 else stretches


def _known_nouns(text: str, known: Container[str]) -> dict[int, str]:
    nouns = {}
    for found in _WORD.finditer(text):
        word = found[0]
        for size in range(min(len(word), 8), 1, -1):
            stem = word[:size]
            if (
                stem in known
                and _NOUN_ENDING.fullmatch(word, size)
                and not _DOUBTFUL.fullmatch(stem)
            ):
                nouns[found.start()] = stem
                break
    return nouns


def _noun(text: str, found: re.Match[str], next_phrase: int, known: str | None) -> Noun | None:
    word = found[0]
    if len(word) < 2 or (found.start() > 0 and "가" <= text[found.start() - 1] <= "힣"):
        return None  # the particles and endings of a word that the thesaurus knew
    if verbal := _VERBAL_NOUN.match(word):
        return None if _PREDICATE.fullmatch(verbal[1]) else Noun(verbal[1], Prominence.ASKED)
    if known and word.startswith(known) and not _PREDICATE.fullmatch(known):
        stem = known
    elif _PREDICATE.fullmatch(word) or not (bare := _PARTICLE.fullmatch(word)):
        return None
    else:
        stem = bare[1]
    if _DOUBTFUL.fullmatch(stem) and word[len(stem) :] not in ("가", "를", "와"):
        return Noun(stem, Prominence.DOUBTFUL)
    qualifies = stem == word and next_phrase < len(text) and next_phrase - found.end() <= 1
    asked = qualifies or word[len(stem) :].endswith("도") or _ASKED_ABOUT.match(text, found.end())
    return Noun(stem, Prominence.ASKED if asked else Prominence.MENTIONED)

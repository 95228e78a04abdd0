"""A question as its content words, each with all that would meet it in a passage."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from haru_services.policy.lexical.concepts import thesaurus
from haru_services.policy.lexical.facets.classifier import Floats, facet_terms, facets_of
from haru_services.policy.lexical.lexicon import VERB, lexicon, surfaces_of
from haru_services.policy.lexical.wording import pairs_in
from haru_shared.korean.text import Morpheme

MOST_WORDS = 24  # of a longer question the end is read: that is where it asks
BY_FACET = 4.0  # a sure facet counts as much as so many pairs of letters
ASKING = ("몇|얼마", "어디", "언제|며칠", "어떻|어케|방법", "뭐|무슨|무엇|어떤|어느")
_NOUNS = ("NNG", "NNP", "XR", "SL")
_VERBS = ("VV", "VA")
_OTHERS = ("MAG", "NNB", "NR")  # count only where the lexicon or the thesaurus knows them
_PIECES = ("NNG", "NNP", "XPN", "XSN")
_LOOSE_SUFFIXES = ("들", "님", "용", "적", "쯤", "째", "씩", "때", "거", "꺼", "형", "식")
_TOKEN = re.compile(r"(\d+(?:[,.]\d+)*)|[a-z가-힣%:]")
_BACKGROUND = ("데", "서", "니까", "라", "거든", "지만", "길래")


@dataclass(slots=True)
class Word:
    form: str  # a verb's is followed by VERB
    tag: str
    then: str  # the morpheme after it
    clause: int  # 0 for the last
    is_background: bool  # in a clause that sets the scene: "선물할 건데"
    is_goods: bool
    listed: set[str] = field(default_factory=set)  # the lexicon's words that it is, or is part of
    concepts: set[str] = field(default_factory=set)
    surfaces: frozenset[str] = frozenset()
    same: frozenset[str] = frozenset()
    answering: frozenset[str] = frozenset()
    further: frozenset[str] = frozenset()  # what answers its synonyms, and synonyms of both
    near: frozenset[str] = frozenset()  # concepts that partly answer its own

    def widen(self) -> None:
        words, known = lexicon(), thesaurus()
        self.surfaces = surfaces_of(self.form)
        self.same, self.answering = words.same(self.listed), words.answering(self.listed)
        self.further = words.answering(self.same) | words.same(self.answering)
        near = (other for name in self.concepts for other in known.concepts[name].near)
        self.near = frozenset(near) | known.widened(self.concepts) - self.concepts


@dataclass(frozen=True)
class Question:
    words: list[Word]
    concepts: frozenset[str]  # that it names, or that those mean together
    understood: frozenset[str]  # the same, with all that they imply
    pairs: frozenset[str]
    asks: tuple[bool, ...]  # for each of ASKING, whether it has that word
    facets: Floats  # the chance of each
    of_the_goods: bool = False

    @property
    def terms(self) -> dict[str, float]:
        """What to look for in an index. A word's stand-ins count for less than itself."""
        terms = {f"#{name}": 1.0 for name in self.concepts}
        for word in self.words:
            terms |= {f"={other}": 0.7 for other in word.same | word.answering}
            terms |= {f"#{name}": 0.4 for name in word.near - self.concepts}
        for word in self.words:
            terms |= dict.fromkeys(pairs_in(word.surfaces) or [f"={word.form}"], 1.0)
        return terms | {term: BY_FACET * share for term, share in facet_terms(self.facets).items()}


def read_question(
    text: str, morphemes: Sequence[Morpheme], goods: Sequence[str], tiers: Collection[str]
) -> Question:
    morphemes = morphemes[-MOST_WORDS * 4 :]
    letters = _letters(text, morphemes[0].start if morphemes else len(text))
    spaced = "".join(letter for letter, _ in letters)
    words = _words(_compounded(morphemes), " ".join(goods).casefold())
    starts = {morpheme.start for morpheme in morphemes if morpheme.tag[0] not in "JE"}
    _find_in_lexicon(words, [(letter, at) for letter, at in letters if letter != " "], starts)
    named = _find_in_thesaurus(words, spaced, [at for _, at in letters])
    kept = []
    places = [found.span() for tier in tiers for found in re.finditer(_name(tier), text.lower())]
    for morpheme, word in words:
        if any(start <= morpheme.start < end for start, end in places):
            word.concepts.add("tier")
            named.add("tier")
        if morpheme.tag not in _OTHERS or word.listed or word.concepts:
            kept.append(word)
    for word in (kept := kept[-MOST_WORDS:]):
        word.widen()
    named |= thesaurus().combined(thesaurus().widened(named), "asked")
    named |= _by_default(named)
    understood = frozenset(thesaurus().widened(named))
    asks = tuple(bool(re.search(pattern, text)) for pattern in ASKING)
    pairs = pairs_in(spaced.split())
    return Question(kept, frozenset(named), understood, pairs, asks, facets_of(text, "asked"))


def _name(tier: str) -> str:
    return rf"(?<![가-힣a-z]){re.escape(tier)}"


def _letters(text: str, start: int) -> list[tuple[str, int]]:
    """The text as `normalise` gives it, each letter with its place in the original."""
    letters: list[tuple[str, int]] = []
    end = start
    for found in _TOKEN.finditer(text.lower(), start):
        if letters and found.start() > end:
            letters.append((" ", end))
        letters.append(("0" if found[1] else found[0], found.start()))
        end = found.end()
    return letters


def _compounded(morphemes: Sequence[Morpheme]) -> list[Morpheme]:
    """Kiwi cuts 캠핑장 in two, and one syllable of a noun says little by itself."""
    joined: list[Morpheme] = []
    for part in morphemes:
        last = joined[-1] if joined else None
        is_piece = part.tag in _PIECES and part.form not in _LOOSE_SUFFIXES
        if last and is_piece and last.tag in _PIECES and last.end == part.start:
            form = last.form + part.form
            short = [piece.form for piece in (last, part) if len(piece.form) == 1]
            if short and (form in lexicon() or not any(piece in lexicon() for piece in short)):
                joined[-1] = Morpheme(form, "NNG", last.start, part.end)
                continue
        joined.append(part)
    return joined


def _is_in_the_name(form: str, goods: str) -> bool:
    """A word of three syllables or more may have one of them mistyped."""
    if len(form) < 3:
        return form in (goods if len(form) > 1 else goods.split())
    pieces = (goods[at : at + len(form)] for at in range(len(goods) - len(form) + 1))
    return any(sum(map(str.__ne__, form, piece)) <= 1 and " " not in piece for piece in pieces)


def _words(morphemes: Sequence[Morpheme], goods: str) -> list[tuple[Morpheme, Word]]:
    words: list[tuple[Morpheme, Word]] = []
    clause, is_background, then = 0, False, ""
    for morpheme in reversed(morphemes):
        form, tag = morpheme.form.casefold(), morpheme.tag
        ends_background = tag == "EC" and form.endswith(_BACKGROUND)
        if words and words[-1][1].clause == clause and (tag == "EF" or ends_background):
            clause, is_background = clause + 1, ends_background or not _may_ask(form, then)
        if tag in _NOUNS + _VERBS + _OTHERS:
            is_goods = tag in _NOUNS and _is_in_the_name(form, goods)
            word = Word(form + VERB * (tag in _VERBS), tag, then, clause, is_background, is_goods)
            words.append((morpheme, word))
        then = form
    return words[::-1]


def _may_ask(ending: str, then: str) -> bool:
    return then.startswith("?") or ending.endswith(("나요", "가요", "까요", "죠"))


def _find_in_lexicon(
    words: list[tuple[Morpheme, Word]], letters: list[tuple[str, int]], starts: set[int]
) -> None:
    """Left to right, the longest entry that begins with a morpheme or a number wins."""
    tight = "".join(letter for letter, _ in letters)
    reached = 0
    for at, (letter, start) in enumerate(letters):
        if start not in starts and letter != "0":
            continue
        if (found := list(lexicon().starting_at(tight, at))) and found[-1][0] > reached:
            reached, listed = found[-1]
            for morpheme, word in words:
                if start < morpheme.end and morpheme.start <= letters[reached - 1][1]:
                    word.listed.update(listed)
    for _, word in words:
        if word.form in lexicon():
            word.listed.add(word.form)


def _find_in_thesaurus(
    words: list[tuple[Morpheme, Word]], spaced: str, places: list[int]
) -> set[str]:
    known = thesaurus()
    tags = known.tag(spaced, "asked")
    present = known.widened(name for tag in tags for name in tag.concepts)
    named: set[str] = set()
    for tag in tags:
        concepts = [known.concepts[name] for name in tag.concepts]
        names = {c.name for c in concepts if c.kind != "filler" and present.isdisjoint(c.unless)}
        named |= names
        inside = {places[at] for at in (*range(tag.start, tag.end), *tag.tail)}
        for morpheme, word in words:
            if not inside.isdisjoint(range(morpheme.start, morpheme.end)):
                word.concepts |= names
    return named


def _by_default(named: set[str]) -> set[str]:
    """What a question means without saying it: "반품 돼요?" asks for the return period."""
    concepts = thesaurus().concepts
    weighty = {name for name in named if concepts[name].kind not in ("hint", "goods")}
    return {
        concept.name
        for concept in concepts.values()
        if concept.default_for and not named.isdisjoint(concept.default_for)
        if weighty <= {*concept.default_for, *concept.beside}
    }

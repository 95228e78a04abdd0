"""What a question needs a passage to speak of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from haru_services.policy.concepts import Concept, Kind, normalise, thesaurus
from haru_services.policy.corpus import Corpus
from haru_services.policy.terms import ECHO_MARK, VERB_MARK, Noun, Prominence, Reading, pieces, read
from haru_services.policy.tiers import TIER_MARK, without_tier_names

# A rare noun is in just one article, and a title noun heads one: both are the shop's own words.
Origin = Literal[
    "phrase", "background", "combined", "default", "noun", "asked noun", "rare noun", "title noun"
]

MAX_LENGTH = 600  # of a longer text, the end is read: that is where the question is
MAX_NEEDS = 16
WEIGHTS: dict[Kind, float] = {
    "case": 1.5,
    "key": 1.4,
    "subject": 1.1,
    "topic": 1.0,
    "cue": 0.7,
    "goods": 1.0,
    "hint": 0.4,
    "filler": 0.0,
}
NOUN_WEIGHTS = {Prominence.DOUBTFUL: 0.3, Prominence.MENTIONED: 0.5, Prominence.ASKED: 0.9}
OWN_NOUN_WEIGHTS: dict[Origin, float] = {"rare noun": 0.9, "title noun": 1.7}
RARE = 0.75  # in about two articles of twenty
VERB_WEIGHT = 0.6
NEAR_CREDIT = 0.75
SECOND_BEST_CREDIT = 0.68  # for a near concept, when some article has the concept itself
# 쓰다가 in "쓰다가 불량인 걸 알았어요", and what a clause on a special case need not spell out.
IN_PASSING = frozenset({"#used", "#harmed", "#opened", "#liability", "#benefit"})
DEFAULT_WEIGHT = 0.6
IMPLIED_SHARE = 0.45

Credits = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Need:
    credits: Credits  # the terms that meet it, and how fully; its own first
    weight: float
    kind: Kind
    required: bool = False  # nothing is cited unless it is covered
    excusable: bool = False  # the same, unless the clause has what sets the question apart
    origin: Origin = "phrase"

    @property
    def term(self) -> str:
        return self.credits[0][0]


def needs_of(question: str, goods: Sequence[str], corpus: Corpus) -> list[Need]:
    """Strongest first."""
    text, tiers = without_tier_names(question[-MAX_LENGTH:], corpus.rarity)
    reading = read(text, "asked", corpus.rarity)
    # "운동화 반품 돼요?" is asked of goods; in "드론 배송 돼요?" the unknown noun is the question.
    of_goods = not reading.concepts.isdisjoint(thesaurus().concepts["goods"].beside)
    named_goods = normalise(" ".join(goods)) if of_goods else ""
    # "제 등급은 쿠폰 몇 장이에요?" asks about coupons, whether or not the clause says 등급.
    by_tier = bool(tiers) or not reading.concepts.isdisjoint({"coupon", "points", "earning"})
    needs = [
        *(
            _as_hint(n) if by_tier and n.term == "#tier" else n
            for n in _concept_needs(reading, corpus)
        ),
        *(_noun_need(noun, noun.text in named_goods, corpus) for noun in reading.nouns),
        *(Need(((TIER_MARK + tier, 1.0), (tier, 1.0)), WEIGHTS["hint"], "hint") for tier in tiers),
        *_verb_needs(reading, corpus),
    ]
    if any(need.origin == "rare noun" for need in needs):
        # The one article on 원단 answers "원단도 반품돼요?" better than the return period does.
        needs = [need for need in needs if need.origin != "default"]
    strongest = {need.term: need for need in sorted(needs, key=lambda n: (n.required, n.weight))}
    names_article = any(need.origin == "title noun" for need in needs)
    return [
        replace(need, required=False, excusable=True)
        if need.required and (need.term in IN_PASSING or (names_article and need.kind == "topic"))
        else need
        for need in sorted(strongest.values(), key=lambda need: -need.weight)[:MAX_NEEDS]
    ]


def _as_hint(need: Need) -> Need:
    return replace(need, kind="hint", weight=need.weight * WEIGHTS["hint"], required=False)


def _concept_needs(reading: Reading, corpus: Corpus) -> Iterator[Need]:
    concepts = thesaurus().concepts
    widened = thesaurus().widened(reading.concepts)
    combined = thesaurus().combined(widened, "asked")
    widened |= combined
    phrases = [
        names
        for phrase in reading.phrases
        if (names := [n for n in phrase if _counts(concepts[n], widened)])
    ]
    kinds = [_kind_in(reading, concepts[names[0]]) for names in phrases]
    # Korean puts what is asked last: 변경 in "비밀번호 변경은 어디서 해요".
    focus = max((at for at, kind in enumerate(kinds) if kind not in ("hint", "cue")), default=-1)
    for at, (names, kind) in enumerate(zip(phrases, kinds, strict=True)):
        weight = WEIGHTS["goods" if concepts[names[0]].kind == "goods" else kind]
        required = at == focus or kind in ("case", "key", "subject", "cue")
        origin: Origin = (
            "background"
            if names[0] in reading.background and concepts[names[0]].kind == "topic"
            else "phrase"
        )
        yield replace(_concept_need(names, kind, weight, corpus), required=required, origin=origin)
    for name in sorted(combined):
        need = _concept_need([name], "hint", WEIGHTS[concepts[name].kind], corpus)
        yield replace(need, origin="combined")
    yield from _understood({name for names in phrases for name in names}, corpus)


def _counts(concept: Concept, others: set[str]) -> bool:
    return concept.kind != "filler" and others.isdisjoint(concept.unless)


def _kind_in(reading: Reading, concept: Concept) -> Kind:
    incidental = concept.kind in ("case", "key", "topic") and concept.name in reading.incidental
    background = concept.kind in ("topic", "cue") and concept.name in reading.background
    return "hint" if incidental or background or concept.kind == "goods" else concept.kind


def _understood(named: set[str], corpus: Corpus) -> Iterator[Need]:
    """What the question means without saying it."""
    concepts = thesaurus().concepts
    leading = {name for name in named if concepts[name].kind not in ("hint", "goods")}
    has_cue = any(concepts[name].kind == "cue" for name in named)
    for default in _defaults():
        fits = leading <= {*default.default_for, *default.beside}
        if fits and named.intersection(default.default_for):
            kind, weight = (
                (default.kind, WEIGHTS[default.kind]) if has_cue else ("hint", DEFAULT_WEIGHT)
            )
            need = _concept_need([default.name], kind, weight, corpus)
            yield need if has_cue else replace(need, origin="default")
    for name in sorted(named):
        for wider in sorted(thesaurus().implied(name) - named):
            if weight := WEIGHTS[concepts[wider].kind] * IMPLIED_SHARE:
                yield _concept_need([wider], "hint", weight, corpus)


@cache
def _defaults() -> list[Concept]:
    return [concept for concept in thesaurus().concepts.values() if concept.default_for]


def _concept_need(names: list[str], kind: Kind, weight: float, corpus: Corpus) -> Need:
    near = [f"#{other}" for name in names for other in thesaurus().concepts[name].near]
    near += [ECHO_MARK + name for name in names]
    is_stated = any(f"#{name}" in corpus.rarity for name in names)
    credit = SECOND_BEST_CREDIT if is_stated and kind != "cue" else NEAR_CREDIT
    credits = (
        *((f"#{name}", 1.0) for name in names),
        *((term, credit) for term in near if term in corpus.rarity),
    )
    return Need(credits, weight * _sharpness(credits, corpus), kind)


def _noun_need(noun: Noun, is_goods: bool, corpus: Corpus) -> Need:
    term = next((piece for piece in pieces(noun.text) if piece in corpus.rarity), noun.text)
    credits = ((term, 1.0 if term == noun.text else NEAR_CREDIT),)
    kind: Kind = "topic" if noun.prominence and not is_goods else "hint"
    origin = _origin_of(noun, term, corpus)
    weight = OWN_NOUN_WEIGHTS.get(origin, NOUN_WEIGHTS[noun.prominence])
    return Need(credits, weight * _sharpness(credits, corpus), kind, origin=origin)


def _verb_needs(reading: Reading, corpus: Corpus) -> Iterator[Need]:
    for term in (VERB_MARK + stem for stem in reading.verbs):
        if corpus.rarity.get(term) == 1:
            yield Need(((term, 1.0),), VERB_WEIGHT, "hint")


def _origin_of(noun: Noun, term: str, corpus: Corpus) -> Origin:
    rarity = corpus.rarity.get(term, 0) if noun.prominence else 0
    if rarity >= RARE and term in _title_terms(corpus):
        return "title noun"
    if rarity == 1:
        return "rare noun"
    return "asked noun" if noun.prominence is Prominence.ASKED else "noun"


@lru_cache(maxsize=2)
def _title_terms(corpus: Corpus) -> frozenset[str]:
    return frozenset().union(*(entry.title for entry in corpus.entries))


def _sharpness(credits: Credits, corpus: Corpus) -> float:
    rarity = next((corpus.rarity[term] for term, _ in credits if term in corpus.rarity), 1.0)
    return 0.4 + 0.6 * rarity

"""What a question needs a passage to speak of."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from typing import Literal

from haru_services.policy.lexical.concepts import Concept, Kind, normalise, thesaurus
from haru_services.policy.lexical.corpus import NEAR_CREDIT, Corpus, Credits
from haru_services.policy.lexical.terms import VERB_MARK, Analysis, Noun, Prominence, pieces, read
from haru_services.policy.lexical.tiers import TIER_MARK, without_tier_names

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
# 쓰다가 in "쓰다가 불량인 걸 알았어요", and what a clause on a special case need not spell out.
IN_PASSING = frozenset({"#used", "#harmed", "#opened", "#liability", "#benefit"})
DEFAULT_WEIGHT = 0.6
IMPLIED_SHARE = 0.45


@dataclass(slots=True)
class Requirement:
    credits: Credits
    weight: float
    kind: Kind
    origin: Origin = "phrase"
    required: bool = False  # nothing is cited unless it is covered
    excusable: bool = False  # the same, unless the clause has what sets the question apart
    term: str = field(init=False)

    def __post_init__(self) -> None:
        self.term = self.credits[0][0]


class Question:
    """Its needs, strongest first, and what is true of them whichever article is read."""

    def __init__(self, needs: list[Requirement]) -> None:
        self.needs = needs
        self.terms = {term for need in needs for term, _ in need.credits}
        self.musts = [need for need in needs if need.required or need.excusable]
        self.title_nouns = {need.term for need in needs if need.origin == "title noun"}
        self.kinds = {need.kind for need in needs}


def read_question(words: str, goods: Sequence[str], corpus: Corpus) -> Question:
    text, tiers = without_tier_names(normalise(words[-MAX_LENGTH:]), corpus.tiers)
    reading = read(text, "asked", corpus.rarity)
    needs = _concept_needs(reading, corpus)
    # "제 등급은 쿠폰 몇 장이에요?" asks about coupons, whether or not the clause says 등급.
    if tiers or not reading.concepts.isdisjoint(("coupon", "points", "earning")):
        for need in needs:
            if need.term == "#tier":
                need.kind, need.required = "hint", False
                need.weight *= WEIGHTS["hint"]
    if reading.nouns:
        # "운동화 반품 돼요?" is asked of goods; in "드론 배송 돼요?" the noun is the question.
        of_goods = goods and not reading.concepts.isdisjoint(thesaurus().concepts["goods"].beside)
        named_goods = normalise(" ".join(goods)) if of_goods else ""
        needs += [_noun_need(noun, noun.text in named_goods, corpus) for noun in reading.nouns]
    for tier in tiers:
        needs.append(Requirement(((TIER_MARK + tier, 1.0), (tier, 1.0)), WEIGHTS["hint"], "hint"))
    for stem in reading.verbs:
        if corpus.rarity.get(VERB_MARK + stem) == 1:
            needs.append(Requirement(((VERB_MARK + stem, 1.0),), VERB_WEIGHT, "hint"))
    return Question(_strongest(needs))


def _strongest(needs: list[Requirement]) -> list[Requirement]:
    origins = {need.origin for need in needs}
    if "rare noun" in origins:
        # The one article on 원단 answers "원단도 반품돼요?" better than the return period does.
        needs = [need for need in needs if need.origin != "default"]
    by_term = {need.term: need for need in sorted(needs, key=attrgetter("required", "weight"))}
    strongest = sorted(by_term.values(), key=attrgetter("weight"), reverse=True)[:MAX_NEEDS]
    for need in strongest:
        if need.required and (
            need.term in IN_PASSING or (need.kind == "topic" and "title noun" in origins)
        ):
            need.required, need.excusable = False, True
    return strongest


def _concept_needs(reading: Analysis, corpus: Corpus) -> list[Requirement]:
    words = thesaurus()
    concepts, widened = words.concepts, words.widened(reading.concepts)
    combined = words.combined(widened, "asked")
    widened |= combined
    counting = {
        name
        for name in reading.concepts
        if concepts[name].kind != "filler" and widened.isdisjoint(concepts[name].unless)
    }
    needs = []
    last = None
    for phrase in reading.phrases:
        if not (names := tuple(filter(counting.__contains__, phrase))):
            continue
        concept = concepts[names[0]]
        kind = _kind_in(reading, concept)
        weight = WEIGHTS["goods" if concept.kind == "goods" else kind]
        is_background = concept.kind == "topic" and concept.name in reading.background
        need = _concept_need(
            names, kind, weight, corpus, "background" if is_background else "phrase"
        )
        need.required = kind in ("case", "key", "subject", "cue")
        needs.append(need)
        if kind not in ("hint", "cue"):
            last = need
    if last:  # Korean puts what is asked last: 변경 in "비밀번호 변경은 어디서 해요".
        last.required = True
    for name in sorted(combined):
        weight = WEIGHTS[concepts[name].kind]
        needs.append(_concept_need((name,), "hint", weight, corpus, "combined"))
    return needs + _understood(counting, corpus)


def _kind_in(reading: Analysis, concept: Concept) -> Kind:
    incidental = concept.name in reading.incidental and concept.kind in ("case", "key", "topic")
    background = concept.name in reading.background and concept.kind in ("topic", "cue")
    return "hint" if incidental or background or concept.kind == "goods" else concept.kind


def _understood(named: Set[str], corpus: Corpus) -> list[Requirement]:
    """What the question means without saying it."""
    words = thesaurus()
    concepts, needs = words.concepts, []
    for default, allowed in _defaults():
        if named.isdisjoint(default.default_for) or not named <= allowed:
            continue
        if any(concepts[name].kind == "cue" for name in named):
            need = _concept_need((default.name,), default.kind, WEIGHTS[default.kind], corpus)
        else:
            need = _concept_need((default.name,), "hint", DEFAULT_WEIGHT, corpus, "default")
        needs.append(need)
    for name in sorted(named):
        if concepts[name].implies:
            for wider in sorted(words.implied[name] - named):
                if weight := WEIGHTS[concepts[wider].kind] * IMPLIED_SHARE:
                    needs.append(_concept_need((wider,), "hint", weight, corpus))
    return needs


@cache
def _defaults() -> list[tuple[Concept, set[str]]]:
    """Each with all that a question may hold and still mean it."""
    concepts = thesaurus().concepts.values()
    slight = {concept.name for concept in concepts if concept.kind in ("hint", "goods")}
    return [(c, {*c.default_for, *c.beside, *slight}) for c in concepts if c.default_for]


def _concept_need(
    names: tuple[str, ...], kind: Kind, weight: float, corpus: Corpus, origin: Origin = "phrase"
) -> Requirement:
    credits, sharpness = corpus.credits_for(names, kind == "cue")
    return Requirement(credits, weight * sharpness, kind, origin)


def _noun_need(noun: Noun, is_goods: bool, corpus: Corpus) -> Requirement:
    term = next(filter(corpus.rarity.__contains__, pieces(noun.text)), noun.text)
    credits = ((term, 1.0 if term == noun.text else NEAR_CREDIT),)
    kind: Kind = "topic" if noun.prominence and not is_goods else "hint"
    origin = _origin_of(noun, term, corpus)
    weight = OWN_NOUN_WEIGHTS.get(origin, NOUN_WEIGHTS[noun.prominence])
    return Requirement(credits, weight * corpus.sharpness(credits), kind, origin)


def _origin_of(noun: Noun, term: str, corpus: Corpus) -> Origin:
    rarity = corpus.rarity.get(term, 0) if noun.prominence else 0
    if rarity >= RARE and term in corpus.title_terms:
        return "title noun"
    if rarity == 1:
        return "rare noun"
    return "asked noun" if noun.prominence is Prominence.ASKED else "noun"

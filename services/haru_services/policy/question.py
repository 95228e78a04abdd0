"""What a question needs a passage to speak of."""

from collections.abc import Sequence
from dataclasses import dataclass

from haru_services.policy.concepts import Kind, normalise, thesaurus
from haru_services.policy.corpus import Corpus
from haru_services.policy.terms import Noun, pieces, read

MAX_LENGTH = 600  # of a longer text, the end is read: that is where the question is
MAX_NEEDS = 16
WEIGHTS: dict[Kind, float] = {"case": 1.3, "key": 1.3, "topic": 1.0, "cue": 0.7, "hint": 0.4}
NOUN_WEIGHT = 0.8
NEAR_CREDIT = 0.7
IMPLIED_SHARE = 0.45


@dataclass(frozen=True)
class Need:
    credits: tuple[tuple[str, float], ...]  # the terms that meet it, and how fully; its own first
    weight: float
    kind: Kind
    known: bool = True  # whether the thesaurus knows it

    @property
    def term(self) -> str:
        return self.credits[0][0]


def needs_of(question: str, goods: Sequence[str], corpus: Corpus) -> list[Need]:
    """Strongest first."""
    reading = read(question[-MAX_LENGTH:], "asked")
    of_goods = {name for noun in goods for name in read(noun, "asked").concepts}
    named_goods = normalise(" ".join(goods))
    concepts = thesaurus().concepts
    needs: dict[str, Need] = {}
    for name in reading.concepts:
        if (kind := concepts[name].kind) != "filler":
            needs[name] = _concept_need(name, kind, WEIGHTS[kind], corpus)
    for name in list(needs):
        for wider in sorted(thesaurus().implied(name) - needs.keys() - {"goods"}):
            weight = min(WEIGHTS[concepts[wider].kind] * IMPLIED_SHARE, WEIGHTS[needs[name].kind])
            needs[wider] = _concept_need(wider, "hint", weight, corpus)
    for name in of_goods & needs.keys():
        if "goods" in thesaurus().implied(name):
            needs[name] = Need(needs[name].credits, needs[name].weight, "hint")
    for noun in reading.nouns:
        needs[noun.text] = _noun_need(noun, noun.text in named_goods, corpus)
    return sorted(needs.values(), key=lambda need: -need.weight)[:MAX_NEEDS]


def _concept_need(name: str, kind: Kind, weight: float, corpus: Corpus) -> Need:
    near = [f"#{other}" for other in thesaurus().concepts[name].near]
    credits = ((f"#{name}", 1.0), *((term, NEAR_CREDIT) for term in near if term in corpus.rarity))
    return Need(credits, weight * _sharpness(credits, corpus), kind)


def _noun_need(noun: Noun, is_goods: bool, corpus: Corpus) -> Need:
    term = next((piece for piece in pieces(noun.text) if piece in corpus.rarity), noun.text)
    credits = ((term, 1.0 if term == noun.text else NEAR_CREDIT),)
    weight = NOUN_WEIGHT if noun.prominent else WEIGHTS["hint"]
    kind: Kind = "topic" if noun.prominent and not is_goods else "hint"
    return Need(credits, weight * _sharpness(credits, corpus), kind, known=False)


def _sharpness(credits: tuple[tuple[str, float], ...], corpus: Corpus) -> float:
    rarity = next((corpus.rarity[term] for term, _ in credits if term in corpus.rarity), 1.0)
    return 0.4 + 0.6 * rarity

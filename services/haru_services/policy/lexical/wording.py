"""A piece of the shop's text, in the forms by which a question's words are looked for in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from haru_services.policy.lexical.concepts import Side, normalise, thesaurus
from haru_services.policy.lexical.lexicon import VERB, lexicon
from haru_services.policy.lexical.tiers import tier_names

# One syllable is a word only with nothing but a particle after it: the 울 of 울코스 is none.
_SHORT_NOUN = re.compile(
    r"(?<![가-힣])([가-힣])(?=(?:[은는이가을를도만에의과와로]|으로|이[라나며고에]|입니다|에[서는도])?"
    r"(?![가-힣]))"
)
_SHORT_VERB = re.compile(
    r"(?<![가-힣])([가-힣])(?= |$|[아어여았었으은을는고지면거기게도서요습니실시셔세려나면음야])"
)


@dataclass(frozen=True, slots=True, eq=False)
class Wording:
    tight: str  # normalised, with no spaces
    short: frozenset[str]  # words of one syllable; a verb's is followed by VERB
    pairs: frozenset[str]  # of letters within a word
    words: frozenset[str]  # of the lexicon
    units: tuple[frozenset[str], ...]  # the same, as the longest that can be read left to right
    implied: frozenset[str]  # the words that would answer `words`, were the text a question
    concepts: frozenset[str]  # of the thesaurus
    echoes: frozenset[str]  # concepts that the text has only in shoppers' words

    @property
    def terms(self) -> set[str]:
        """What an index finds it by."""
        return {
            *self.pairs,
            *(f"={word}" for word in self.words | self.short),
            *(f"#{name}" for name in self.concepts | self.echoes),
        }


@lru_cache(maxsize=50_000)  # so that a new version of the index reads only what changed
def wording_of(text: str, side: Side = "stated") -> Wording:
    return read_wording(text, side)


def read_wording(text: str, side: Side) -> Wording:
    spaced = normalise(text)
    short = {*_SHORT_NOUN.findall(spaced), *(verb + VERB for verb in _SHORT_VERB.findall(spaced))}
    words, units = _lexicon_words(spaced.split())
    for form in short:
        written = lexicon().written_as(form[0])
        found = frozenset(word for word in written if word.endswith(VERB) == form.endswith(VERB))
        words |= found
        units += [found] * (bool(found) and not form.endswith(VERB))
    concepts = _concepts(spaced, side) | ({"tier"} if tier_names(text) else set())
    concepts |= thesaurus().widened(thesaurus().combined(concepts, side))
    return Wording(
        tight=spaced.replace(" ", ""),
        short=frozenset(short),
        pairs=pairs_in(spaced.split()),
        words=frozenset(words),
        units=tuple(units),
        implied=lexicon().answering(words),
        concepts=frozenset(concepts),
        echoes=frozenset(_concepts(spaced, "asked" if side == "stated" else "stated") - concepts),
    )


def together(parts: list[Wording]) -> Wording:
    if len(parts) == 1:
        return parts[0]
    union = frozenset[str]().union
    return Wording(
        tight=" ".join(part.tight for part in parts),
        short=union(*(part.short for part in parts)),
        pairs=union(*(part.pairs for part in parts)),
        words=union(*(part.words for part in parts)),
        units=tuple(unit for part in parts for unit in part.units),
        implied=union(*(part.implied for part in parts)),
        concepts=union(*(part.concepts for part in parts)),
        echoes=union(*(part.echoes for part in parts)),
    )


def pairs_in(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[at : at + 2] for word in words for at in range(len(word) - 1))


def _concepts(spaced: str, side: Side) -> set[str]:
    tags = thesaurus().tag(spaced, side)
    return thesaurus().widened(name for tag in tags for name in tag.concepts)


def _lexicon_words(tokens: list[str]) -> tuple[set[str], list[frozenset[str]]]:
    """A word may run over a space only from the start of a token, or from a number."""
    tight = "".join(tokens)
    words: set[str] = set()
    units, reached, start = [], 0, 0
    for stop in accumulate(map(len, tokens)):
        for at in range(start, stop):
            free = at == start or tight[at] == "0"
            found = [(end, w) for end, w in lexicon().starting_at(tight, at) if free or end <= stop]
            words.update(word for _, written in found for word in written)
            if found and at >= reached:
                reached = found[-1][0]
                units.append(frozenset(found[-1][1]))
        start = stop
    return words, units

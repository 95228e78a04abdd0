"""What a chart's label or a customer's word measures: a part, and which way."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache

from haru_services.order.korean.vocabulary import read_words

_WORDS = tomllib.loads(read_words("measures.toml"))

DIMENSION_OF = {word: line.split()[0] for line in _WORDS["dimensions"] for word in line.split()}
PART_OF = {
    word: line.split()[0]
    for lines in _WORDS["parts"].values()
    for line in lines
    for word in line.split()
}
_USUAL = {line.split()[0]: way for way, lines in _WORDS["parts"].items() for line in lines}
STAND_INS = {word: others.split() for word, others in _WORDS["stand_ins"].items()}

LENGTH, ROUND, FLAT, WEIGHT, OVERALL = "길이", "둘레", "단면", "무게", "크기"
FULL_LENGTH, BODY_WEIGHT = "총장", "몸무게"
ACROSS = frozenset({ROUND, FLAT, "너비"})

_ASIDE = re.compile(r"\(.*?\)|^(?:권장|추천|적정|최대|제품|본체)|실측|사이즈$|[\W_]")


@dataclass(frozen=True)
class Measure:
    part: str  # empty for the whole thing
    dimension: str  # empty where it goes without saying

    @property
    def way(self) -> str:
        return self.dimension or _USUAL.get(self.part, "")

    @property
    def is_known(self) -> bool:
        return bool(self.way)


@lru_cache(maxsize=4096)
def measure_of(label: str) -> Measure:
    spelt = label.lower().replace(" ", "")
    word = spelt if spelt in PART_OF else _ASIDE.sub("", spelt)
    if word in PART_OF:
        return Measure(PART_OF[word], "")
    for cut in range(len(word)):
        part, rest = word[:cut], word[cut:]
        if rest in DIMENSION_OF and (not part or not rest.isascii()):
            return Measure(PART_OF.get(part, part), DIMENSION_OF[rest])
    noted = re.search(f"{ROUND}|{FLAT}", spelt)
    return Measure(PART_OF.get(word, word), noted[0] if noted else "")

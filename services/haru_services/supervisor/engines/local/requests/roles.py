"""What a clause beside a request does there. `python -m training.roles` fits the weights."""

import re
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.text.clauses import Clause, once_per_clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, word_list
from haru_shared.korean.text import Morpheme

WEIGHTS = files(__package__) / "roles.npz"


class Role(StrEnum):
    CONTEXT = auto()  # the request itself, a name, a courtesy, harmless background
    CHANGE_OF_MIND = auto()
    DEFECT = auto()
    WRONG_ITEM = auto()
    WEAR = auto()  # use beyond trying on, or damage of the customer's own doing
    UNPLACED = auto()  # a remark on the goods that may or may not tell of a fault
    ADVICE = auto()  # to other shoppers
    CHASING = auto()  # a claim already made
    KEEPING = auto()


_OF_THINGS = ("flaws", "parts", "circumstances", "spans")
_CLASSES = (*_OF_THINGS, "damage", "workings", "taste", "using", "buying")
_WORDS = {name: word_list(f"classes/{name}") for name in _CLASSES}
# How long, how often or how far, before a verb in the past: whatever the verb, that is use.
_EXTENT = re.compile(
    r"(?:\d(?:km|[키킬]로|시간|주|달|개월)|(?:[2-9두세네몇]|여러|두어)(?:번|회|시간|달)|며칠|이틀|사흘|일주일|"
    r"한달|종일|내내)(?!전|뒤|후|만에|째).{0,8}[봤썼탔했었았렸]"
)
_OPTION = re.compile(OPTION)
# A request's own words say nothing of its reason.
_OF_THE_REQUEST = word_list("requesting")
_PREDICATES = ("VV", "VA", "XR", "XSV", "XSA", "VCN")
_NEGATIONS = ("안", "못", "않", "없", "아니", "못하")
_TELLING_GRAMMAR = ("JKS", "JKB", "JX", "EP", "ETM")


@once_per_clause
def chances_of_roles(clause: Clause) -> dict[Role, float]:
    roles, rows, weights = _model()
    names = features_of(clause)
    scores = weights[[rows[name] for name in names if name in rows]].sum(axis=0) * scale(names)
    odds = np.exp(scores - scores.max())
    return dict(zip(roles, (odds / odds.sum()).tolist(), strict=True))


def tells_something(clause: Clause) -> bool:
    """Whether it has a predicate, apart from asking for a change to what was bought."""
    return any(
        part.tag in _PREDICATES and part.form not in _OF_THE_REQUEST | _WORDS["buying"]
        for part in clause.morphemes
    )


def names_a_flaw(clause: Clause) -> bool:
    return any(len(part.form) > 1 and part.form in _WORDS["flaws"] for part in clause.morphemes)


def negates_damage(clause: Clause) -> bool:
    """ "안 상했어요" is praise and "안 빠져요" a complaint, and their classes are the same."""
    return "not>damage" in features_of(clause)


def is_familiar(clause: Clause) -> bool:
    """Whether every predicate is a word that the classifier has met, or one of its lists."""
    said = [one for one, after in pairwise(clause.morphemes) if after.tag == "XSA"]
    said += [part for part in clause.morphemes if part.tag in ("VV", "VA") and _matters(part)]
    _, rows, _ = _model()
    return all(
        part.form in rows or _classes_of(part.form, part.tag)[0] in _CLASSES for part in said
    )


def features_of(clause: Clause) -> list[str]:
    """Words, and their classes, so that a word of the lists counts as its fellows do."""
    parts = [part for part in clause.morphemes if _matters(part)]
    words = ["option" if _OPTION.fullmatch(part.form) else part.form for part in parts]
    classes = [_classes_of(word, part.tag) for word, part in zip(words, parts, strict=True)]
    found = [*words, *(f"{one}+{other}" for one, other in pairwise(words))]
    found += [f"{word[:2]}-" for word in words if len(word) > 1]
    found += [f"{a}>{b}" for one, other in pairwise(classes) for a in one for b in other]
    present = sorted({name for each in classes for name in each if name in (*_CLASSES, "not")})
    found += [f"{one}&{other}" for at, one in enumerate(present) for other in present[at + 1 :]]
    signs = [*present, f"reason {reason_in(clause.plain)}", f"tells {tells_something(clause)}"]
    signs += ["extent"] if _EXTENT.search(clause.flat) else []
    # Each sign twice over, as it says more than one word does.
    return list(dict.fromkeys(["always", *found, *(f"{s}:{n}" for s in signs for n in "ab")]))


def scale(features: list[str]) -> float:
    return float(len(features) ** -0.5)


def _matters(part: Morpheme) -> bool:
    if part.tag[0] in "JE":
        return part.tag in _TELLING_GRAMMAR or part.form.endswith(("지", "가요", "세요", "게요"))
    return part.form not in _OF_THE_REQUEST and (part.tag[0] != "S" or part.tag in ("SL", "SN"))


def _classes_of(word: str, tag: str) -> list[str]:
    if word in _NEGATIONS:
        return ["not"]
    if word == "option":
        return [word]
    if tag[0] in "JE" or tag in ("VX", "VCP", "NNB"):
        return [tag if tag == "JKS" else word]
    stems = {word} if tag in ("NNG", "NNP") else {word, word[:3], word[:2]}
    # One syllable is too often both a noun and an unrelated verb: 새, 줄, 달.
    fitting = [
        name for name in _CLASSES if len(word) > 1 or (name in _OF_THINGS) == (tag[0] != "V")
    ]
    return [name for name in fitting if stems & _WORDS[name]] or [tag[:2]]


@cache
def _model() -> tuple[list[Role], dict[str, int], NDArray[np.float64]]:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        rows = {name: row for row, name in enumerate(stored["features"].tolist())}
        roles = [Role(name) for name in stored["roles"].tolist()]
        return roles, rows, stored["weights"].astype(np.float64)

"""What a Korean sentence commits the shop to, in a form that two sentences can be compared by."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from haru_services.supervisor.engines.gemini import allowed_words as words
from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_shared.korean.text import Morpheme

NAME = "그것"  # stands in for a name, which is compared letter for letter

_FIGURE = re.compile(
    rf"(\d(?:[\d,]*\d)?(?:\.\d+)?) ?([만천](?![가-힣])|[만천](?=원))? ?({words.UNITS})?"
)
_SCALES = {"만": 10_000, "천": 1_000, "": 1}
_CONTENT = frozenset({"NNG", "NNP", "NR", "SL", "SH", "XR", "VV", "VA", "MAG"})
_GROUP = {word: group for group in words.SYNONYMS for word in group}
# Kiwi misreads a whole sentence over one particle that does not agree.
_AFTER_CONSONANT = {"는": "은", "가": "이", "를": "을", "와": "과", "로": "으로"}
_NAME_AND_PARTICLE = re.compile(f"{NAME}([는가를와로])")
_CAN = re.compile(r"수[는도가]? ?있")

Figure = tuple[float, str]


def figures_in(text: str) -> list[Figure]:
    """Each number with its unit, in order: "3만 원" is (30000, "원")."""
    return [
        (float(digits.replace(",", "")) * _SCALES[scale], words.SAME_UNITS.get(unit, unit))
        for digits, scale, unit in _FIGURE.findall(text)
    ]


def spelt_numbers_in(text: str) -> set[str]:
    return {found.replace(" ", "") for found in words.SPELT_NUMBER.findall(text)}


@dataclass(frozen=True)
class Meaning:
    letters: str  # the text less its spaces
    terms: frozenset[str]  # its content words, less those that are free
    nouns: frozenset[str]
    # Each no, past tense, "예정" and bound, with the word that it follows.
    marks: Counter[tuple[str, str]]

    @property
    def denies(self) -> bool:
        return any(mark == "no" for mark, _ in self.marks)

    def has(self, term: str) -> bool:
        """Kiwi cuts a compound differently from one sentence to the next, so a part will do."""
        group = _GROUP.get(term, (term,))
        return any(w in self.terms or (len(w) > 1 and w in self.letters) for w in group)


def meaning_of(text: str) -> Meaning:
    return _analysed(_frame(text))


def meaning_of_ours(text: str) -> Meaning:
    """For a template's sentence or an article's. Less names and figures, there are few of them."""
    return _analysed_once(_frame(text))


def _frame(text: str) -> str:
    text = _CAN.sub(" 가능하", _FIGURE.sub(f" {NAME}", words.COURTESY.sub(" ", text)))
    return _NAME_AND_PARTICLE.sub(lambda found: NAME + _AFTER_CONSONANT[found[1]], text)


def _analysed(text: str) -> Meaning:
    terms, nouns = set(), set()
    marks: Counter[tuple[str, str]] = Counter()
    last = before = ""
    for form, tag, _, _ in _whole_nouns(analyse(text)):
        if mark := _mark(form, tag, before):
            marks[mark, "" if mark in words.BOUNDS else _GROUP.get(last, (last,))[0]] += 1
        elif tag in _CONTENT and form not in words.FREE:
            terms.add(last := form)
            if tag in ("NNG", "NNP", "SL"):
                nouns.add(form)
        before = form
    return Meaning("".join(text.split()), frozenset(terms), frozenset(nouns), marks)


_analysed_once = lru_cache(maxsize=2048)(_analysed)


def _whole_nouns(morphemes: list[Morpheme]) -> list[Morpheme]:
    """Kiwi reads 배송비 now as one noun, now as 배송 and 비."""
    whole: list[Morpheme] = []
    for part in morphemes:
        head = whole[-1] if whole else None
        joined = head and head.end == part.start and {head.tag, part.tag} <= {"NNG", "XR"}
        if head and joined and 1 in (len(head.form), len(part.form)) and part.form not in "전후중":
            whole[-1] = Morpheme(head.form + part.form, "NNG", head.start, part.end)
        else:
            whole.append(part)
    return whole


def _mark(form: str, tag: str, before: str) -> str | None:
    if form in words.DENIALS and not (form == "안" and tag != "MAG"):
        return "no"
    if tag == "EP" and form in ("었", "았", "였") and before not in ("시", "으시"):
        return "done"
    if form == "말" and tag == "VX":
        return "no"
    if form == "예정":
        return "ahead"
    if tag == "EC" and form.endswith("면"):
        return "면"
    return form if form in words.BOUNDS and tag[0] == "J" else None

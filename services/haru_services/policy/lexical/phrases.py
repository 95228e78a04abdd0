"""The thesaurus's notation for phrases, which `thesaurus/README.md` describes."""

import re
from functools import cache

from haru_services.policy.lexical.conjugation import regular_forms

_GAP = "(?:[은는이가을를도만에의]|에서|으?로)? ?"
_WORD_END = "(?=[은는이가을를도만에의과와로요인]|으로|[^가-힣]|$)"
_SPACE = re.compile(r"((?<![가-힣])[안못더덜])? \??")  # adverbs take no particle
_VERB = re.compile(r"([가-힣])~")
_TWO_LETTERS = re.compile(r"\^?([가-힣a-z0]{2})(?![?*{~])")


@cache
def pattern_of(phrase: str) -> re.Pattern[str]:
    head, _, later = phrase.partition("…")
    source = f"{head}(?=.{{0,18}}?(?P<tail>{later}))" if later else head
    if source.startswith("^"):
        source = f"(?<![가-힣a-z]){source[1:]}"
    source = _SPACE.sub(lambda space: f"{space[1]} ?" if space[1] else _GAP, source)
    source = source.replace("$", _WORD_END)
    return re.compile(_VERB.sub(lambda verb: f"[{regular_forms(verb[1])}]", source))


def openings_of(phrase: str) -> set[str]:
    """What a match begins with: two letters where the phrase fixes them, or else one."""
    fixed = _TWO_LETTERS.match(phrase)
    return {fixed[1]} if fixed else _first_letters(phrase)


def _first_letters(phrase: str) -> set[str]:
    phrase = phrase.removeprefix("^")
    if phrase.startswith("["):
        return set(phrase[1 : phrase.index("]")])
    if phrase.startswith("("):
        return set().union(*map(_first_letters, phrase[1 : phrase.index(")")].split("|")))
    return set(regular_forms(phrase[0]) if phrase[1:2] == "~" else phrase[0])

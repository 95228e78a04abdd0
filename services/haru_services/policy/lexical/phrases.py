"""The thesaurus's notation for phrases, which `thesaurus/README.md` describes."""

import re
from functools import cache

from haru_services.policy.polish import final_of

_GAP = "(?:[은는이가을를도만에의]|에서|으?로)? ?"
_WORD_END = "(?=[은는이가을를도만에의과와로요인]|으로|[^가-힣]|$)"
_SPACE = re.compile(r"((?<![가-힣])[안못더덜])? \??")  # adverbs take no particle
_VERB = re.compile(r"([가-힣])~")
_TWO_LETTERS = re.compile(r"\^?([가-힣a-z0]{2})(?![?*{~])")
# A stem's last vowel merges with the ending 어: ㅗ→ㅘ, ㅜ→ㅝ, ㅚ→ㅙ, ㅣ→ㅕ, ㅡ→ㅓ or ㅏ.
_MERGED_VOWELS = {8: (9,), 13: (14,), 11: (10,), 20: (6,), 18: (4, 0)}
_ENDING_FINALS = (0, 4, 8, 16, 17, 20)  # none, ㄴ, ㄹ, ㅁ, ㅂ, ㅆ


@cache
def pattern_of(phrase: str) -> re.Pattern[str]:
    head, _, later = phrase.partition("…")
    source = f"{head}(?=.{{0,18}}?(?P<tail>{later}))" if later else head
    if source.startswith("^"):
        source = f"(?<![가-힣a-z]){source[1:]}"
    source = _SPACE.sub(lambda space: f"{space[1]} ?" if space[1] else _GAP, source)
    source = source.replace("$", _WORD_END)
    return re.compile(_VERB.sub(lambda verb: f"[{_forms(verb[1])}]", source))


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
    return set(_forms(phrase[0]) if phrase[1:2] == "~" else phrase[0])


def _forms(syllable: str) -> str:
    """The shapes of a verb stem's last syllable: 꾸 is also 꾼, 꿀, 꿔 and 꿨."""
    if final_of(syllable):
        return syllable
    code = ord(syllable)
    vowel = (code - ord("가")) // 28 % 21
    merged = (1,) if syllable == "하" else _MERGED_VOWELS.get(vowel, ())
    forms = [code + final for final in _ENDING_FINALS]
    forms += [code + (other - vowel) * 28 + final for other in merged for final in (0, 20)]
    return "".join(map(chr, forms))

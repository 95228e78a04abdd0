"""Choosing 은/는, 이/가, 을/를, 과/와 and (으)로 by how a word is read aloud."""

import re

_NONE, _RIEUL, _OTHER = 0, 8, 1
_PAIRS = {"은": "는", "이": "가", "을": "를", "과": "와", "으로": "로"}
PARTICLES = frozenset(_PAIRS)

_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
_LETTERS = {"l": "엘", "r": "알", "m": "엠", "n": "엔"}
_UNITS = {"g": "램", "kg": "램", "mg": "램", "%": "트", "p": "피", "gb": "트", "l": "터"}
_WORD_ENDINGS = (("le", "플"), ("l", "올"), ("m", "임"), ("n", "린"), ("ng", "링"), ("ck", "랙"))
_ASIDE = re.compile(r"(?<=\S)\s*\([^()]*\)$")
_TAIL = re.compile(r"([가-힣]|\d|(?<![A-Za-z])[A-Za-z]+|%)[^가-힣\dA-Za-z%]*$")


def _last_syllable(word: str) -> str:
    # A particle after an aside agrees with the word before it: 운동화(흰색)는.
    word = _ASIDE.sub("", word.strip())
    if "가" <= word[-1:] <= "힣":
        return word[-1]
    found = _TAIL.search(word)
    if found is None:
        return "가"
    tail, lower = found[1], found[1].lower()
    if "가" <= tail <= "힣":
        return tail
    if tail.isdigit():
        return _DIGITS.get(tail, "영")  # 십, 백, 천 and 만 all close as 영 does
    after_number = word[: found.start()][-1:].isdigit()
    if after_number and not tail.endswith("XL"):
        return _UNITS.get(lower, "터")
    if len(tail) <= 2 or (tail.isupper() and len(tail) == 3):
        return _LETTERS.get(lower[-1], "이")
    return next((sound for ending, sound in _WORD_ENDINGS if lower.endswith(ending)), "드")


def _final(word: str) -> int:
    final = (ord(_last_syllable(word)) - ord("가")) % 28
    return final if final in (_NONE, _RIEUL) else _OTHER


def attach(word: str, particle: str) -> str:
    """`particle` is given in its form after a consonant."""
    final = _final(word)
    after_vowel = final == _NONE or (final == _RIEUL and particle == "으로")
    return word + (_PAIRS[particle] if after_vowel else particle)


def continued(sentence: str) -> str | None:
    """ "접수했습니다" as "접수했고", to carry on into the next; None for any other ending."""
    if sentence.endswith("습니다"):
        return sentence[:-3] + "고"
    stem = sentence[-3:-2]
    if sentence.endswith("니다") and "가" <= stem <= "힣" and (ord(stem) - ord("가")) % 28 == 17:
        return sentence[:-3] + chr(ord(stem) - 17) + "고"
    return None

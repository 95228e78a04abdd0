"""The shapes that a verb's stem takes before its endings."""

from functools import cache

from haru_services.policy.polish import final_of

# A stem's last vowel merges with the ending 어: ㅗ→ㅘ, ㅜ→ㅝ, ㅚ→ㅙ, ㅣ→ㅕ, ㅡ→ㅓ or ㅏ.
_MERGED_VOWELS = {8: (9,), 13: (14,), 11: (10,), 20: (6,), 18: (4, 0)}
_NIEUN, _DIGEUT, _RIEUL, _MIEUM, _BIEUP, _SSANG_SIOT, _HIEUT = 4, 7, 8, 16, 17, 20, 27
_ENDING_FINALS = (0, _NIEUN, _RIEUL, _MIEUM, _BIEUP, _SSANG_SIOT)


def regular_forms(syllable: str) -> str:
    """Of a stem's last syllable: 꾸 is also 꾼, 꿀, 꿔 and 꿨."""
    if final_of(syllable) != 0:
        return syllable
    code = ord(syllable)
    vowel = (code - ord("가")) // 28 % 21
    merged = (1,) if syllable == "하" else _MERGED_VOWELS.get(vowel, ())
    forms = [code + final for final in _ENDING_FINALS]
    forms += [code + (other - vowel) * 28 + final for other in merged for final in (0, _SSANG_SIOT)]
    return "".join(map(chr, forms))


@cache
def forms_of(stem: str) -> frozenset[str]:
    """Irregular ones too: 무겁 gives 무거, and 마르 gives 말라. Some may never be written."""
    head, last = stem[:-1], stem[-1:]
    if last == "하" and len(head) > 1:
        return frozenset({head})
    forms = {head + form for form in regular_forms(last)} if last else set()
    final = final_of(last) or 0
    bare = ord(last) - final if last else 0
    if final == _BIEUP:
        forms |= {head + chr(bare) + ending for ending in "우운울움웠워"}
    elif final in (_RIEUL, _HIEUT) and head:
        forms |= {head + chr(bare + other) for other in (0, _NIEUN, _BIEUP)}
    elif final == _DIGEUT:
        forms |= {head + chr(bare + _RIEUL) + ending for ending in "어었으은을"}
    elif last == "르" and head and final_of(head[-1]) == 0:
        forms |= {head[:-1] + chr(ord(head[-1]) + _RIEUL) + ending for ending in "라러랐렀"}
    return frozenset(forms)

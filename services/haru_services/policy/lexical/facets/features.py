"""What the facet classifier sees of a sentence: its letters, and what its words may mean."""

from haru_services.policy.lexical.concepts import Side, normalise
from haru_services.policy.lexical.wording import read_wording

LONGEST = 160  # letters; of a longer text the end is read
ENDING = 14  # letters
_SYLLABLES, _FINALS = ord("가"), 28


def features_of(text: str, side: Side) -> list[str]:
    text = text[-LONGEST:]
    wording = read_wording(text, side)
    pairs = _runs(wording.tight, 2)
    found = [*wording.tight, *pairs]
    # An ending changes a verb's last consonant: 비치, 비침 and 비칠 share their open syllables.
    found += [f"~{first}{_opened(second)}" for first, second in map(tuple, pairs)]
    found += [f"^{word[:size]}" for word in normalise(text).split() for size in (1, 2, 3)]
    if side == "asked":  # a question comes to its point last
        found += [f"${run}" for size in (1, 2) for run in _runs(wording.tight[-ENDING:], size)]
    found += [f"={word}" for word in sorted(wording.words)]
    found += [f">{word}" for word in sorted(wording.implied)]
    found += [f"#{name}" for name in sorted(wording.concepts)]
    return list(dict.fromkeys(found))


def _runs(text: str, size: int) -> list[str]:
    return [text[at : at + size] for at in range(len(text) - size + 1)]


def _opened(letter: str) -> str:
    """The syllable without its final consonant."""
    if letter < "가":
        return letter
    return chr(ord(letter) - (ord(letter) - _SYLLABLES) % _FINALS)

"""One spelling for text that looks the same."""

import re
import unicodedata
from typing import NamedTuple

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Hangul letters that draw nothing
_UNUSUAL = re.compile(r"[^\n -~가-힣ㄱ-ㅣ]")
_BLANKS = re.compile(r" {2,}")
_BREAKS = re.compile(r" ?\n[ \n]*")
_JAMO_NAME = re.compile(r"^(?:HALFWIDTH )?HANGUL (?:CHOSEONG|JUNGSEONG|JONGSEONG|LETTER)")


def normalize(text: str) -> str:
    """Compose Hangul, narrow full-width characters, and drop emoji and invisible characters.

    NFKC is not applied to the whole text: it turns ㅠㅠ and ㅇㅇ into conjoining letters, and
    joins them to their neighbours. Line breaks stay, since shoppers end sentences with them.
    """
    if _UNUSUAL.search(text):
        text = unicodedata.normalize("NFC", text.translate(_FULL_WIDTH))
        text = _UNUSUAL.sub(lambda found: _plain(found.group()), text)
        # Again, for the letters of a syllable that an invisible character had kept apart.
        text = unicodedata.normalize("NFC", text)
    if "  " in text or "\n" in text:
        text = _BREAKS.sub("\n", _BLANKS.sub(" ", text))
    return text.strip()


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in "\r\x0b\x0c\x85\u2028\u2029":
        return "\n"
    if character.isspace() or character in _FILLERS:
        return " "
    if character in "❓❔⁉":
        return "?"
    if character in "。ᆞᆢㆍ":
        return "·" if character == "ㆍ" else "."
    if category[0] in "CM":
        return ""
    if category == "Pd":
        return "-"
    name = unicodedata.name(character, "")
    if _JAMO_NAME.match(name):
        try:
            return unicodedata.lookup(_JAMO_NAME.sub("HANGUL LETTER", name))
        except KeyError:
            return ""
    folded = unicodedata.normalize("NFKC", character)
    if folded != character:
        return "".join(part for part in folded if unicodedata.category(part)[0] != "M")
    return " " if category in ("So", "Sk") else character


class Morpheme(NamedTuple):
    """As Kiwi finds it: its dictionary form, its Sejong tag, and where it stands in the text."""

    form: str
    tag: str
    start: int
    end: int


def question_key(text: str) -> str:
    """Two questions are word for word the same when they differ only in spaces and marks."""
    return "".join(re.findall(r"[가-힣a-z\d]+", normalize(text).casefold()))

"""Whether a message is written in another language."""

import re

_HANGUL = re.compile("[가-힣ㄱ-ㅣ]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_A-Za-z가-힣ㄱ-ㅣ]")
_WORD = re.compile(r"[A-Za-z']+")
# Product names and options are often English too, but hold none of these.
_OF_A_SENTENCE = re.compile(
    "i|i'm|my|your?|is|are|was|do|does|did|can|could|where|when|what|how|why|please|want|need|"
    "have|has|not|this|refund|cancel|order|return|help|english|hello",
    re.IGNORECASE,
)
_KOREAN_SHARE = 0.15


def is_foreign(text: str) -> bool:
    words = _WORD.findall(text)
    other = len(_OTHER_SCRIPT.findall(text))
    korean = len(_HANGUL.findall(text))
    if korean > _KOREAN_SHARE * (korean + other + sum(map(len, words))):
        return False
    is_sentence = any(map(_OF_A_SENTENCE.fullmatch, words))
    return other >= 2 or is_sentence or sum(word.islower() for word in words) >= 4

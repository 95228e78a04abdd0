"""Classes of words, read from the lists in `words/`."""

import re
from importlib.resources import files


def word_list(name: str) -> frozenset[str]:
    text = (files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return frozenset(word for line in text.splitlines() for word in line.partition("#")[0].split())


def any_of(words: frozenset[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


OPTION_WORDS = word_list("options")
PLACE_WORDS = word_list("places")
NO_GOODS = word_list("no_goods") | OPTION_WORDS | PLACE_WORDS

OPTION = (
    rf"(?:{any_of(OPTION_WORDS)}|[가-힣]색|(?<![A-Za-z])(?i:[2-5]?x{{0,3}}[sml]|free)(?![A-Za-z])"
    r"|(?<!\d)\d+(?:[A-Za-z]+|호|인치|미리|밀리|센치|사이즈)|(?<![\d-])\d{2,3}(?![\d개원일시월]))"
)
SHOPPING = re.compile(any_of(word_list("shopping")))
PLACE = rf"(?:{any_of(PLACE_WORDS)}(?:주소|쪽)?)"

"""Kiwi, loaded once in a process."""

from functools import cache
from typing import Any

from kiwipiepy import Kiwi

from haru_shared.korean.text import Morpheme


@cache
def _kiwi() -> Any:
    # The dictionaries left out hold encyclopedia titles, which cost memory and start-up time
    # and make Kiwi read everyday phrases as the names of films and songs.
    return Kiwi(num_workers=1, load_default_dict=False, load_multi_dict=False)


def analyse(text: str) -> list[Morpheme]:
    return [
        Morpheme(token.form, token.tag.partition("-")[0], token.start, token.end)
        for token in _kiwi().tokenize(text)
    ]

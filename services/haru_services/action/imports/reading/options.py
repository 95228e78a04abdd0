"""Options, which each platform spells in its own way."""

import itertools
import math
import re
from functools import lru_cache

from haru_prompts.screens.imports import on_cells
from haru_services.action.imports.errors import BadValue
from haru_services.action.imports.reading.values import optional_text

_NO_OPTION = frozenset({"단일상품", "단일옵션", "옵션없음", "없음", "defaulttitle"})
# "색상: " and "사이즈=", but not the "1:" of "1:1".
_LABEL = r"[^\W\d][^:=/,;]*?\s*[:=]\s*"
_BEFORE_A_LABEL = re.compile(rf"\s*[/,;]\s*(?={_LABEL})")
_LABELLED = re.compile(rf"{_LABEL}(.+)")
_OPTION_SET = re.compile(r"[^{}]*\{(.+)\}\s*")

MAX_COMBINATIONS = 1000  # of one product


@lru_cache(maxsize=4096, typed=True)
def option(cell: object) -> str:
    """ "색상: 검정 / 사이즈: 270" becomes "검정 / 270". Anything else stays as it is spelled."""
    return "|".join(_unlabelled(part.strip()) for part in optional_text(cell).split("|"))


def _unlabelled(written: str) -> str:
    if written.replace(" ", "").lower() in _NO_OPTION:
        return ""
    parts = [_LABELLED.fullmatch(part) for part in _BEFORE_A_LABEL.split(written)]
    return " / ".join(part[1] for part in parts if part) if all(parts) else written


@lru_cache(maxsize=4096)
def option_key(written: str) -> str:
    """Equal for "검정 / 270", "검정,270" and "270 검정". Numbers keep their order: 30/32, 32/30."""
    words = re.findall(r"[^\s/,]+", written.casefold())
    return " ".join(sorted(words, key=lambda word: "" if word[0].isdigit() else word))


def combinations(written: str, independent: bool) -> list[str]:
    """Each option that Cafe24's "색상{검정|흰색}//사이즈{S|M}" stands for."""
    sets = []
    for part in filter(None, written.split("//")):
        if not (found := _OPTION_SET.fullmatch(part)):
            raise BadValue(on_cells.BAD_OPTION_SETS)
        sets.append([value.strip() for value in found[1].split("|")])
    if independent or not sets:
        return list(dict.fromkeys(itertools.chain(*sets)))
    if math.prod(map(len, sets)) > MAX_COMBINATIONS:
        raise BadValue(on_cells.MANY_OPTIONS(most=MAX_COMBINATIONS))
    return list(dict.fromkeys(map(" / ".join, itertools.product(*sets))))

"""Tell in one pass which of many patterns are worth running on a text.

`re` tries each alternative of a pattern at each position, and nearly all patterns miss nearly all
messages. So each pattern is read once for its clues: letters and pairs of letters, one of which
stands in any text that it matches. A pattern that yields none is always run.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_Nodes = list[tuple[Any, Any]]  # a parsed pattern: operators with their arguments
_ANY_TEXT = frozenset({""})  # the clue that every text holds
_WIDEST_RANGE = 64  # [ㄱ-ㅣ] is a clue, [가-힣] is none
_REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT)
_ZERO_WIDTH = (_parser.AT, _parser.ASSERT, _parser.ASSERT_NOT)


class Sieve:
    def __init__(self, patterns: Iterable[re.Pattern[str]]) -> None:
        by_clue = defaultdict(set)
        for number, pattern in enumerate(patterns):
            for clue in _clues_of(pattern):
                by_clue[clue].add(number)
        self._always = by_clue.pop("", set())
        self._by_clue = dict(by_clue)
        # These find what may be a clue, which is quicker than looking up every letter and pair.
        pairs = [clue for clue in by_clue if len(clue) == 2]
        firsts, seconds = _one_of(pair[0] for pair in pairs), _one_of(pair[1] for pair in pairs)
        self._pairs = re.compile(f"(?=({firsts}{seconds}))")
        self._letters = re.compile(_one_of(clue for clue in by_clue if len(clue) == 1))

    def candidates(self, text: str) -> list[int]:
        """The numbers, in order, of the patterns that may match. No other pattern does."""
        numbers = set(self._always)
        for clue in self._pairs.findall(text) + self._letters.findall(text):
            if clue in self._by_clue:
                numbers |= self._by_clue[clue]
        return sorted(numbers)


def _one_of(letters: Iterable[str]) -> str:
    members = re.escape("".join(sorted(set(letters))))
    return f"[{members}]" if members else "(?!)"


def _clues_of(pattern: re.Pattern[str]) -> frozenset[str]:
    if pattern.flags & re.IGNORECASE:
        return _ANY_TEXT
    return _clues(list(_parser.parse(pattern.pattern, pattern.flags)), [])


def _clues(nodes: _Nodes, after: _Nodes) -> frozenset[str]:
    """The rarest set of clues to `nodes`, which `after` follows."""
    return min(_sets_of_clues(nodes, after), key=_commonness, default=_ANY_TEXT)


def _sets_of_clues(nodes: _Nodes, after: _Nodes) -> Iterator[frozenset[str]]:
    for at, (operator, argument) in enumerate(nodes):
        rest = nodes[at + 1 :] + after
        if operator is _parser.BRANCH:
            yield frozenset().union(*(_clues(list(way), rest) for way in argument[1]))
        elif operator is _parser.SUBPATTERN:
            yield _clues(_inside(argument), rest)
        elif operator in _REPEATS and argument[0] > 0:
            yield _clues(list(argument[2]), [])
        else:
            yield _openings([(operator, argument), *rest], 2)


def _commonness(clues: frozenset[str]) -> float:
    return sum((float("inf"), 8, 1)[len(clue)] for clue in clues)


def _openings(nodes: _Nodes, length: int) -> frozenset[str]:
    """Strings of up to `length` letters, one of which begins any match of `nodes`."""
    if not nodes or not length:
        return _ANY_TEXT
    (operator, argument), *rest = nodes
    if letters := _letters(operator, argument):
        tails = _openings(rest, length - 1)
        return frozenset(letter + tail for letter in letters for tail in tails)
    if operator is _parser.BRANCH:
        return frozenset().union(*(_openings([*way, *rest], length) for way in argument[1]))
    if operator is _parser.SUBPATTERN:
        return _openings(_inside(argument) + rest, length)
    if operator in _REPEATS:
        least, most, body = argument
        taken = _openings([*body, *rest] if most == 1 else list(body), length)
        return taken if least else taken | _openings(rest, length)
    return _openings(rest, length) if operator in _ZERO_WIDTH else _ANY_TEXT


def _letters(operator: Any, argument: Any) -> str:
    """Every letter that the node matches, if it matches one of a few."""
    if operator is _parser.LITERAL:
        return chr(argument)
    if operator is _parser.RANGE and argument[1] - argument[0] < _WIDEST_RANGE:
        return "".join(map(chr, range(argument[0], argument[1] + 1)))
    if operator is _parser.IN:
        members = [_letters(*member) for member in argument]
        return "".join(members) if all(members) else ""
    return ""


def _inside(group: Any) -> _Nodes:
    _, flags, _, nodes = group
    return [_in_any_case(*node) for node in nodes] if flags & re.IGNORECASE else list(nodes)


def _in_any_case(operator: Any, argument: Any) -> tuple[Any, Any]:
    if operator is _parser.BRANCH:
        return operator, (None, [[_in_any_case(*node) for node in way] for way in argument[1]])
    if operator is _parser.LITERAL and "가" <= chr(argument) <= "힣":
        return operator, argument
    # Left out are i, k and s, which also match İ, the kelvin sign and ſ.
    if operator is _parser.LITERAL and chr(argument) in "abcdefghjlmnopqrtuvwxyz":
        return _parser.IN, [(operator, argument), (operator, ord(chr(argument).upper()))]
    return _parser.FAILURE, ()  # like any operator not named above, it gives no clue

"""A message too long to read whole: work must not grow with the number of its clauses."""

import re

MOST_CLAUSES = 64
_READ_AT_EACH_END = 6
_LONGEST_EXCERPT = 200  # characters
# Where a clause may end, as far as can be told without analysing the text.
_BREAK = re.compile(
    r"(?:[.?!\n~;,^ㄱ-ㅣ]|(?<=[요다고서데죠까줘])\s|(?<=교환|반품|환불|취소|변경)(?=\s?[^\s해하할부]))"
    r"[.?!~;,^ㄱ-ㅣ\s]*"
)


def ends_of(text: str) -> tuple[str, str] | None:
    """The opening and the close of a message of too many clauses, where people say what for."""
    breaks = [found.end() for found in _BREAK.finditer(text.rstrip(" .?!~"))]
    if len(breaks) < MOST_CLAUSES:
        return None
    opening, close = text[: breaks[_READ_AT_EACH_END - 1]], text[breaks[-_READ_AT_EACH_END] :]
    return opening[:_LONGEST_EXCERPT].strip(), close[-_LONGEST_EXCERPT:].strip()

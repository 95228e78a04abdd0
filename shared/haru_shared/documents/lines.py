"""A document's lines without their markup, and what each looks like."""

import re
from dataclasses import dataclass

LONGEST_LINE = 2000  # a longer one is cut, which bounds the work of every pattern

# Text pasted from a web page often has no line breaks left.
_RUN_IN_ARTICLE = re.compile(r"(?<=[다요]\.) ?(?=제 ?\d+ ?조(?:의 ?\d+)? ?\([^()]{1,40}\)[ ①])")
_HEADING = re.compile(r"\s*(#{1,6})\s+")
_BOLD_LINE = re.compile(r"\s*(\*\*|__)[^*_]+\1\s*")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*[/#:.][^()]*\)")
_MARKUP = re.compile(
    r"\*\*|__|`|^\s*>+|</?(?:br|b|u|p|span|strong|em)\b[^<>]*>|<!--[^<>]*-->"
    r"|[<\[]\s*(?:전문|본조|제목)?(?:개정|신설)\s*\d{4}[^<>\[\]]*[>\]]"  # a statute's history
)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_RULE = re.compile(r"[-=*_|:\s─━]+")

_SENTENCE_END = re.compile(
    r"(?:(?<!\d)\.|[!?]|니다|[세어아해돼예에려]요|[한된있없는]다)[)\"”’」]*$"
)
_UNFINISHED = re.compile(
    r"(?:[,」』(·ㆍ]|[은는을를에와및며]|[^불추휴특정평원]가|[^문동주합협]의|으?로|에[서게]"
    r"|[하되있없않]고|[하되으]면|하여|따라|따른|관한|법|법률|시행령|약관)$"
)


@dataclass(frozen=True)
class TextLine:
    text: str
    level: int = 0  # of a Markdown heading
    bold: bool = False


def read_lines(body: str) -> list[TextLine]:
    return [
        _line(raw[start : start + LONGEST_LINE])
        for raw in _RUN_IN_ARTICLE.sub("\n", body).splitlines()
        for start in range(0, len(raw) or 1, LONGEST_LINE)
    ]


def _line(raw: str) -> TextLine:
    heading = _HEADING.match(raw)
    text = raw[heading.end() :].rstrip("# ") if heading else raw
    text = " ".join(_ESCAPE.sub(r"\1", _MARKUP.sub("", _LINK.sub(r"\1", text))).split())
    if _RULE.fullmatch(text) and "|" not in text:
        return TextLine("")
    return TextLine(text, len(heading[1]) if heading else 0, bool(_BOLD_LINE.fullmatch(raw)))


def is_rule(text: str) -> bool:
    return bool(_RULE.fullmatch(text))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


def is_unfinished(text: str) -> bool:
    """Whether the sentence plainly goes on in the next line."""
    return bool(_UNFINISHED.search(text[-6:]))

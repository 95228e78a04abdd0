"""Finds the lines that open an article (제N조) or, failing those, a section or a question."""

import re
from dataclasses import dataclass

from haru_shared.documents.lines import TextLine, ends_sentence, is_unfinished

_ARTICLE = re.compile(
    r"[\[【<■□▶◆●◎○*\- ]*제 ?(?P<number>\d{1,4}) ?조(?: ?의 ?(?P<branch>\d{1,2})(?!\d*[일개원]))?"
    r"(?: ?[(（\[【<〔](?P<title>(?:[^()（）\[\]【】<>〔〕]|\([^()]*\))*)[)）\]】>〕])?[\]】>]?"
    r"(?P<rest>.*)"
)
# What follows the number when a sentence only mentions the article.
_MENTION = re.compile(
    r"[,·ㆍ~)]|(?:에서?[는도]?|의|[을를와과은는이가도]|부터|까지|으?로)(?: |$)|에(?:따|의)"
    r"| ?(?:제 ?\d+ ?[항호]|\d+ ?항|[①-⑳] ?(?:항|에|의))"
    r"| (?:및|또는|내지|소정의|단서|본문|각 ?호|규정[에을의]|에|의|[을를와과]|등[에의을])(?: |$)"
)
_CHAPTER = re.compile(r"\W*(제 ?\d+ ?[편장절관](?: .{0,40})?|부 ?칙(?:\W.{0,40})?)")
_QUESTION = re.compile(r"\W{0,3}(?:Q ?\d*|질문 ?\d*|문 ?\d*) ?[.:)\]] ?(.+)|Q\d* (.+)", re.I)
_DECORATED = re.compile(r"[\[【<〈]([^\[\]【】<>]{2,40})[\]】>〉]|[■□▶►◆◇●◎▣★☆] ?([^:：]{2,40})")
_NUMBERING = re.compile(r"^(?:\d{1,2}(?:[.-]\d{1,2})*[.)]|[IVXⅠ-Ⅻ]+\.|[^\w(\[“‘\"']+) ?")
_NUMBERED = re.compile(r"(?:\d{1,2}|[IVXⅠ-Ⅻ]+)\. ?\D")
_TITLE_LENGTH = 30
# Levels for headings that are not Markdown's, which has 1 to 6.
_CHAPTER_LEVEL, _SECTION_LEVEL, _BOLD_LEVEL, _LEAF_LEVEL = 1, 7, 8, 9


@dataclass(frozen=True)
class Heading:
    at: int  # the line
    level: int
    title: str
    number: tuple[int, int] | None = None  # 제21조의2 is (21, 2)
    rest: str = ""  # text that follows on the heading's own line

    @property
    def label(self) -> str:
        if self.number is None:
            return self.title
        return f"제{self.number[0]}조" + (f"의{self.number[1]}" if self.number[1] else "")


def find_headings(lines: list[TextLine]) -> list[Heading]:
    if not (articles := _articles(lines)):
        return _sections(lines)
    taken = {heading.at for heading in articles}
    depth = max((lines[at].level for at in taken), default=0) or 6
    others = [
        Heading(at, line.level or _CHAPTER_LEVEL, line.text.strip("[]<>【】 "))
        for at, line in enumerate(lines)
        if at not in taken and (0 < line.level <= depth or _is_chapter(line.text))
    ]
    return sorted(articles + others, key=lambda heading: heading.at)


def _is_chapter(text: str) -> bool:
    return bool(_CHAPTER.fullmatch(text)) and not ends_sentence(text) and not is_unfinished(text)


def _articles(lines: list[TextLine]) -> list[Heading]:
    """Articles count upwards, so a line that breaks the count only mentions one."""
    candidates = [found for at, line in enumerate(lines) if (found := _article(at, line))]
    kept: list[Heading] = []
    for index, heading in enumerate(candidates):
        number = _number(heading)
        last = _number(kept[-1]) if kept else (0, 0)
        upcoming = [_number(later) for later in candidates[index + 1 : index + 3]]
        wrapped = heading.at > 0 and _runs_on(lines[heading.at - 1])
        if lines[heading.at].level:
            keep = True
        elif _follows(last, number):
            keep = not (wrapped and upcoming[:1] == [number])
        elif number == (1, 0):  # an addendum, a second policy, or the text after its contents
            keep = not wrapped
        else:
            goes_on = bool(upcoming) and _follows(number, upcoming[0])
            interrupts = any(last < later <= number for later in upcoming)
            keep = number > last and not interrupts and (goes_on or not wrapped)
        if keep:
            kept.append(heading)
    return kept


def _number(heading: Heading) -> tuple[int, int]:
    return heading.number or (0, 0)


def _follows(last: tuple[int, int], number: tuple[int, int]) -> bool:
    return number == (last[0] + 1, 0) or (number[0] == last[0] and number[1] > last[1])


def _runs_on(line: TextLine) -> bool:
    long = len(line.text) > _TITLE_LENGTH and not ends_sentence(line.text)
    return not line.level and (long or is_unfinished(line.text))


def _article(at: int, line: TextLine) -> Heading | None:
    found = _ARTICLE.fullmatch(line.text)
    if not found or (_MENTION.match(found["rest"]) and not _opens_text(found)):
        return None
    title, rest = found["title"] or "", found["rest"].strip(" .:-–")
    if rest and found["rest"].endswith("."):
        rest += "."
    if not title and len(rest) <= _TITLE_LENGTH and not ends_sentence(rest):
        title, rest = rest.rstrip("]】>"), ""
    number = (int(found["number"]), int(found["branch"] or 0))
    return Heading(at, _LEAF_LEVEL, title.strip(), number, rest)


def _opens_text(found: re.Match[str]) -> bool:
    """In "제1조(목적)이 약관은", 이 is a word of the text and no particle."""
    return bool(found["title"] and re.match(r"이 (약관|정책|규정|방침|법)", found["rest"]))


def _sections(lines: list[TextLine]) -> list[Heading]:
    marked = [found for at, line in enumerate(lines) if (found := _section(at, line))]
    if any(heading.at > 0 and heading.level < _LEAF_LEVEL for heading in marked):
        return marked
    taken = {heading.at for heading in marked}
    plain = [
        Heading(at, _SECTION_LEVEL, _bare(line.text))
        for at, line in enumerate(lines)
        if at not in taken and _stands_as_title(lines, at)
    ]
    return sorted(marked + plain, key=lambda heading: heading.at)


def _section(at: int, line: TextLine) -> Heading | None:
    text = line.text
    if asked := _QUESTION.fullmatch(text):
        question, *answer = re.split(r"(?<=\?) (?=A ?[.:)])", asked[1] or asked[2], maxsplit=1)
        return Heading(at, _LEAF_LEVEL, question.strip(), rest="".join(answer))
    if line.level and text:
        return Heading(at, line.level, _bare(text))
    if text.endswith("?") and len(text) <= 80 and ". " not in _bare(text):
        return Heading(at, _LEAF_LEVEL, _bare(text))
    if ends_sentence(text):
        return None
    if decorated := _DECORATED.fullmatch(text):
        return Heading(at, _SECTION_LEVEL, _bare(decorated[1] or decorated[2]))
    if line.bold and len(text) <= _TITLE_LENGTH:
        return Heading(at, _BOLD_LEVEL, _bare(text))
    return None


def _stands_as_title(lines: list[TextLine], at: int) -> bool:
    """A short line that is no sentence, above text: all that plain text has for a heading."""
    text = lines[at].text
    below = next((line.text for line in lines[at + 1 : at + 4] if line.text), "")
    if (
        not (text and below)
        or len(text) > _TITLE_LENGTH
        or re.search(r"[:：|] ?\S|\d[원일%]", text)
    ):
        return False
    if ends_sentence(text) or is_unfinished(text) or text.endswith("경우"):
        return False
    if _NUMBERED.match(text):
        return not _NUMBERED.match(below) and not _ends_list(lines, at)
    above = lines[at - 1].text if at else ""
    return text[0].isalpha() and (not above or at == 1 or ends_sentence(above))


def _ends_list(lines: list[TextLine], at: int) -> bool:
    return at > 0 and bool(_NUMBERED.match(lines[at - 1].text))


def _bare(text: str) -> str:
    return _NUMBERING.sub("", text.strip("[]【】 ")).strip(" :：") or text

"""Splits an article into clauses, each with its sentences and the list that they introduce."""

import re
from dataclasses import dataclass, field

from haru_shared.documents.lines import LONGEST_LINE, ends_sentence, is_unfinished
from haru_shared.documents.tables import tables_as_lists

_MARK = re.compile(
    r"(?P<clause>[①-⑳❶-❿➀-➉] ?|(?:A ?\d*|답변?) ?[.:)] ?)|(?P<note>[※☞] ?)"
    r"|(?P<number>\d{1,2}(?:의\d)?\.(?!\d| \d+\.) ?)|(?P<bracket>\(?\d{1,2}\) ?)"
    r"|(?P<letter>[가나다라마바사아자차카타파하][.)] )"
    r"|(?P<bullet>[-*+] |[-*](?=[가-힣])|[•·ㆍ∙◦○●▪▶►■□◆✔✓] ?)"
)
_INLINE_CLAUSE = re.compile(r"(?<=[다요]\.) ?(?=[①-⑳])")
_LABELLED = re.compile(r"(?P<label>[^:：.]{1,32}?) ?[:：](?!//|(?<=\d:)\d\d) ?(?:- )?(?P<value>.+)")
_ANNOUNCES = re.compile(r"다음(?! ?(?:날|달|영업일|주|해))|아래|각 ?호|[:：]$")
_SENTENCE_BREAK = re.compile(r"(?<=[가-힣)][.!?]) +|(?<=니다\.)(?=[가-힣])")
_BROKEN_WORD = re.compile(
    r"(?:[습합됩입]?니다|다\.|[을를은는에의]|으?로|에[서게는]|부터|까지)(?:\W|$)"
)
_TRAILING_ASIDE = re.compile(r"(?<=\S) ?\([^()]*\)$")
_ASIDE = re.compile(r"\((?:[^()]|\([^()]*\)){4,}\)\.?")
_CAPTION = re.compile(r"[\[<〈【].+[\]>〉】]")
_LIST_MARKS = ("number", "bracket", "letter", "bullet")
_QUALIFIES = re.compile(r"다만|단,|이 경우")
_PROSE = re.compile(r"[가-힣][은는이가을를] \S+ \S+ \S")
_WRAP_WIDTH = 35


@dataclass
class Clause:
    sentences: list[str]
    items: list[str] = field(default_factory=list)


def split_clauses(text: str) -> list[Clause]:
    clauses: list[Clause] = []
    blocks = _blocks(text)
    opened_by = ""
    for at, (mark, block) in enumerate(blocks):
        next_mark = blocks[at + 1][0] if at + 1 < len(blocks) else ""
        # "반품이 안 되는 경우" above a list leads into it, though it is no sentence.
        is_caption = _is_fragment(block) and next_mark in _LIST_MARKS and mark in ("", "clause")
        if _CAPTION.fullmatch(block) and at + 1 < len(blocks):
            clauses.append(Clause([block[1:-1].strip()]))
            opened_by = "caption"
            continue
        if clauses and not is_caption and _extends(clauses[-1], opened_by, mark, block):
            clauses[-1].items.append(block)
            continue
        leads = is_caption or mark == "clause" or announces_list(block) or not _is_entry(block)
        clauses.append(Clause(split_sentences(block)) if leads else Clause([], [block]))
        opened_by = mark
    return clauses


def _extends(clause: Clause, opened_by: str, mark: str, block: str) -> bool:
    """Whether the block is an item of the clause's list."""
    if mark in ("clause", "note"):
        return False
    if opened_by == "caption":
        return True
    if not clause.sentences:
        return _is_entry(block)
    announced = any(map(announces_list, clause.sentences)) or _is_fragment(clause.sentences[-1])
    if mark:
        return mark != opened_by and (announced or _is_entry(block))
    return bool(split_label(block)) or (announced and _is_entry(block))


def _is_fragment(block: str) -> bool:
    return _is_entry(block) and not split_label(block)


def _is_entry(block: str) -> bool:
    return bool(split_label(block)) or not ends_sentence(_TRAILING_ASIDE.sub("", block))


def announces_list(sentence: str) -> bool:
    return bool(_ANNOUNCES.search(sentence))


def split_label(item: str) -> tuple[str, str] | None:
    """ "GOLD: 2%" is the label GOLD and the value 2%."""
    found = _LABELLED.fullmatch(item)
    if not found or found["label"].count("(") > found["label"].count(")"):
        return None
    return found["label"], found["value"]


def split_sentences(text: str) -> list[str]:
    sentences: list[str] = []
    depth = 0
    for part in _SENTENCE_BREAK.split(text):
        is_aside = bool(sentences) and part.startswith("(") and part.endswith(")")
        if is_aside or (depth > 0 and len(sentences[-1]) < 400):
            sentences[-1] += f" {part}"
        else:
            sentences.append(part)
            depth = 0
        depth += part.count("(") - part.count(")")
    return sentences


def _blocks(text: str) -> list[tuple[str, str]]:
    """Paragraphs and list items, with the kind of mark that each had, and wrapped lines joined."""
    blocks: list[tuple[str, str]] = []
    is_open = False
    for line in tables_as_lists(_INLINE_CLAUSE.sub("\n", text).splitlines()):
        kind, block = blocks[-1] if is_open else ("", "")
        mark = _MARK.match(line)
        if blocks and (aside := _ASIDE.fullmatch(line, mark.end() if mark else 0)):
            # Alone it would say the opposite of the rule that it makes an exception to.
            blocks[-1] = (blocks[-1][0], f"{blocks[-1][1]} {aside[0]}")
        elif mark and not (line.startswith("다. ") and block.endswith("니")):
            blocks.append((mark.lastgroup or "", line[mark.end() :]))
        elif line and is_open and _continues(kind, block, line):
            blocks[-1] = (kind, f"{block}{'' if _BROKEN_WORD.match(line) else ' '}{line}".strip())
        elif line:
            blocks.append(("", line))
        is_open = bool(line)
    return [(kind, block) for kind, block in blocks if block]


def _continues(kind: str, block: str, line: str) -> bool:
    if len(block) > LONGEST_LINE or split_label(line):
        return False
    if ends_sentence(block):
        return bool(_QUALIFIES.match(line))
    if not block or line.startswith("(") or _BROKEN_WORD.match(line) or is_unfinished(block):
        return True
    is_prose = kind in ("", "clause") and not split_label(block) and _PROSE.search(block)
    return bool(is_prose) or len(block) >= _WRAP_WIDTH

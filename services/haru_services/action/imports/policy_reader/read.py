"""Reads a policy file into a `Document`."""

import re
import unicodedata
from importlib import import_module
from pathlib import PurePath

from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    Remark,
)
from haru_services.action.imports.policy_reader.formats import Unreadable
from haru_services.action.imports.policy_reader.limits import MAX_CHARACTERS, MAX_FILE_BYTES
from haru_shared.documents.document import Document
from haru_shared.documents.lines import ends_sentence, read_lines
from haru_shared.public import without_controls

__all__ = ["SUFFIXES", "Document", "DocumentError", "read_document"]

_FORMATS = {
    ".md": "text",
    ".markdown": "text",
    ".txt": "text",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
    ".docx": "docx",
    ".hwpx": "hwpx",
}
_OLD_FORMATS = {".hwp": "HWPX", ".doc": "DOCX"}
SUFFIXES = tuple(_FORMATS)

_TITLE_LENGTH = 60
_OPENS_A_PART = re.compile(r"\W*(?:제 ?\d+ ?[조장]|\d+[.)]|Q ?\d* ?[.:)])|[-|]|.*[:：] ")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 32, 0xA0: 32}


class DocumentError(ValueError):
    """A file that cannot be read as a policy. The message names the file and the cause."""

    def __init__(self, name: str, cause: Remark) -> None:
        self.remark = on_files.IN_FILE(file=name, cause=cause)
        super().__init__(self.remark)


def read_document(name: str, content: bytes) -> Document:
    path = PurePath(unicodedata.normalize("NFC", name))
    try:
        body = _clean(_to_markdown(path.suffix.lower(), content))
    except Unreadable as error:
        raise DocumentError(name, error.cause) from error
    return Document(title=_title(body) or path.stem, body=body)


def _to_markdown(suffix: str, content: bytes) -> str:
    if suffix in _OLD_FORMATS:
        raise Unreadable(on_files.OLD_DOCUMENT(suffix=suffix, format=_OLD_FORMATS[suffix]))
    if suffix not in _FORMATS:
        raise Unreadable(on_files.NO_DOCUMENT(suffixes=list(_FORMATS)))
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(on_files.LARGE_DOCUMENT(size=MAX_FILE_BYTES // 1_000_000))
    reader = import_module(f"{__package__}.formats.{_FORMATS[suffix]}")
    try:
        return str(reader.to_markdown(content))
    except Unreadable:
        raise
    except Exception as error:  # on a damaged file, each library fails in ways of its own
        cause = on_files.DAMAGED_DOCUMENT(format=suffix[1:].upper(), error=type(error).__name__)
        raise Unreadable(cause) from error


def _clean(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(on_files.LONG_DOCUMENT(most=MAX_CHARACTERS))
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).translate(_FULL_WIDTH)
    if not (text := without_controls(text).strip()):
        raise Unreadable(on_files.NO_TEXT)
    return f"{text}\n"


def _title(body: str) -> str:
    """The first line, unless it is already text or the first of several like headings."""
    lines = [line for line in read_lines(body) if line.text]
    if not lines:
        return ""
    first, text = lines[0], lines[0].text
    if len(text) > _TITLE_LENGTH or _OPENS_A_PART.match(text):
        return ""
    if first.level:
        has_peers = any(0 < line.level <= first.level for line in lines[1:])
        return "" if has_peers and first.level > 1 else text
    if text[0] in "[【<■□▶◆●":
        has_peers = any(line.text[0] == text[0] for line in lines[1:])
        return "" if has_peers else text.strip("[]【】<>■□▶◆● ")
    return "" if ends_sentence(text) else text

"""Reads a policy file into a `Document`."""

import codecs
import re
import unicodedata
from pathlib import PurePath

from haru_shared.documents.document import Document, DocumentError
from haru_shared.public import without_controls

__all__ = ["SUFFIXES", "Document", "DocumentError", "read_document"]

SUFFIXES = (".md", ".markdown", ".txt")

_FRONT_MATTER = re.compile(r"\A---\n(?:\S+:.*\n|[ -].*\n)+---\n")
_NOT_A_TITLE = re.compile(r"^\W*(제\s*\d+\s*[조장]|\d+[.)]|Q\d*\s*[.:)])|[.?!]$|(니다|[세어해]요)$")


def read_document(name: str, content: bytes) -> Document:
    path = PurePath(unicodedata.normalize("NFC", name))
    if path.suffix.lower() not in SUFFIXES:
        raise DocumentError(name, f"a policy file must be one of {', '.join(SUFFIXES)}")
    text = without_controls(unicodedata.normalize("NFC", _decode(name, content)))
    body = _FRONT_MATTER.sub("", text).strip()
    if not body:
        raise DocumentError(name, "it holds no text")
    return Document(title=_title(body) or path.stem, body=body + "\n")


def _decode(name: str, content: bytes) -> str:
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp949"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise DocumentError(name, "it is not text in UTF-8, UTF-16 or CP949")


def _title(body: str) -> str:
    line = body.partition("\n")[0].strip("#* ")
    return "" if len(line) > 60 or _NOT_A_TITLE.search(line) else line

"""Telling how a text file is encoded."""

import codecs
import unicodedata

from haru_services.action.imports.errors import ImportRefused


def decode(name: str, content: bytes) -> str:
    marked = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp949"):
        try:
            return unicodedata.normalize("NFC", content.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise ImportRefused(f"{name}: not text in UTF-8, UTF-16 or CP949")

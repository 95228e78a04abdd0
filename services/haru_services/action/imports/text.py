"""Telling how a text file is encoded."""

import codecs
import io
import re
import unicodedata
from typing import BinaryIO

from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    Remark,
)
from haru_services.action.imports.errors import ImportRefused

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHUNK = 1 << 20
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")


def decode(name: str | Remark, content: bytes) -> str:
    text = content.decode(encoding_of(name, io.BytesIO(content)))
    return unicodedata.normalize("NFC", text.lstrip("\ufeff"))


def encoding_of(name: str | Remark, file: BinaryIO) -> str:
    """Tries the whole file, since the first Korean word may come late in it."""
    head = file.read(4096)
    furthest = 0
    for encoding in _candidates(head):
        file.seek(0)
        line = _first_bad_line(file, encoding)
        if line is None:
            return encoding
        furthest = max(furthest, line)
    raise ImportRefused(on_files.IN_ROW(file=name, row=furthest, cause=on_files.BAD_ENCODING))


def _candidates(head: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return (encoding,)
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 20:
        return ("utf-16-be",) if even > odd else ("utf-16-le",)
    return ("utf-8", "cp949")


def _first_bad_line(file: BinaryIO, encoding: str) -> int | None:
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    vetted = encoding != "cp949"
    try:
        while chunk := file.read(_CHUNK):
            text = decoder.decode(chunk)
            if not vetted and not text.isascii():
                if not _reads_as_korean(text):
                    return line
                vetted = True
            line += text.count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    except UnicodeError:
        return line
    return None


def _reads_as_korean(text: str) -> bool:
    """Western and Japanese bytes often decode as CP949 too, but into syllables that no one uses."""
    letters = _BEYOND_ASCII.findall(text)[:2000]
    common = sum(len(letter.encode("euc_kr", "ignore")) == 2 for letter in letters)
    return common >= 0.7 * len(letters)

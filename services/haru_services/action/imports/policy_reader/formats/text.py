"""Markdown and plain text, in the encodings that Korean editors save."""

import codecs
import re

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.policy_reader.formats import Unreadable

_FRONT_MATTER = re.compile(r"\A---\r?\n(?:[^\s:#]+:.*\n|[ -] .*\n)+---\r?\n")


def to_markdown(content: bytes) -> str:
    return _FRONT_MATTER.sub("", decode(content))


def decode(content: bytes) -> str:
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Unreadable(on_files.NOT_TEXT)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # UTF-16 without a mark shows in the zero half of each space.
    little, big = (
        sum(content[at : at + 2] == space for at in range(0, min(len(content), 4000), 2))
        for space in (b" \0", b"\0 ")
    )
    if little or big:
        return ("utf-16-le" if little > big else "utf-16-be",)
    return ("utf-8-sig", "cp949")

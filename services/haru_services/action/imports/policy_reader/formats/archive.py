"""DOCX and HWPX files are zip archives, which may unpack to any size."""

import io
import zipfile

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.policy_reader.formats import Unreadable
from haru_services.action.imports.policy_reader.limits import MAX_MARKUP_BYTES, MAX_UNPACKED_BYTES

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def check_archive(content: bytes, kind: str) -> None:
    """zipfile never yields more than an entry declares, so the declared sizes can be trusted."""
    if content.startswith(_OLE_SIGNATURE):
        raise Unreadable(on_files.LOCKED_OR_OLD(format=kind))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
    markup = [entry for entry in entries if entry.filename.lower().endswith(".xml")]
    for part, limit in ((entries, MAX_UNPACKED_BYTES), (markup, MAX_MARKUP_BYTES)):
        if sum(entry.file_size for entry in part) > limit:
            raise Unreadable(on_files.LARGE_UNPACKED(size=limit // 1_000_000))

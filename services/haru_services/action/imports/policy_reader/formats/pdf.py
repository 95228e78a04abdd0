"""PDFs that hold text. A scan is refused: Haru does not guess at pictures of words."""

import io
import re
from collections import Counter

from pypdf import PageObject, PdfReader

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.policy_reader.formats import Unreadable
from haru_services.action.imports.policy_reader.limits import MAX_MARKUP_BYTES, MAX_PAGES

_PAGE_NUMBER = re.compile(
    r"[-–\s]*(?:page |p\. ?)?\d{1,3}(?: ?/ ?\d{1,3})?(?: ?쪽| ?페이지)?[-–\s]*", re.I
)
_LETTER = re.compile(r"[가-힣A-Za-z]")
_LETTERS_ON_A_PAGE = 20


def to_markdown(content: bytes) -> str:
    reader = PdfReader(io.BytesIO(content))
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable(on_files.LOCKED)
    if len(reader.pages) > MAX_PAGES:
        raise Unreadable(on_files.MANY_PAGES(most=MAX_PAGES))
    _check_unpacked_size(reader)
    pages = [_lines(number, page) for number, page in enumerate(reader.pages, 1)]
    text = "\n".join(_without_running_heads(pages))
    letters = len(_LETTER.findall(text))
    if letters < _LETTERS_ON_A_PAGE or letters < len("".join(text.split())) / 3:
        raise Unreadable(on_files.SCANNED)
    return text


def _check_unpacked_size(reader: PdfReader) -> None:
    size = 0
    for page in reader.pages:
        contents = page.get_contents()
        size += 0 if contents is None else len(contents.get_data())
        if size > MAX_MARKUP_BYTES:
            raise Unreadable(on_files.LARGE_UNPACKED(size=MAX_MARKUP_BYTES // 1_000_000))


def _lines(number: int, page: PageObject) -> list[str]:
    text = page.extract_text()
    # A picture may be a cover. Further in, skipping it would silently lose articles.
    if number > 1 and not _LETTER.search(text) and len(page.images):
        raise Unreadable(on_files.SCANNED_PAGE(page=number))
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    edges = (0, 1, len(lines) - 1)
    return [x for at, x in enumerate(lines) if not (at in edges and _PAGE_NUMBER.fullmatch(x))]


def _without_running_heads(pages: list[list[str]]) -> list[str]:
    """A line at the edge of every page is dropped, but for the document's very first."""

    def shape(line: str) -> str:
        return line if line.startswith("제") else re.sub(r"\d+", "0", line)

    edges = Counter(key for page in pages for key in {shape(x) for x in page[:1] + page[-1:]})
    running = {key for key, count in edges.items() if count >= max(2, len(pages) - 1)}
    return [
        line
        for number, page in enumerate(pages)
        for at, line in enumerate(page)
        if (number, at) == (0, 0) or at not in (0, len(page) - 1) or shape(line) not in running
    ]

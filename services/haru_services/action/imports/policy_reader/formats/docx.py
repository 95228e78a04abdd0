"""Word documents, with the numbers that Word adds by itself ("제%1조") written out."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.document import Document
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph

from haru_services.action.imports.policy_reader.formats.archive import check_archive

_SYMBOLS = {
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "ganada": "가나다라마바사아자차카타파하",
}
_TEXT = ".//w:t | .//w:r/w:tab | .//w:br"  # tracked insertions are in, deletions are not


def to_markdown(content: bytes) -> str:
    check_archive(content, "DOCX")
    document = docx.Document(io.BytesIO(content))
    blocks = _Writer(document).blocks(document.element.body)
    return "\n\n".join(blocks)


class _Writer:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._styles = {style.style_id: style for style in document.styles}
        self._counts: dict[tuple[str, int], int] = {}

    def blocks(self, container: Any) -> Iterator[str]:
        """Read from the XML, as python-docx shows neither numbering nor tracked insertions."""
        for block in container.iterchildren(qn("w:p"), qn("w:tbl")):
            if block.tag == qn("w:tbl"):
                yield from self._table(block)
            elif text := _text(block):
                yield self._paragraph(block, text)

    def _paragraph(self, paragraph: Any, text: str) -> str:
        style = self._styles.get("".join(paragraph.xpath("w:pPr/w:pStyle/@w:val")[:1]))
        name = (style.name or "") if style is not None else ""
        numbering = paragraph.xpath("w:pPr/w:numPr") or (
            style.element.xpath("w:pPr/w:numPr") if style is not None else []
        )
        text = f"{self._number(numbering[0])} {text}".strip() if numbering else text
        if heading := re.fullmatch(r"Title|Heading ([1-5])", name):
            return f"{'#' * (int(heading[1] or 0) + 1)} {text}"
        runs = [run for run in Paragraph(paragraph, self._document).runs if run.text.strip()]
        return f"**{text}**" if runs and all(run.bold for run in runs) else text

    def _table(self, table: Any) -> Iterator[str]:
        if not table.xpath("w:tr[count(w:tc) != 1]"):  # a frame around text
            for cell in table.xpath("w:tr/w:tc"):
                yield from self.blocks(cell)
            return
        rows = [
            [" ".join(map(_text, cell.iterchildren(qn("w:p")))).split() for cell in row]
            for row in _cells(table)
        ]
        lines = ["| " + " | ".join(map(" ".join, row)) + " |" for row in rows]
        yield "\n".join([lines[0], "|---|", *lines[1:]])

    def _number(self, numbering: Any) -> str:
        list_id, depth = _value(numbering, "numId"), int(_value(numbering, "ilvl") or 0)
        levels = self._levels(list_id)
        if depth >= len(levels):
            return ""
        if _value(levels[depth], "numFmt") == "bullet":
            return "-"
        self._counts[list_id, depth] = self._counts.get((list_id, depth), 0) + 1
        for deeper in range(depth + 1, len(levels)):
            self._counts.pop((list_id, deeper), None)

        def counter(placeholder: re.Match[str]) -> str:
            at = min(int(placeholder[1]) - 1, depth)
            number = self._counts.get((list_id, at), 1) + int(_value(levels[at], "start") or 1) - 1
            symbols = _SYMBOLS.get(_value(levels[at], "numFmt"), "")
            return symbols[number - 1] if 0 < number <= len(symbols) else str(number)

        return re.sub(r"%([1-9])", counter, _value(levels[depth], "lvlText"))

    def _levels(self, list_id: str) -> list[Any]:
        if not list_id.isdecimal() or list_id == "0":
            return []
        definitions = self._document.part.numbering_part.element
        shared = f"../w:num[@w:numId={list_id}]/w:abstractNumId/@w:val"
        return list(definitions.xpath(f"w:abstractNum[@w:abstractNumId={shared}]/w:lvl"))


def _cells(table: Any) -> Iterator[list[Any]]:
    """Row by row. A merged cell stands in each place that it covers."""
    above: dict[int, Any] = {}
    for row in table.xpath("w:tr"):
        first = int("".join(row.xpath("w:trPr/w:gridBefore/@w:val")) or 0)
        cells: list[Any] = []
        for cell in row.xpath("w:tc"):
            continues = cell.xpath("w:tcPr/w:vMerge[not(@w:val = 'restart')]")
            shown = above.get(first + len(cells), cell) if continues else cell
            cells += [shown] * int("".join(cell.xpath("w:tcPr/w:gridSpan/@w:val")) or 1)
        above = dict(enumerate(cells, first))
        yield cells


def _text(paragraph: Any) -> str:
    spaces = {qn("w:tab"): " ", qn("w:br"): "\n"}
    return "".join(spaces.get(node.tag, node.text or "") for node in paragraph.xpath(_TEXT)).strip()


def _value(element: Any, child: str) -> str:
    found = element.find(qn(f"w:{child}"))
    return "" if found is None else str(found.get(qn("w:val"), ""))

"""A description's HTML as lines of text, with `#` before a heading and `|` between cells."""

import re
from html import unescape

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

LONGEST_HTML = 300_000
WIDEST_SPAN = 30

_TAG = re.compile(
    r"</[a-z][a-z\d]*>|<(?:br|hr|p|div|img|table|tr|td|ul|li|span|font|center|iframe|!--)\b",
    re.IGNORECASE,
)
_EMBEDDED_FILE = re.compile(r"base64,[A-Za-z\d+/=]+")
_NOT_CONTENT = "script, style, noscript, template, svg, img, iframe, video, select, del, s, strike"
_LAYOUT_CELL_LENGTH = 200
_KEPT = ["p", "div", "section", "br", "ul", "ol", "li", "table", "tr", "td", "th"]
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_CONVERTER = MarkdownConverter(
    convert=[*_KEPT, *_HEADINGS, "b", "strong"],
    heading_style="atx",
    bullets="-",
    table_infer_header=True,
    escape_asterisks=False,
    escape_underscores=False,
)


def as_text(description: str) -> str:
    if not _TAG.search(description):
        description = unescape(description)  # some exports escape the tags themselves
    if not _TAG.search(description):
        return description
    page = BeautifulSoup(_EMBEDDED_FILE.sub("", description)[:LONGEST_HTML], "lxml")
    for element in page.select(_NOT_CONTENT):
        element.extract()
    for element in page.select("dt, summary, caption"):
        element.name = "h6"
    for element in page.select("dd, center, blockquote, pre, article, figcaption"):
        element.name = "div"
    for table in reversed(page.select("table")):
        _dissolve(table) if _only_lays_out(table) else _fill_spans(table, page)
    try:
        return _CONVERTER.convert_soup(page)
    except RecursionError:  # an editor's thousands of unclosed tags
        return page.get_text("\n")


def _only_lays_out(table: Tag) -> bool:
    cells = table.select("td, th")
    holds_text = any(len(cell.get_text(strip=True)) > _LAYOUT_CELL_LENGTH for cell in cells)
    return holds_text or len(cells) == len(table.select("tr")) or bool(table.table)


def _dissolve(table: Tag) -> None:
    for part in table.select("tr, td, th, tbody, thead"):
        if part.find_parent("table") is table:
            part.name = "div"
    table.name = "div"


def _fill_spans(table: Tag, page: BeautifulSoup) -> None:
    """A merged cell is written into every place that it covers."""
    texts: dict[tuple[int, int], str] = {}
    rows = table.select("tr")
    for down, row in enumerate(rows):
        across = 0
        for cell in row.select("td, th"):
            while (down, across) in texts:
                across += 1
            text = " ".join(cell.get_text(" " if cell.find(["br", "p"]) else "").split())
            for below in range(_span(cell, "rowspan")):
                for beside in range(_span(cell, "colspan")):
                    texts[down + below, across + beside] = text.replace("|", "/")
        row.clear()
        across = 0
        while (down, across) in texts:
            row.append(page.new_tag("td", string=texts[down, across]))
            across += 1


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name, ""))
    return min(int(given), WIDEST_SPAN) if re.fullmatch(r"[1-9]\d?", given) else 1

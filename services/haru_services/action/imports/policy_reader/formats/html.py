"""A policy page as a browser saves it."""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.policy_reader.formats import Unreadable
from haru_services.action.imports.policy_reader.formats.text import decode
from haru_services.action.imports.policy_reader.limits import MAX_HTML_BYTES

_NOT_CONTENT = (
    "script, style, noscript, template, svg, img, iframe, select, nav, aside, footer, del, s, "
    "strike, #header, #footer, #gnb, #lnb, [role=navigation], body > header:has(nav, ul)"
)
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_LAYOUT_CELL_LENGTH = 400


def to_markdown(content: bytes) -> str:
    if len(content) > MAX_HTML_BYTES:
        raise Unreadable(on_files.LARGE_PAGE(size=MAX_HTML_BYTES // 1_000_000))
    page = BeautifulSoup(decode(content), "lxml")
    title = re.split(r" [|:–-]+ ", page.title.get_text(strip=True))[0] if page.title else ""
    for element in page.select(_NOT_CONTENT):
        element.extract()
    main = page.main or page.body
    if main is None:
        return ""
    for element in main.select("summary, dt"):
        element.name = "h6"
    for element in main.select("textarea, pre"):  # shop builders put their terms in one
        element.name = "div"
    for table in main.select("table"):
        _simplify(table)
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        strip=["a", "em", "i"],
        escape_asterisks=False,
        escape_underscores=False,
    )
    body = re.sub(r"(?m)^:   ", "", converter.convert_soup(main)).strip()
    has_own_title = re.match(r"#{1,2} (?!\W*제 ?\d)", body) and len(main.select("h1, h2")) == 1
    if not body or not title or has_own_title or body.startswith("# "):
        return body
    return body if body.partition("\n")[0].strip("#* ") == title else f"# {title}\n\n{body}"


def _simplify(table: Tag) -> None:
    """A table that only lays the page out is dissolved."""
    cells = table.select("td, th")
    one_column = len(cells) == len(table.select("tr"))
    holds_text = any(len(cell.get_text()) > _LAYOUT_CELL_LENGTH for cell in cells)
    if not (one_column or holds_text or table.find(["table", *_HEADINGS])):
        return
    for part in table.select("tr, td, th, tbody, thead"):
        if part.find_parent("table") is table:
            part.name = "div"
    table.name = "div"

import io
import textwrap
import unicodedata
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hwpx import HwpxDocument
from pypdf import PdfWriter
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from haru_services.action.imports.policy_reader import limits
from haru_services.action.imports.policy_reader.formats.docx import to_markdown as word_to_markdown
from haru_services.action.imports.policy_reader.read import DocumentError, read_document
from haru_shared.documents.articles import split_articles
from haru_shared.documents.clauses import split_clauses

SOURCE = (
    (Path(__file__).parents[2] / "policy/shops/furniture/sales.md").read_text().removeprefix("# ")
)
LINES = [line for line in SOURCE.splitlines() if line]


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def as_html(lines):
    body = "".join(f"<p><span>{line}</span></p>" for line in lines[1:])
    head = f"<head><title>{lines[0]} | 나무결</title><script>제9조</script></head>"
    return f"<html>{head}<body><nav>장바구니</nav>{body}<footer>회사 소개</footer></body></html>"


def as_docx(lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    return saved(document.save)


def as_hwpx(lines):
    document = HwpxDocument.new()
    for line in lines:
        document.add_paragraph(line)
    return document.to_bytes()


def as_pdf(lines, **options):
    pdfmetrics.registerFont(UnicodeCIDFont("HYSMyeongJo-Medium"))
    rows = [row for line in lines for row in textwrap.wrap(line, 42)]
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    for start in range(0, len(rows), 15):
        canvas.setFont("HYSMyeongJo-Medium", 10)
        for at, row in enumerate([*rows[start : start + 15], f"- {start // 15 + 1} -"]):
            canvas.drawString(40, 800 - 16 * at, row)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def contents(document):
    return [(a.citation, a.title, split_clauses(a.text)) for a in split_articles(document)]


WAYS = {
    "marked.txt": lambda: SOURCE.encode("utf-8-sig"),
    "windows.TXT": lambda: SOURCE.replace("\n", "\r\n").encode("cp949"),
    "unicode.txt": lambda: SOURCE.encode("utf-16"),
    "unmarked.txt": lambda: SOURCE.encode("utf-16-le"),
    "decomposed.md": lambda: unicodedata.normalize("NFD", SOURCE).encode(),
    "page.html": lambda: as_html(LINES).encode(),
    "old.htm": lambda: as_html(LINES).encode("cp949"),
    "box.html": lambda: f"<body><textarea>{SOURCE}</textarea></body>".encode(),
    "layout.html": lambda: f"<table><tr><td>{'<br>'.join(LINES)}</td><td></td></table>".encode(),
    "word.docx": lambda: as_docx(LINES),
    "hangul.hwpx": lambda: as_hwpx(LINES),
    "print.pdf": lambda: as_pdf(LINES),
}


@pytest.mark.parametrize("name", WAYS)
def test_every_way_of_saving_a_policy_gives_the_same_clauses(name):
    expected = contents(read_document("plain.txt", SOURCE.encode()))

    assert contents(read_document(name, WAYS[name]())) == expected
    assert len(expected) == 12


def test_the_article_numbers_that_word_adds_by_itself_are_read():
    document = docx.Document()
    numbering = document.part.numbering_part.element
    level = '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="제%1조"/></w:lvl>'
    definition = f'<w:abstractNum {nsdecls("w")} w:abstractNumId="77">{level}</w:abstractNum>'
    numbering.insert(0, parse_xml(definition))
    list_id = numbering.add_num(77).numId
    for text in ("(목적) 정합니다.", "(배송) 보냅니다."):
        properties = document.add_paragraph(text)._p.get_or_add_pPr()
        properties.get_or_add_numPr().get_or_add_numId().val = list_id

    articles = split_articles(read_document("약관.docx", saved(document.save)))

    assert [str(article.citation) for article in articles] == ["약관 제1조", "약관 제2조"]


def table_as_docx():
    document = docx.Document()
    cells = document.add_table(2, 2)._cells
    for cell, text in zip(cells, ["등급", "적립률", "GOLD", "2%"], strict=True):
        cell.text = text
    return saved(document.save)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<table><tr><th>등급<th>적립률<tr><td>GOLD<td>2%</table>".encode()),
        ("a.html", "<table><tr><td>등급<td>적립률<tr><td>GOLD<td>2%</table>".encode()),
        ("a.docx", table_as_docx()),
    ],
    ids=["html", "html without header cells", "docx"],
)
def test_a_table_row_keeps_its_header(name, content):
    [article] = split_articles(read_document(name, content))

    assert split_clauses(article.text)[0].items == ["GOLD 적립률: 2%"]


def test_a_table_of_labels_and_values_loses_no_row():
    page = "<table><tr><th>배송비<td>3,000원<tr><th>배송 기간<td>2일</table>"

    [article] = split_articles(read_document("a.html", page.encode()))

    assert split_clauses(article.text)[0].items == ["배송비: 3,000원", "배송 기간: 2일"]


def blank_pdf(pages):
    writer = PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(100, 100)
    return saved(writer.write)


def inflating_archive():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * (limits.MAX_MARKUP_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", lambda: blank_pdf(1), "scanned PDF"),
        ("long.pdf", lambda: blank_pdf(limits.MAX_PAGES + 1), "more than 300 pages"),
        ("locked.pdf", lambda: as_pdf(LINES, encrypt="secret"), "password"),
        ("cut.pdf", lambda: as_pdf(LINES)[:200], "damaged"),
        ("old.hwp", lambda: b"\xd0\xcf\x11\xe0", "save it as HWPX"),
        ("renamed.hwpx", lambda: b"\xd0\xcf\x11\xe0", "older format"),
        ("text.docx", SOURCE.encode, "is not DOCX"),
        ("bomb.docx", inflating_archive, "unpacks to more than"),
        ("bomb.hwpx", inflating_archive, "unpacks to more than"),
        ("big.txt", lambda: b"a" * (limits.MAX_FILE_BYTES + 1), "larger than 20 MB"),
        ("long.txt", lambda: b"a" * (limits.MAX_CHARACTERS + 1), "500,000 characters"),
        ("picture.txt", lambda: b"\x89PNG\xff\xff\xff", "not text"),
        ("empty.md", lambda: b" \n", "no text"),
        ("empty.html", lambda: b"<title>a</title><img src=a.png>", "no text"),
        ("sheet.xlsx", lambda: b"", "must be one of"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, content, cause):
    with pytest.raises(DocumentError, match=f"^{name}: .*{cause}"):
        read_document(name, content())


def test_the_version_follows_the_text_and_not_its_encoding():
    first, again, changed = (
        read_document("a.txt", content).version
        for content in ("7일입니다.".encode(), "7일입니다.".encode("cp949"), "8일입니다.".encode())
    )

    assert first == again != changed


def test_a_merged_cell_of_a_word_table_stands_in_each_place_that_it_covers():
    document = docx.Document()
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "지역"
    table.cell(1, 2).merge(table.cell(2, 2)).text = "3,000원"
    texts = {(0, 2): "배송비", (1, 0): "제주", (1, 1): "시내", (2, 0): "울릉", (2, 1): "전체"}
    for place, text in texts.items():
        table.cell(*place).text = text

    assert word_to_markdown(saved(document.save)).splitlines() == [
        "| 지역 | 지역 | 배송비 |",
        "|---|",
        "| 제주 | 시내 | 3,000원 |",
        "| 울릉 | 전체 | 3,000원 |",
    ]

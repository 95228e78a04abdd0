"""Files as shops have them, and reading them as `--dry-run` does."""

import csv
import io

import openpyxl
import pytest
from msoffcrypto.format.ooxml import OOXMLFile

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.kinds import cells_of, columns_of, read_rows
from haru_services.action.imports.reading.source import Mapping, Source
from haru_services.action.imports.reading.table import open_table
from haru_services.action.setup import DEMO_SHOP

KEY = "a key that only tests use"

SMARTSTORE_ROW = {
    "상품주문번호": "2026031298765431",
    "주문번호": "2026031212345671",
    "택배사": "CJ대한통운",
    "송장번호": "680012345678",
    "구매자명": "김하늘",
    "구매자ID": "sky1*****",
    "수취인명": "김바다",
    "주문상태": "배송완료",
    "주문세부상태": "",
    "결제일": 46093.5587,
    "상품번호": "8812345601",
    "상품명": "린넨 셔츠",
    "옵션정보": "색상: 화이트 / 사이즈: M",
    "수량": 1,
    "최종 상품별 총 주문금액": 39000,
    "배송비 합계": 3000,
    "수취인연락처1": "010-7777-1212",
    "통합배송지": "서울특별시 종로구 봄날로 3 201호",
    "구매자연락처": "010-2345-6789",
    "주문일시": 46093.5581,
}


def demo(kind):
    with (DEMO_SHOP / f"{kind}.csv").open(encoding="utf-8") as file:
        return list(csv.reader(file))


def demo_records(kind):
    header, *rows = demo(kind)
    return [dict(zip(header, row, strict=True)) for row in rows]


def grid(*records):
    header = list({field: None for record in records for field in record})
    return [header, *([record.get(field, "") for field in header] for record in records)]


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets, password=None):
    book, plain, locked = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(plain)
    if password is None:
        return plain.getvalue()
    OOXMLFile(plain).encrypt(password, locked)
    return locked.getvalue()


def smartstore(*changes, password=None):
    rows = grid(*(SMARTSTORE_ROW | change for change in changes or [{}]))
    return as_xlsx([["엑셀 일괄발송 안내"], *rows], password=password)


def source_of(content, password="", mapping=""):
    content = as_csv(content) if isinstance(content, list) else content
    return Source("file.csv", content, password, Mapping.parse("map.toml", mapping.encode()))


def read(kind, content, *, key=KEY, notes=None, **options):
    with open_table(source_of(content, **options), kind, "Asia/Seoul") as table:
        columns = columns_of(kind, table)
        rows = read_rows(kind, table, Identities(lambda: key), [])
        records = [dict(zip(columns, cells_of(row, columns), strict=True)) for row in rows]
    if notes is not None:
        notes += map(str, table.findings.notes)
    return records


def refusal(kind, content, **options):
    with pytest.raises(ImportRefused) as raised:
        read(kind, content, **options)
    return str(raised.value)

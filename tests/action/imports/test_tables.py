import csv
import io
import re
import unicodedata
import zipfile
from datetime import datetime

import pytest

from haru_services.action.imports.reading import table
from tests.action.imports.files import as_csv, as_xlsx, demo, demo_records, grid, read, refusal

ORDER = demo_records("orders")[0]


def each_cell(rows, change):
    return [rows[0], *([change(cell) for cell in row] for row in rows[1:])]


def typed(cell):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return datetime.fromisoformat(cell)
    return int(cell) if cell.isdigit() else cell or None


WAYS = {
    "cp949": lambda rows: as_csv(rows, "cp949"),
    "utf-8 with a mark": lambda rows: as_csv(rows, "utf-8-sig"),
    "utf-16 with tabs": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "utf-16 with no mark": lambda rows: as_csv(rows, "utf-16-le"),
    "semicolons": lambda rows: b"sep=;\r\n" + as_csv(rows, delimiter=";"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", as_csv(rows).decode()).encode(),
    "a title and gaps": lambda rows: [["3월 자료"], [], rows[0], [""] * 3, *rows[1:], [], ["합계"]],
    "two files joined": lambda rows: (
        as_csv(rows[:2], "utf-8-sig") + as_csv([rows[0], *rows[2:]], "utf-8-sig")
    ),
    "other headers": lambda rows: [[h.upper().replace("_", " ") for h in rows[0]], *rows[1:]],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "padded": lambda rows: each_cell(rows, lambda cell: f" {cell}\xa0"),
    "month first": lambda rows: each_cell(
        rows, lambda cell: re.sub(r"^(\d{4})-(\d\d)-(\d\d)$", r"\2/\3/\1", cell)
    ),
    "xlsx": lambda rows: as_xlsx([["안내"]], [["제목"], [], *each_cell(rows, typed)]),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", ["orders", "products", "customers", "addresses"])
def test_every_ordinary_way_of_saving_gives_the_same_rows(kind, way):
    assert read(kind, WAYS[way](demo(kind))) == demo_records(kind)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ordered_on": "03/04/2026"}, "ordered_on '03/04/2026' is ambiguous"),
        ({"status": "보관중"}, "status '보관중' is not a status"),
        ({"quantity": "0"}, "quantity '0' must be"),
        ({"paid": ""}, "paid is empty"),
        ({"order_id": "2.02603E+15"}, "order_id '2.02603E+15' has lost digits"),
        ({"customer_id": "C002"}, "order H-1001 has another customer"),
        ({"delivered_on": "2026-01-02"}, "delivered on 2026-01-02, before"),
        ({"address": "서울".encode().decode("cp1252")}, "address 'ì„œìš¸' was garbled"),
    ],
)
def test_a_bad_cell_is_named_by_file_row_and_cause(change, cause):
    assert f"file.csv, row 3: {cause}" in refusal("orders", grid(ORDER, ORDER | change))


def test_a_broken_file_is_named_with_its_cause():
    whole = as_csv(demo("orders"))
    assert "missing column: status" in refusal("orders", whole.replace(b"status", b"state"))
    assert "two columns are called" in refusal("orders", whole.replace(b"carrier", b"Paid"))
    assert "row 2: more cells" in refusal("orders", whole.replace(b'"', b"", 2))
    shifted = as_csv(grid(demo_records("orders")[1])).replace(b'"', b"")
    assert "row 2: more cells" in refusal("orders", shifted)
    assert "header of orders, not of products" in refusal("products", whole)
    assert "row 15: only" in refusal("orders", whole[:-30])
    assert "row 16: a quotation mark" in refusal("orders", whole + b'"H-9\r\nH-10')
    assert "not text in" in refusal("customers", "customer_id,name\nC1,Renée\n".encode("cp1252"))
    assert "row 16: not text in" in refusal("orders", whole + "서울".encode("cp949"))
    assert "no header of orders" in refusal("orders", demo("addresses")[1:])
    assert "HTML" in refusal("orders", b"<html><table></table></html>")
    assert "damaged" in refusal("orders", as_xlsx(demo("orders"))[:-100])
    assert "several sheets" in refusal("orders", as_xlsx(demo("orders"), demo("orders")))


def test_a_row_that_is_listed_twice_is_refused():
    for kind in ("products", "customers", "addresses"):
        assert "is also on row 2" in refusal(kind, [*demo(kind), demo(kind)[1]])


def test_an_order_number_that_excel_rounded_is_refused():
    rounded = as_xlsx(grid(ORDER | {"order_id": 2026031212345670}))
    assert "lost digits" in refusal("orders", rounded)


def test_a_column_that_is_not_read_is_mentioned():
    notes = []
    read("orders", grid(ORDER | {"delivery_date": "2026-03-15"}), notes=notes)
    assert notes == ["file.csv: these columns are not read: delivery_date"]


def test_a_workbook_that_unpacks_out_of_all_proportion_is_refused_unread():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(30 << 20))
    assert "unpacks to 30 MB, past the limit" in refusal("orders", packed.getvalue())


def test_reading_stops_at_the_limit_of_rows_and_of_problems(monkeypatch):
    assert refusal("orders", grid(*[ORDER | {"paid": "?"}] * 500)).count("\n") == 20
    monkeypatch.setattr(table, "MAX_ROWS", 10)
    assert "more than the limit of 10 rows" in refusal("orders", demo("orders"))


def test_a_product_list_may_have_korean_headers_and_no_ids():
    listed = {
        "상품명": "린넨 셔츠",
        "색상": "화이트",
        "사이즈": "M",
        "판매가": "39,000원",
        "재고": "품절",
    }
    [row] = read("products", grid(listed))
    assert list(row.values()) == ["린넨 셔츠", "린넨 셔츠", "", "39000", "화이트 / M", "0", "", ""]


def test_a_mapping_explains_any_other_layout():
    mapping = """
        date_order = "ymd"
        statuses = { "보냄" = "배송중" }
        defaults = { quantity = 2 }
        [columns]
        order_id = "접수번호"
        ordered_on = "날짜"
        status = "진행"
        product_name = "품명"
        option = ["색", "치수"]
        unit_price = "단가"
    """
    sale = {"접수번호": "7", "날짜": "26.03.12", "진행": "보냄", "품명": "모자", "단가": "9,000"}
    [row] = read("orders", grid(sale | {"색": "빨강", "치수": "L"}), mapping=mapping)
    expected = ["7", "order-7", "2026-03-12", "배송중", "모자", "빨강 / L", "2", "18000"]
    assert list(row.values())[:8] == expected
    assert "missing column: 색" in refusal("orders", grid(sale), mapping=mapping)
    assert "names oder_id" in refusal("orders", grid(sale), mapping="columns.oder_id = '접수번호'")

import io

import openpyxl
import pytest

from haru_prompts.screens.imports.blanks import BLANKS
from haru_services.gateway.console.imports.blanks import workbook_of
from tests.action.imports.files import read, refusal

PLAIN = ["주문번호", "주문일", "상품명", "수량"]
SHIRT, SOCKS = ["A-1", "2026. 3. 2.", "셔츠", "2"], ["A-1", "2026. 3. 2.", "양말", "1"]
TYPED = {
    "주문번호": "2026030200000017",
    "주문일": "2026-03-02",
    "주문 상태": "배송완료",
    "배송 완료일": "2026-03-04",
    "주제": "반품·교환·환불",
    **dict.fromkeys(("휴대폰", "주문자 휴대폰"), "01023456789"),
    **dict.fromkeys(("재입고일", "시작일", "종료일"), "2026-04-01"),
    **dict.fromkeys(("수량", "상품별 결제 금액", "배송비", "가격", "재고", "적립금"), 2),
}


def test_a_sheet_with_plain_headers_is_read_and_says_what_it_assumed():
    notes = []
    [row] = read("orders", [[*PLAIN, "가격"], [*SHIRT, "39,000원"]], notes=notes)

    assert (row["ordered_on"], row["status"], row["paid"]) == ("2026-03-02", "결제완료", "78000")
    for assumed in ("not yet sent", "the price of one", "a customer of its own"):
        assert assumed in " ".join(notes)


@pytest.mark.parametrize(
    ("titles", "cells", "paid"),
    [
        (["결제금액"], [["20000"], ["3000"]], ["20000", "3000"]),
        (["상품별 결제금액"], [["3000"], ["3000"]], ["3000", "3000"]),
        (["단가", "결제금액"], [["1500", "3000"], ["3000", "3000"]], ["3000", "3000"]),
        (["단가", "결제금액"], [["9000", "18000"], ["2000", "18000"]], ["16200", "1800"]),
        (["단가", "결제금액"], [["9000", "23000"], ["2000", ""]], ["18000", "2000"]),
        (["단가", "결제금액", "배송비"], [["9000", "21000", "3000"]], ["18000"]),
    ],
)
def test_an_amount_is_the_items_or_the_orders_as_the_rows_show(titles, cells, paid):
    rows = [[*item, *more] for item, more in zip((SHIRT, SOCKS), cells, strict=False)]
    assert [row["paid"] for row in read("orders", [PLAIN + titles, *rows])] == paid


def test_an_amount_that_may_be_the_orders_total_is_not_guessed_at():
    rows = [[*PLAIN, "결제금액"], [*SHIRT, "23000"], [*SOCKS, "23000"]]
    assert "row 2: the order's rows have one amount" in refusal("orders", rows)


@pytest.mark.parametrize(("person", "buyer"), [("주문자", "tel-"), ("받는 분", "order-")])
def test_a_bare_phone_column_is_not_the_buyers_beside_a_recipient(person, buyer):
    rows = [[*PLAIN, "단가", person, "연락처"], [*SHIRT, "1", "김하루", "010-2345-6789"]]
    assert read("orders", rows)[0]["customer_id"].startswith(buyer)


def test_a_mapping_that_was_whole_reads_no_more_columns_than_before():
    mapping = """
        defaults = { status = "배송중" }
        [columns]
        order_id = "주문번호"
        ordered_on = "주문일"
        product_name = "상품명"
        quantity = "수량"
        paid = "가격"
    """
    rows = [[*PLAIN, "가격", "연락처", "상태"], [*SHIRT, "9000", "010-2345-6789", "?"]]
    [row] = read("orders", rows, mapping=mapping)
    assert (row["customer_id"], row["status"], row["paid"]) == ("order-A-1", "배송중", "9000")


@pytest.mark.parametrize("name", BLANKS)
def test_a_blank_workbook_is_read_whole_once_it_is_filled_in(name):
    blank, notes, saved = BLANKS[name], [], io.BytesIO()
    book = openpyxl.load_workbook(io.BytesIO(workbook_of(blank)))
    titles = [cell.value.removesuffix("(필수)") for cell in book.active[1]]
    book.active.append([TYPED.get(title, "하루의 것") for title in titles])
    book.save(saved)

    assert len(read(blank.kind, saved.getvalue(), notes=notes)) == 1
    assert notes == []

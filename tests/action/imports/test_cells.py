import csv
import io
from contextlib import suppress
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.imports.reading import values
from haru_services.action.imports.reading.dates import ORDERS, read_date
from haru_services.action.imports.reading.identity import full_number
from haru_services.action.imports.reading.options import option, option_key
from haru_shared.spreadsheet import as_cell, from_cell, to_csv


def day(cell):
    return read_date(cell, ZoneInfo("Asia/Seoul"), lambda: ORDERS)


@pytest.mark.parametrize(
    "cell",
    [
        *("89000", "89,000", "89,000원", "89,000 원", "₩89,000", "￦ 89,000", "\\89,000"),
        *("KRW 89000", "89000.00", "89,000.00", "89.000,00", "89 000", "８９０００", "'89000"),
        *("8만 9천원", "8.9000E+04", '="89000"', 89000, 89000.0, 88999.99999999999),
    ],
)
def test_money_is_read_however_it_is_spelled(cell):
    assert values.won(cell) == 89000


@pytest.mark.parametrize(
    "cell", ["89.000", "89.5", "$89", "8,90", "8.90E+04", "-1", "약 9만", True]
)
def test_money_that_is_ambiguous_rounded_or_not_won_is_refused(cell):
    with pytest.raises(ValueError):
        values.won(cell)


@given(st.integers(0, 10**12), st.sampled_from(["{}", "{:,}", "{:,}원", "₩{:,}.00"]))
def test_any_amount_reads_back_as_itself(amount, spelling):
    assert values.won(spelling.format(amount)) == amount


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-12", "2026.3.12", "2026. 3. 12.", "2026/03/12 23:59", "20260312", 20260312),
        *("2026년 3월 12일 (목) 오후 3:05", "26년 3월 12일", "2026-03-12 오전 9시 5분", "46093"),
        *("12 Mar 2026", "March 12, 2026", "12-Mar-26", "Thu, 12 Mar 2026 09:00:00 +0900"),
        *("2026-03-11T16:00:00Z", "2026-03-11 19:50:26 +0200", "2026-03-12T00:00:00.000+09:00"),
        *(46093.99, datetime(2026, 3, 12, 23, 0), "20260312153000"),
    ],
)
def test_a_date_is_read_however_it_is_spelled_and_in_the_shops_zone(cell):
    assert day(cell) == date(2026, 3, 12)


@pytest.mark.parametrize("cell", ["03/04/2026", "26.03.12", "3월 12일", "2026-02-30", "12", "내일"])
def test_a_date_is_never_guessed(cell):
    with pytest.raises(ValueError, match=r"ambiguous|not a date"):
        day(cell)


@given(st.text("0123456789-./:, +zTe년월일시만원'", max_size=24) | st.text() | st.floats())
def test_any_cell_gives_a_value_or_a_reason(cell):
    for read in (day, values.won, values.identifier, values.prose, values.stock, option):
        with suppress(ValueError):
            assert "\x00" not in str(read(cell))


def test_ids_are_kept_exactly_or_refused():
    assert values.identifier("0012") == values.identifier('="0012"') == "0012"
    assert values.identifier(2026031212345671) == "2026031212345671"
    for rounded in ("2.02603E+15", 2.026031212345671e15):
        with pytest.raises(ValueError, match="lost digits"):
            values.identifier(rounded)


def test_options_lose_their_labels_and_keep_their_spelling():
    assert option("색상: 검정 / 사이즈: 270") == option("색상=검정, 사이즈=270") == "검정 / 270"
    assert [option(o) for o in ("검정/270", "1:1 맞춤", "단일상품")] == ["검정/270", "1:1 맞춤", ""]
    assert option_key("270, black") == option_key("Black / 270")
    assert option_key("30 / 32") != option_key("32 / 30")


def test_only_a_whole_mobile_number_is_an_identity():
    for phone in ("010-2345-6789", "01023456789", "1023456789", "+82 10 2345 6789"):
        assert full_number(phone) == "+821023456789"
    for phone in ("010-****-6789", "0504-1234-5678", "010-0000-0000", "02-345-6789", "010-2345"):
        assert full_number(phone) is None


@given(st.text("=+-@＝;\t\r\n \"',a1", max_size=8))
def test_no_text_becomes_a_formula_in_a_sheet(text):
    sheet = to_csv(["a"], [[text]]).decode("utf-8-sig")
    [_, [cell]] = csv.reader(io.StringIO(sheet, newline=""))
    assert not cell.lstrip().startswith(("=", "+", "-", "@", "＝"))
    assert cell.replace("'", "") == text.replace("'", "")


@given(st.text("=+-@＝;\t\r\n \"',a01", max_size=10))
def test_a_cell_gives_back_the_text_that_went_into_it(text):
    assert from_cell(as_cell(text)) == text


@pytest.mark.parametrize(
    "text", ["- 면\n- 울", "가;-나", "'90년대", "'-'", '="1"', "＝같음", "007", "'따옴표'", "-"]
)
def test_text_that_a_sheet_marks_is_read_as_it_was(text):
    assert values.prose(as_cell(text)) == text


def test_a_sheet_opens_in_korean_excel_with_its_long_numbers_whole():
    sheet = to_csv(["주문", "금액"], [["2026031212345671", -3000]])
    assert sheet == "\ufeff주문,금액\r\n'2026031212345671,-3000\r\n".encode()

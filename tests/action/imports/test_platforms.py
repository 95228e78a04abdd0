import hmac

import pytest

from tests.action.imports.files import KEY, as_csv, as_xlsx, grid, read, refusal, smartstore

COUPANG = {
    "묶음배송번호": "640000001",
    "주문번호": "21000123456789",
    "운송장번호": "",
    "출고일(발송일)": "",
    "주문일": "2026-03-12 07:46:37",
    "등록상품명": "린넨 셔츠",
    "등록옵션명": "화이트 M",
    "노출상품ID": "7001",
    "옵션ID": "9001",
    "결제액": "78000",
    "배송비": "0",
    "구매수(수량)": "2",
    "구매자전화번호": "0504-1234-5678",
    "수취인 주소": "서울특별시 종로구 봄날로 3",
    "배송완료일": "",
}
CAFE24 = {
    "주문번호": "20260312-0000012",
    "품목별 주문번호": "20260312-0000012-01",
    "운송장번호": "",
    "주문상품명(옵션포함)": "린넨 셔츠(여름)(색상=화이트, 사이즈=M)",
    "수량": "2",
    "판매가": "39,000.00",
    "총 배송비 (첫 품목에만 표시)": "3,000",
    "수령인 휴대전화": "010-7777-1212",
    "결제일시(입금확인일)": "2026.03.12 12:00",
    "취소구분": "취소안함",
}
SHOPIFY = {
    "Name": "#1001",
    "Financial Status": "paid",
    "Fulfillment Status": "partial",
    "Currency": "KRW",
    "Discount Amount": "1000.00",
    "Created at": "2026-03-12 09:50:26 +0900",
    "Lineitem quantity": "2",
    "Lineitem name": "린넨 셔츠 - 화이트 / M",
    "Lineitem price": "10000.00",
    "Lineitem fulfillment status": "fulfilled",
    "Billing Phone": "+82 10-2345-6789",
    "Shipping Address1": "봄날로 3",
    "Shipping City": "종로구",
    "Shipping Province Name": "서울특별시",
}
BUYER = "tel-" + hmac.new(KEY.encode(), b"+821023456789", "sha256").hexdigest()[:24]


def column(rows, name):
    return [row[name] for row in rows]


def test_a_smartstore_export_is_read_as_it_comes():
    assert read("orders", smartstore()) == [
        {
            "order_id": "2026031212345671",
            "customer_id": BUYER,
            "ordered_on": "2026-03-12",
            "status": "배송완료",
            "product_id": "8812345601",
            "option": "화이트 / M",
            "quantity": "1",
            "paid": "39000",
            "address": "서울특별시 종로구 봄날로 3 201호",
            "carrier": "CJ대한통운",
            "tracking_no": "680012345678",
            "expected_on": "",
            "delivered_on": "",
            "shipping_paid": "3000",
            "product_name": "린넨 셔츠",
            "customer_name": "김하늘",
            "item_id": "2026031298765431",
        }
    ]


@pytest.mark.parametrize(
    ("status", "detail", "stage"),
    [
        ("발송대기", "신규주문", "결제완료"),
        ("발송대기", "발주확인", "상품준비중"),
        ("구매확정", "", "배송완료"),
        ("취소완료", "구매취소", "취소완료"),
    ],
)
def test_smartstores_status_words_are_known(status, detail, stage):
    rows = read("orders", smartstore({"주문상태": status, "주문세부상태": detail}))
    assert column(rows, "status") == [stage]


def test_a_platforms_problems_are_told_in_its_own_headers():
    assert "row 3: 주문상태 '알수없음'" in refusal("orders", smartstore({"주문상태": "알수없음"}))
    assert "row 3: 주문상태 is empty" in refusal("orders", smartstore({"주문상태": ""}))
    assert "row 4: item 2026031298765431 is also" in refusal("orders", smartstore({}, {}))
    without = {title: cell for title, cell in COUPANG.items() if title != "결제액"}
    assert "missing column: 결제액" in refusal("orders", grid(without))


def test_an_encrypted_workbook_needs_its_password():
    locked = smartstore(password="봄1234")
    assert read("orders", locked, password="봄1234") == read("orders", smartstore())
    assert "give its password" in refusal("orders", locked)
    assert "the password is wrong" in refusal("orders", locked, password="1234")


def test_a_name_a_masked_id_and_a_recipients_phone_never_merge_two_orders():
    masked = [{"주문번호": n, "구매자연락처": "010-****-6789"} for n in ("1", "2")]
    assert column(read("orders", smartstore(*masked)), "customer_id") == ["order-1", "order-2"]
    guests = [CAFE24 | {"주문번호": "1", "주문자ID": "비회원"}, CAFE24 | {"주문자ID": "sky1"}]
    assert column(read("orders", grid(*guests)), "customer_id") == ["order-1", "sky1"]


def test_with_no_key_a_buyer_is_named_after_their_first_order():
    rows = read("orders", smartstore({"주문번호": "1"}, {"주문번호": "2"}), key=None)
    assert column(rows, "customer_id") == ["buyer-of-1", "buyer-of-1"]


def test_coupangs_stage_follows_from_its_dates_and_a_relay_number_is_no_one():
    sent = {"운송장번호": "1234", "출고일(발송일)": "2026-03-13"}
    orders = (COUPANG, COUPANG | sent, COUPANG | sent | {"배송완료일": "2026-03-14 10:00:00"})
    rows = read("orders", as_xlsx(grid(*orders)))
    assert column(rows, "status") == ["결제완료", "배송중", "배송완료"]
    assert set(column(rows, "customer_id")) == {"order-21000123456789"}


def test_cafe24_splits_the_option_from_the_name():
    cancelled = CAFE24 | {"품목별 주문번호": "20260312-0000012-02", "취소구분": "취소"}
    rows = read("orders", as_csv(grid(CAFE24, cancelled), "cp949"))
    assert column(rows, "status") == ["결제완료", "취소완료"]
    wanted = ["린넨 셔츠(여름)", "화이트 / M", "78000", "3000"]
    assert [rows[0][c] for c in ("product_name", "option", "paid", "shipping_paid")] == wanted


def test_shopifys_later_rows_take_the_orders_fields_and_share_its_discount():
    second = {field: SHOPIFY[field] for field in ("Name", "Created at", "Lineitem price")} | {
        "Lineitem quantity": "1",
        "Lineitem name": "양말",
        "Lineitem fulfillment status": "pending",
    }
    rows = read("orders", grid(SHOPIFY, second))
    assert [list(row.values())[1:9] for row in rows] == [
        [BUYER, "2026-03-12", *item, "서울특별시 종로구 봄날로 3"]
        for item in (
            ("배송중", "린넨 셔츠", "화이트 / M", "2", "19334"),
            ("결제완료", "양말", "", "1", "9666"),
        )
    ]


def test_a_mapping_can_take_shopifys_fulfilled_for_delivered():
    rows = read("orders", grid(SHOPIFY), mapping='statuses = { fulfilled = "배송완료" }')
    assert column(rows, "status") == ["배송완료"]


def test_shopify_in_another_currency_is_refused():
    assert "row 2: Currency is 'EUR'" in refusal("orders", grid(SHOPIFY | {"Currency": "EUR"}))

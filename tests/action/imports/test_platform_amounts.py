"""A platform's file promises no more than was paid, and doubles no claim."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.imports.reading.amounts import fit_to_total
from haru_shared.messages.actions import Quote
from haru_shared.messages.commands import Cancel, Line, Return
from tests.action.imports.files import grid, read, refusal
from tests.action.imports.test_platforms import SHOPIFY, column
from tests.support.harness import running_haru

ORDER = "20260312-0000012"
CAFE24_WORDS = {
    "입금대기": "입금전, 주문접수중, 입금전 - 카드결제대기",
    "상품준비중": "상품준비중, 배송준비중, 배송대기, 배송보류, 취소신청, 취소접수 - 관리자,"
    " 취소접수거부 - 관리자, 취소처리중 - 환불전, 취소처리중 - 환불보류",
    "배송중": "배송중",
    "취소완료": "취소처리중 - 환불완료, 취소완료, 취소 완료 - 환불전, 취소 완료 - 환불요청중,"
    " 취소 완료 - 환불보류, 입금전취소 - 구매자, 입금전취소 - 자동취소, 입금전취소 - 관리자",
    "배송완료": "배송완료, 구매확정, 반품신청, 반품접수, 반품 접수 거부, 반품보류,"
    " 반품접수 - 수거완료(자동), 반품 수거 완료, 반품처리중 - 수거전, 반품처리중 - 수거완료,"
    " 반품처리중 - 환불전, 반품처리중 - 환불보류, 교환신청, 교환접수, 교환접수거부, 교환보류,"
    " 교환접수 - 수거완료(자동), 교환준비, 교환처리중 - 수거전, 교환처리중 - 수거완료,"
    " 교환처리중 - 입금전, 교환처리중 - 입금완료, 교환처리중 - 환불전, 교환처리중 - 환불완료,"
    " 교환처리중 - 환불보류, 교환완료",
    "반품완료": "반품완료 - 환불완료, 반품완료 - 환불전, 반품완료 - 환불요청중,"
    " 반품완료 - 환불보류",
}
PRODUCT = {"상품코드": "P000000A", "진열상태": "Y", "판매상태": "Y", "상품명": "린넨 셔츠"} | {
    "판매가": "39000.00",
    "할인판매가": "",
    "상품 간략설명": "시원한 린넨입니다.",
    "상품상세설명": "<p>총장 72cm</p>",
    "품목 구성방식": "T",
    "옵션입력": "[필수]색상{화이트|블루}//사이즈{M|L}",
}


def item(number=1, status="배송준비중", price=89_000, total=59_000, name="린넨 셔츠", **more):
    row = {
        "주문번호": ORDER,
        "품목별 주문번호": f"{ORDER}-0{number}",
        "주문일시": "2026-03-12 12:00:00",
        "주문자ID": "sky1",
        "주문 상태": status,
        "주문상품명": name,
        "수량": 1,
        "판매가": price,
        "총 배송비": 0,
    }
    return row | ({} if total is None else {"총 결제금액": total}) | more


async def quote(store, kind, *lines, order=ORDER, customer="sky1"):
    command = kind(order_id=order, items=[Line(line=line) for line in lines])
    return await store.ledger.quote(Quote(customer_id=customer, command=command))


async def test_a_stored_order_comes_down_to_what_was_paid_at_its_next_import(store):
    store.load("orders", grid(item(total=None)))
    store.load("orders", grid(item(**{"총 배송비": 3000})))

    claim = await store.file("sky1", Cancel(order_id=ORDER, items=[Line(line=1)]))

    assert claim.terms.amount == 59_000
    [[detail]] = store.sql("SELECT event -> 'detail' FROM outbox")
    assert detail["item_id"] == f"{ORDER}-01"


async def test_a_share_of_an_order_wide_discount_is_never_stated(store):
    store.load("orders", grid(item(), item(2, price=11_000, name="양말")))

    assert (await quote(store, Cancel, 1, 2)).terms.amount == 59_000
    claim = await store.file("sky1", Cancel(order_id=ORDER, items=[Line(line=2)]))
    await store.move(claim, "approve")

    query = "SELECT status, terms ->> 'amount', refund_due IS NOT NULL FROM claims"
    assert store.sql(query) == [("approved", None, True)]
    assert (await quote(store, Cancel, 1)).terms.amount is None


async def test_a_file_that_lacks_some_of_an_orders_rows_prices_nothing(store):
    store.load("orders", grid(item(price=50_000, total=80_000)))
    assert (await quote(store, Cancel, 1)).terms.amount is None


async def test_the_customer_is_told_no_amount_that_cannot_be_told(store, redis_url):
    store.load("orders", grid(item(), item(2, price=11_000, name="양말")))
    async with running_haru(redis_url, store.url) as haru:
        reply = await haru.say("양말 취소해 주세요", customer="sky1")

    assert reply.outcome == "acted"
    assert "0원" not in reply.text and "실제 결제 내역" in reply.text


async def test_an_exchanged_item_and_its_replacement_count_once(store):
    both = [item(status="배송완료", total=None), item(2, "배송완료", total=None)]
    store.load("orders", grid(*both))
    store.load("orders", grid(item(status="교환완료"), item(2, "배송완료")))

    assert store.items(ORDER, "stage, paid") == [("returned", 0), ("delivered", 59_000)]
    awaited = read("orders", grid(item(status="교환접수"), item(2, "교환접수 - 교환상품")))
    assert column(awaited, "paid") == ["59000"]


async def test_an_item_with_a_claim_at_the_platform_gets_no_second_one(store):
    store.load("orders", grid(item(status="반품신청")))
    refused = (await quote(store, Return, 1)).refusal
    assert (refused.code, refused.kind) == ("claimed_at_platform", "return")

    store.load("orders", grid(item(status="반품 접수 거부")))
    assert (await quote(store, Return, 1)).type == "quoted"


async def test_what_shopify_refunded_is_not_refunded_again(store):
    row = SHOPIFY | {"Lineitem fulfillment status": "pending", "Refunded Amount": "5000.00"}
    store.load("orders", grid(row))
    [[buyer]] = store.sql("SELECT customer_id FROM orders WHERE order_id = '#1001'")
    assert (await quote(store, Cancel, 1, order="#1001", customer=buyer)).terms.amount == 14_000

    part = Cancel(order_id="#1001", items=[Line(line=1, quantity=1)])
    assert (await store.file(buyer, part)).terms.amount is None


@pytest.mark.parametrize("stage", CAFE24_WORDS)
def test_every_status_word_of_cafe24_is_known(stage):
    words = CAFE24_WORDS[stage].split(", ")
    rows = (item(status=word) | {"주문번호": str(n)} for n, word in enumerate(words, 1))
    assert column(read("orders", grid(*rows)), "status") == [stage] * len(words)


@given(st.lists(st.integers(0, 10**6), min_size=1), st.integers(0, 10**7), st.integers(0, 9000))
def test_items_and_shipping_never_add_up_to_more_than_the_total(prices, total, shipping):
    records = [{"paid": price, "shipping_paid": shipping} for price in prices]
    fit_to_total(records, total, shipping)
    assert sum(r["paid"] for r in records) + records[0]["shipping_paid"] <= total
    assert all(0 <= r["paid"] <= price for r, price in zip(records, prices, strict=True))


def test_cafe24s_product_export_keeps_options_sale_price_and_description():
    rows = read("products", grid(PRODUCT | {"할인판매가": "35000"}))
    assert column(rows, "option") == ["화이트 / M", "화이트 / L", "블루 / M", "블루 / L"]
    assert rows[0]["price"] == "35000"
    assert rows[0]["description"] == "시원한 린넨입니다.\n<p>총장 72cm</p>"
    assert "row 2: 옵션입력 is not written like" in refusal(
        "products", grid(PRODUCT | {"옵션입력": "색상"})
    )


async def test_a_product_that_is_not_for_sale_has_no_stock_until_it_is_again(store):
    store.load("products", grid(PRODUCT | {"판매상태": "N"}))
    assert set(store.stock("P000000A").values()) == {0}
    store.load("products", grid(PRODUCT))
    assert set(store.stock("P000000A").values()) == {None}

"""From connecting a SmartStore to a refund that is paid once, and only on staff's word."""

import asyncio

from haru_services.action.imports.service import answer
from haru_services.connector.platforms.naver.store import signature
from haru_shared.db.postgres import connect_blocking
from haru_shared.messages.imports import ImportFile
from tests.gateway.console.desk import words_of
from tests.support.platforms.cafe24 import order
from tests.support.platforms.naver import product_order


def test_the_signature_is_that_of_the_references_example():
    assert signature("aaaabbbbcccc", "$2a$10$abcdefghijklmnopqrstuv", 1643961623299) == (
        "JDJhJDEwJGFiY2RlZmdoaWprbG1ub3BxcnN0dXVCVldZSk42T0VPdEx1OFY0cDQxa2IuTnpVaUEzbmsy"
    )


async def test_from_connecting_to_an_answered_question_and_one_cancellation(shop):
    store = shop.naver
    store.page_size = 1
    store.add(product_order("100"), product_order("101", "NEW_WORD", buyer="78"))
    await shop.connect("naver")
    await shop.desk.shows("NEW_WORD", "platforms")
    await shop.desk.submit("platforms/naver/posting", on="1")

    store.fail("PUT /v1/contents", "lose")
    stock, mine = store.ask("네이비 재고 있나요?"), store.ask("배송 언제 되나요?", "100")
    unknown, public = store.ask("대량 납품 계약서 양식도 있나요?"), store.ask("제 주문 언제 와요?")
    shop.poll("boards")
    assert "5개" in (await shop.post(stock, "posted"))[1]
    assert "캔버스 가방" in (await shop.post(mine, "posted"))[1]
    assert (await shop.post(public, "draft"))[2]
    post, draft, needs_checking = await shop.post(unknown, "draft")
    assert needs_checking
    assert "확인이 필요한 초안" in words_of(await shop.answer(post, draft))
    assert "공개 글" in words_of(await shop.answer(post, "010-2345-6789로 연락드렸습니다."))
    store.answers.append((unknown, "answered at Naver"))
    shop.poll("boards")
    await shop.post(unknown, "gone")
    assert [len(store.answers_to(n)) for n in (stock, mine, unknown, public)] == [1, 1, 1, 0]
    assert "AI 상담원" in store.answers_to(stock)[0]

    claim = await shop.file("가방 취소해 주세요", "naver-77")
    await shop.move(claim, "approve")
    await shop.reaches(claim, "approved", "awaits_refund", "", True)
    assert not store.paid_out
    store.fail("cancel/request", 503, "lose")
    assert await shop.send(claim) == 303
    assert await shop.send(claim) == 409
    await shop.reaches(claim, "refunded", "finished", "", False)
    assert store.paid_out == ["1001"] and len([w for w in store.writes if "claim" in w.path]) == 1


async def test_a_return_is_refunded_only_once_received_and_the_rest_are_to_dos(shop):
    store = shop.naver
    store.add(product_order("1", "DELIVERED", buyer="1"), product_order("2", buyer="2"))
    store.add(product_order("3", buyer="3", quantity=2), product_order("4", "DELIVERED", buyer="4"))
    store.add(product_order("5", buyer="5"), product_order("6", buyer="6"))
    await shop.connect("naver")

    claim = await shop.file("가방 반품해 주세요", "naver-1")
    await shop.move(claim, "approve")
    await shop.reaches(claim, "approved", "done")
    assert await shop.send(claim) == 409
    await shop.move(claim, "receive")
    await shop.reaches(claim, "received", "awaits_refund")
    assert not store.paid_out and await shop.send(claim) == 303
    await shop.reaches(claim, "refunded")

    moved = await shop.file("배송지를 부산 해운대구 센텀로 25 301호로 바꿔 주세요", "naver-2")
    assert "접수" in shop.haru.answers[-1].text
    swapped = await shop.file("가방 네이비로 교환해 주세요", "naver-4")
    await shop.reaches(moved, "done", "by_hand", "no_call", True)
    await shop.reaches(swapped, "accepted", "by_hand", "no_call", True)
    address = {"baseAddress": "부산 해운대구 센텀로 25", "detailedAddress": "301호"}
    store.change("21", shippingAddress=address)
    shop.poll("orders")
    await shop.told(moved, "반영되었습니다")

    half = await shop.file("가방 하나만 취소해 주세요", "naver-3")
    await shop.reaches(half, "awaiting_approval", "waiting")
    store.fail("cancel/request", "lose")
    await shop.send(half)
    await shop.reaches(half, "refunded")

    theirs = await shop.file("가방 취소해 주세요", "naver-5")
    store.change("51", productOrderStatus="CANCELED")
    shop.poll("orders")
    await shop.reaches(theirs, "refunded")

    refused = await shop.file("가방 취소해 주세요", "naver-6")
    await shop.reaches(refused, "awaiting_approval", "waiting")
    store.fail("cancel/request", {"data": {"failProductOrderInfos": [{"code": "104442"}]}})
    await shop.send(refused)
    await shop.told(refused, "받아들여지지 않아")
    await asyncio.sleep(1)
    assert store.paid_out == ["11", "31"]
    await shop.until(lambda: shop.sql("SELECT order_id FROM import_conflicts") in ([], [("6",)]))


async def test_a_buyer_sees_both_stores_only_once_their_number_is_verified(shop):
    row = "order_id,buyer_phone,ordered_on,status,product_id,quantity,paid,item_id\n"
    row += "200,010-7777-1212,2026-03-01,결제완료,8812,1,25000,2001"
    file = ImportFile(kind="orders", name="o.csv", content=row.encode(), apply=True)
    answer(connect_blocking(shop.haru.database_url), file)
    [(by_file,)] = shop.sql("SELECT customer_id FROM orders WHERE order_id = '200'")
    shop.naver.add(product_order("100"), product_order("200", buyer="99"))
    shop.naver.infos["2001"]["order"]["ordererTel"] = "010-7777-1212"
    await shop.connect("naver")
    shop.cafe24.add(order("O-1"), order("O-mirror", order_place_id="shopn"))
    await shop.connect("cafe24")
    owners = "SELECT order_id, customer_id FROM orders WHERE platform <> '' ORDER BY 1"
    assert shop.sql(owners) == [("100", "naver-77"), ("200", by_file), ("O-1", "sky1")]

    assert "담당자에게만 보임" in await shop.desk.read("customer", id="sky1")
    before = await shop.haru.say("캔버스 가방 취소해 주세요", customer="sky1", conversation="a")
    assert not before.confirmations

    async def verify(customer, phone):
        fields = {"csrf": shop.desk.csrf, "phone": phone}
        return await shop.desk.post("customer/phone", params={"id": customer}, data=fields)

    assert (await verify("sky1", "02-123-4567")).status_code == 400
    assert (await verify("sky1", "010-2345-6789")).status_code == 303
    assert (await verify("C001", "010-2345-6789")).status_code == 400
    claim = await shop.file("캔버스 가방 취소해 주세요", "sky1")
    again = await shop.haru.say("캔버스 가방 취소해 주세요", customer="naver-77")
    assert not again.confirmations and claim in again.text
    assert (await verify("sky1", "")).status_code == 400
    await shop.move(claim, "approve")
    assert shop.sql(owners)[0] == ("100", "naver-77")

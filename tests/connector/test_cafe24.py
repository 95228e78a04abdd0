"""From connecting a mall to a claim that exists there once."""

import asyncio

import httpx2

from haru_shared.streams.connection import connect
from haru_shared.streams.names import CONNECTOR_REQUESTS
from tests.gateway.console.desk import words_of
from tests.support.harness import until
from tests.support.platforms.cafe24 import FIELDS, order
from tests.support.platforms.stand_in import now


def writes_to(mall, order_id):
    return [w for w in mall.writes if f"/{order_id}/" in w.path]


async def test_from_connecting_to_an_answered_question_and_one_cancellation(shop, caplog):
    mall = shop.cafe24
    mall.add(order("O-1", total=32_000), order("O-bad", "Z99", member="other"))
    await shop.connect("cafe24")
    assert shop.sql("SELECT paid FROM order_items WHERE order_id = 'O-1'") == [(29_000,)]
    await shop.desk.shows("Z99", "platforms")

    question = mall.ask("블루 L 재고 있나요?")
    shop.poll("boards")
    post, draft, _ = await shop.post(question, "draft")
    assert "4개" in draft and draft in await shop.desk.read("boards") and not mall.writes
    mall.fail("POST /api/v2/admin/boards", "lose")
    assert (await shop.answer(post, f"{draft} <3")).status_code == 303
    await shop.post(question, "posted")
    assert (await shop.answer(post, "또 답합니다.")).status_code == 400
    assert mall.answers_to(question) == [f"{draft} &lt;3"]

    claim = await shop.file("린넨 셔츠 주문 취소해 주세요", "sky1")
    await shop.reaches(claim, "awaiting_approval", "waiting")
    mall.fail("POST /api/v2/admin/orders", "lose")
    await shop.move(claim, "approve")
    await shop.reaches(claim, "approved", "done", "refund_there")
    assert len(writes_to(mall, "O-1")) == 1 and not mall.paid_out

    mall.orders["O-1"]["items"][0]["order_status"] = "C40"
    shop.poll("orders")
    await shop.reaches(claim, "refunded", "finished", "", False)
    await shop.told(claim, "환불")
    assert shop.haru.events[0].detail["item_id"] == "O-1-01"
    assert shop.sql("SELECT count(*) FROM claims") == [(1,)]
    assert shop.sql("SELECT * FROM import_conflicts") == []

    stored = str(shop.sql("SELECT * FROM platform_accounts")) + caplog.text
    assert FIELDS["client_secret"] not in stored and "-token-" not in stored
    checked = words_of(await shop.desk.submit("platforms/cafe24/check"))
    assert "게시판 9 읽기 정상" in checked
    await shop.desk.submit("platforms/cafe24/disconnect")
    assert shop.sql("SELECT * FROM platform_accounts") == [] and not mall.grants


async def test_each_kind_of_change_is_entered_or_left_to_staff(shop):
    mall = shop.cafe24
    mall.add(*(order(name, member=name) for name in ("move", "unit", "pay", "late", "no", "size")))
    mall.add(*(order(name, "N40", member=name) for name in ("back", "swap")))
    mall.add(order("half", member="half", quantity=2), order("there", "R00", member="there"))
    await shop.connect("cafe24")

    async def address():
        claim = await shop.file("배송지를 부산 해운대구 센텀로 25 301호로 바꿔 주세요", "move")
        assert "접수" in shop.haru.answers[-1].text
        await shop.reaches(claim, "done", "by_hand", "postcode")
        assert mall.orders["move"]["receivers"][0]["address2"] == "301호"
        claim = await shop.file("배송지를 서울 종로구 봄날로 3 502호로 바꿔 주세요", "unit")
        await shop.told(claim, "반영되었습니다")

    async def paid_by_button():
        claim = await shop.file("린넨 셔츠 취소해 주세요", "pay")
        await shop.desk.shows("승인하고 카페24에서 환불하기", f"claims/{claim}")
        assert await shop.send(claim) == 303
        await shop.reaches(claim, "refunded")
        assert mall.paid_out == ["pay"]

    async def shipped_first():
        claim = await shop.file("린넨 셔츠 취소해 주세요", "late")
        await shop.reaches(claim, "awaiting_approval", "waiting")
        mall.orders["late"]["items"][0]["order_status"] = "N30"
        await shop.move(claim, "approve")
        await shop.told(claim, "먼저 출고")
        assert shop.standing(claim)[0] == "rejected"
        assert shop.sql("SELECT stage FROM order_items WHERE order_id = 'late'") == [("shipped",)]

    async def refused():
        claim = await shop.file("린넨 셔츠 취소해 주세요", "no")
        mall.fail("POST /api/v2/admin/orders/no/", 207)
        await shop.move(claim, "approve")
        await shop.told(claim, "받아들여지지 않아")
        assert claim in await shop.desk.read("claims", view="todo")
        assert await shop.send(claim, pay="") == 303
        await shop.reaches(claim, "approved", "done")

    async def returned_and_withdrawn():
        claim = await shop.file("린넨 셔츠 반품해 주세요", "back")
        await shop.move(claim, "approve")
        await shop.told(claim, "반영되었습니다")
        await shop.file("반품 신청 철회해 주세요", "back")
        await shop.reaches(claim, "withdrawn", "done")
        assert mall.orders["back"]["items"][0]["order_status"] == "N40"

    async def exchanged():
        claim = await shop.file("린넨 셔츠 블루 L로 교환해 주세요", "swap")
        await shop.reaches(claim, "accepted", "done")
        await shop.move(claim, "receive")
        old, new = mall.orders["swap"]["items"]
        await shop.until(lambda: old["order_status"] == "E31")
        old["order_status"], new["order_status"] = "E40", "N30"
        shop.poll("order")
        await shop.reaches(claim, "replacement_sent")
        lines = "SELECT stage, paid FROM order_items WHERE order_id = 'swap' ORDER BY line"
        await shop.until(lambda: shop.sql(lines) == [("returned", 0), ("shipped", 39_000)])

    async def one_of_two():
        claim = await shop.file("린넨 셔츠 하나만 취소해 주세요", "half")
        mall.fail("POST /api/v2/admin/orders/half/", "lose")
        await shop.move(claim, "approve")
        await shop.reaches(claim, "approved", "done")
        assert [item["order_status"] for item in mall.orders["half"]["items"]] == ["N20", "C10"]

    async def no_call_and_no_second_claim():
        claim = await shop.file("린넨 셔츠 블루 L로 바꿔 주세요", "size")
        await shop.reaches(claim, "done", "by_hand", "no_call", True)
        again = await shop.haru.say("린넨 셔츠 반품해 주세요", customer="there")
        assert again.outcome == "refused" and "이미 반품 신청" in again.text

    for case in (address, paid_by_button, shipped_first, refused, returned_and_withdrawn):
        await case()
    for case in (exchanged, one_of_two, no_call_and_no_second_claim):
        await case()
    counts = {name: len(writes_to(mall, name)) for name in mall.orders}
    assert counts == dict.fromkeys(mall.orders, 1) | {"back": 2, "swap": 2} | dict.fromkeys(
        ("late", "size", "there"), 0
    )


async def test_two_workers_renew_once_and_a_waiting_customer_gets_a_fresh_read(shop):
    mall = shop.cafe24
    mall.add(order("O-1", days_ago=2))
    await shop.connect("cafe24")
    await shop.haru.start("connector")
    for renewals in (1, 2):
        mall.tokens.clear()
        checks = await asyncio.gather(*(shop.desk.submit("platforms/cafe24/check") for _ in "abcd"))
        assert all("실패" not in words_of(check) for check in checks) and mall.refreshes == renewals
    assert (mall.refreshes, mall.reuses) == (2, 0)

    mall.orders["O-1"]["items"][0]["order_status"] = "N30"
    mall.add(order("O-2", member="new"))
    assert (await shop.haru.say("린넨 셔츠 취소해 주세요", customer="sky1")).outcome == "refused"
    assert (await shop.haru.say("린넨 셔츠 취소해 주세요", customer="new")).outcome == "acted"

    mall.add(order("O-3", days_ago=30, shipbegin_date=now().isoformat()))
    async with httpx2.AsyncClient(trust_env=False) as platform:
        hook = shop.desk.base_url.join("/platforms/cafe24/webhook")
        assert (await platform.post(hook, json={"event_no": 90024})).status_code == 200
    await shop.until(lambda: shop.sql("SELECT 1 FROM orders WHERE order_id = 'O-3'"))


async def test_connecting_refuses_bad_fields_and_a_consent_that_was_never_asked_for(shop):
    bad = await shop.desk.submit("platforms/cafe24/connect", **FIELDS | {"mall_id": "a.b/c"})
    assert bad.status_code == 400 and "쇼핑몰 아이디" in words_of(bad)
    forged = await shop.desk.get("platforms/consented", params={"state": "x", "code": "y"})
    assert forged.status_code == 400
    wrong = {"client_id": "app1", "client_secret": "$2a$04$AnotherSaltOfTheStore."}
    assert "인증 정보를 받지" in words_of(
        await shop.desk.submit("platforms/naver/connect", **wrong)
    )
    assert shop.sql("SELECT * FROM platform_accounts") == []

    await shop.haru.stop("connector")
    waiting = asyncio.create_task(shop.desk.submit("platforms/cafe24/connect", **FIELDS))
    async with connect(shop.haru.redis_url) as redis:
        on_the_stream = await until(lambda: redis.xrange(CONNECTOR_REQUESTS))
    assert FIELDS["client_secret"] not in str(on_the_stream)
    await shop.haru.start("connector")
    assert (await waiting).status_code == 303

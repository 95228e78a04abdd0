import asyncio
import secrets

import pytest
from playwright.async_api import expect
from pydantic import TypeAdapter

from haru_services.action.imports.service import answer
from haru_shared.db.postgres import connect_blocking
from haru_shared.messages.actions import ActionReport, Execute
from haru_shared.messages.commands import Cancel, Line, Withdraw
from haru_shared.messages.imports import ImportFile
from haru_shared.streams.names import ACTION_REQUESTS
from tests.action.imports.files import as_csv
from tests.action.imports.test_orders import export
from tests.gateway.channels.shop_page import ShopPage, Shopper
from tests.gateway.channels.stand_ins import token_for
from tests.gateway.console.desk import Desk, add_account
from tests.support.browser import chromium
from tests.support.harness import until

PHONE = "010-2345-6789"


@pytest.fixture
async def shop(serve):
    return await serve(ShopPage)


@pytest.fixture
async def site(open_site, shop):
    site = await open_site(widget_origins=shop.url, notice_seconds=600)
    shop.gateway = site.url
    file = as_csv(export("H-1002", {"buyer_phone": PHONE}))
    request = ImportFile(kind="orders", name="o.csv", content=file, apply=True)
    await asyncio.to_thread(answer, connect_blocking(site.haru.database_url), request)
    return site


@pytest.fixture
async def desk(site):
    await add_account(site.haru.database_url, "manager")
    async with Desk(site.url) as desk:
        await desk.log_in("manager")
        yield desk


async def fill_in(site, order_id, phone, browser=None):
    headers = {"X-Haru-Visitor": browser or secrets.token_hex(16), "Authorization": ""}
    form = {"order_id": order_id, "phone": phone}
    return await site.http.post("/widget/order", json=form, headers=headers)


async def test_the_form_tells_nothing_by_its_refusals_and_is_limited_however_it_is_tried(site):
    async def statuses(attempts):
        return [(await fill_in(site, *attempt)).status_code for attempt in attempts]

    refusals = [
        await fill_in(site, *attempt)
        for attempt in [
            ("H-1002", "010-2345-6780"),
            ("H-9999", PHONE),
            ("H-1001", PHONE),  # the same customer's, with no phone kept
            ("H-1002", "no number"),
        ]
    ]
    assert len({(r.status_code, r.text, r.headers["content-length"]) for r in refusals}) == 1
    assert refusals[0].status_code == 404
    assert await statuses([("h 1002", "+82 10 2345 6789")]) == [200]

    limited = [404] * 5 + [429]
    one = secrets.token_hex(16)
    assert await statuses((f"X-{n}", f"010-1111-234{n}", one) for n in range(6)) == limited
    assert await statuses(("Y-1", f"010-2222-345{n}") for n in range(6)) == limited
    assert await statuses((f"Z-{n}", "010" + "-" * n + "33334567") for n in range(6)) == limited
    assert await statuses([("H-1002", "010-4444-5678")] * 2 + [("H-1002", PHONE)]) == [
        404,
        404,
        429,
    ]


async def test_an_opened_order_is_all_that_its_guest_sees_or_touches(site, desk):
    haru = site.haru
    [theirs] = (await haru.say("후드티 반품해 주세요")).confirmations

    async def guest_says(text, order="H-1002"):
        return await haru.say(
            text, customer=f"guest:order:{order}", conversation=secrets.token_hex()
        )

    assert "무드등" in (await guest_says("주문 내역 알려 주세요")).text
    for text in [
        "주문 내역 전부 알려 주세요",
        "H-1003 어디쯤이에요?",
        "이어폰 언제 와요?",
        "제 등급이랑 포인트 알려 주세요",
        "반품 어떻게 됐어요?",
        "반품 철회해 주세요",
        "후드티 반품해 주세요",
        "배송지를 회사로 바꿔 주세요",
    ]:
        reply = await guest_says(text)
        secret = ("VIP", "12,400", "500010030003", "그레이", theirs.id, "운동화", "저장된")
        assert ([s for s in secret if s in reply.text], reply.confirmations) == ([], []), text
    other = await guest_says("이어폰 반품해 주세요")
    assert other.needs_identity, other.text
    for text in ("반품 어떻게 됐어요?", "이어폰 언제 와요?", "주문 취소해 주세요"):
        assert (await haru.say(text, customer="guest:1")).needs_identity, text
    assert (await guest_says("주문 내역 알려 주세요", order="none")).needs_identity

    gateway = next(w.worker for w in haru.workers if w.worker.service == "gateway")
    for command in (Withdraw(claim_id=theirs.id), Cancel(order_id="H-1003", items=[Line(line=1)])):
        ids = dict.fromkeys(("key", "inquiry_id", "conversation_id"), command.kind)
        request = Execute(customer_id="guest:order:H-1002", command=command, **ids)
        report = await gateway.caller.ask(ACTION_REQUESTS, request, TypeAdapter(ActionReport))
        assert report.refusal.code == "not_found"

    returned = await guest_says("운동화 반품해 주세요", order="H-1001")
    [event] = await haru.events_of(returned)
    assert (event.status, event.customer_id, event.detail["guest"]) == ("draft", "C001", True)
    assert "VIP" not in returned.text and event.detail["fee"] > 0

    moved = await guest_says("배송지를 서울특별시 강남구 비밀로 1, 101호로 바꿔 주세요")
    assert [c.status for c in moved.confirmations] == ["draft"]
    assert site.rows("SELECT 1 FROM orders WHERE address LIKE '%비밀로%'") == []
    assert "로그인하지 않고" in await desk.read(f"claims/{moved.confirmations[0].id}")

    await until(lambda: site.rows("SELECT 1 FROM turns WHERE said LIKE '%비밀로%'"))
    assert (await fill_in(site, "H-1002", PHONE)).status_code == 200
    assert (await desk.submit("customer/erase?id=C001", confirm="C001")).status_code == 303
    for table in ("turns", "traces", "claims", "channel_replies"):
        assert "비밀로" not in repr(site.rows(f"SELECT * FROM {table}")), table
    assert site.rows("SELECT * FROM order_passes") == []
    assert (await fill_in(site, "H-1002", PHONE)).status_code == 404


async def test_in_chromium_a_guest_follows_an_order_and_keeps_staffs_reply(site, shop, desk):
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 375, "height": 667})
        guest = Shopper(shop, page)
        await guest.visit()
        await guest.say("주문한 거 언제 와요?")
        await expect(guest.log.get_by_role("link", name="로그인")).to_be_visible()
        await guest.log.get_by_role("button", name="비회원 주문 조회").click()
        await page.get_by_label("주문번호").fill("H-1002")
        await page.get_by_label("주문자 휴대폰 번호").fill("01023456780")
        await guest.button("조회하기").click()
        await expect(page.get_by_role("alert")).to_contain_text("맞는 주문이 없습니다")
        await page.get_by_label("주문자 휴대폰 번호").fill("01023456789")
        await guest.button("조회하기").click()
        await expect(guest.log).to_contain_text("3월 20일")

        await guest.say("주문 취소해 주세요")
        await expect(guest.log).to_contain_text("승인한 뒤에 진행")
        await guest.arrive()
        [(claim,)] = site.rows("SELECT id FROM claims")
        await desk.submit(f"claims/{claim}/move", move="approve", expected="draft")
        await expect(guest.button("문의하기")).to_contain_text("새 답변")
        await guest.button("문의하기").click()
        await expect(guest.log.locator("p").last).to_contain_text(claim)

        await guest.button("조회 종료").click()
        await expect(guest.log).not_to_contain_text("무드등")
        await guest.say("상담원 연결해 주세요")
        await guest.button("연락처 남기기").click()
        await page.get_by_label("전화번호 또는 이메일").fill("guest@mail.example")
        await guest.button("전달하기").click()
        await expect(guest.log).to_contain_text("연락처를 담당자에게 전달했습니다")
        [(talk,)] = site.rows("SELECT conversation_id FROM claims WHERE kind = 'ticket'")
        assert "guest@mail.example" in await desk.read("conversation", id=talk)

        await guest.visit(token_for("C002"))
        await site.staff_say(talk, "내일 전화드리겠습니다.")
        await expect(guest.log.locator(".staff")).to_contain_text("내일 전화드리겠습니다.")
        elsewhere = Shopper(shop, await browser.new_page())
        await elsewhere.visit(token_for("C002"))
        await expect(elsewhere.log.locator("p")).to_have_count(1)

    assert not any("6789" in inquiry["text"] for inquiry in await site.published())

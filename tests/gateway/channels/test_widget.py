import asyncio

from playwright.async_api import expect

from haru_shared.public import REPLIES, Reply
from tests.gateway.channels.shop_page import ShopPage, Shopper
from tests.gateway.channels.stand_ins import token_for
from tests.support.browser import chromium


async def test_a_conversation_in_chromium_from_a_page_of_another_origin(open_site, serve):
    shop = await serve(ShopPage)
    site = await open_site(widget_origins=shop.url, burst_seconds=1.5)
    shop.gateway = site.url

    async with chromium() as browser:
        page = await browser.new_page()
        shopper = Shopper(shop, page)
        log, visit, say = shopper.log, shopper.visit, shopper.say

        await visit("")
        await expect(log).to_contain_text("AI 상담원")
        await say("<img src=x> 이어폰 언제 와요?")
        await expect(log.locator(".haru")).to_have_count(2)
        await expect(log).to_contain_text("<img src=x>")
        await expect(log).not_to_contain_text("500010030003")

        await visit(token_for("C001"))
        await expect(log.locator("p")).to_have_count(1)
        await say("운동화", "검정 270으로 교환하면", "배송비 얼마예요?")
        await page.get_by_role("button", name="네, 진행해 주세요").click()
        await expect(log).to_contain_text("교환 접수")
        inquiries = await site.published()
        await site.staff_say(inquiries[-1]["conversation_id"], "<b>내일</b> 수거합니다.")
        await expect(log.locator(".staff")).to_contain_text("<b>내일</b> 수거합니다.")

        await visit(token_for("C001", seconds=700))
        await expect(log.locator("p")).to_have_count(8)
        await visit(token_for("C002"))
        await expect(log.locator("p")).to_have_count(1)
        await visit(token_for("C001", seconds=-120))
        await expect(page.get_by_role("status")).to_contain_text("만료")

    assert [inquiry["customer_id"][:5] for inquiry in inquiries] == ["guest", "C001", "C001"]
    assert {inquiry["product_id"] for inquiry in inquiries} == {"P01"}
    headers = {"Origin": "http://127.0.0.1:1", "X-Haru-Visitor": "0" * 32, "Authorization": ""}
    refused = await site.http.post("/widget/messages", json={}, headers=headers)
    assert refused.status_code == 403 and "access-control-allow-origin" not in refused.headers


async def test_a_customers_chat_across_pages_and_devices_and_under_a_double_tap(open_site, serve):
    shop = await serve(ShopPage)
    site = await open_site(widget_origins=shop.url, notice_seconds=600)
    shop.gateway, token = site.url, token_for("C001")

    async def send(**fields):
        reply = Reply(inquiry_id="sent", conversation_id=talk, **fields)
        await site.haru.client.redis.xadd(REPLIES, {"data": reply.model_dump_json()})

    async with chromium() as browser:
        small = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
        phone = Shopper(shop, await browser.new_page(**small))
        laptop = Shopper(shop, await browser.new_page())
        await phone.visit(token)
        await laptop.visit(token)

        await phone.say("운동화 검정 270으로 교환하면 배송비 얼마예요?")
        await expect(laptop.log).to_contain_text("교환하면 배송비 얼마예요?")
        await expect(laptop.button("네, 진행해 주세요")).to_be_enabled()
        await expect(phone.log.locator(".customer")).to_have_count(1)
        await laptop.page.close()

        talk = (await site.published())[0]["conversation_id"]
        await phone.arrive(token)
        await send(kind="notice", text="환불 소식입니다.")
        await expect(phone.button("문의하기")).to_contain_text("새 답변 1")
        await phone.button("문의하기").click()
        await expect(phone.log).to_contain_text("환불 소식입니다.")
        await expect(phone.button("네, 진행해 주세요")).to_be_enabled()

        # The worst case, whatever this machine's speed: a first tap is answered at once, and the
        # second lands on the new button. The page's clock moves only when it is told to.
        await phone.page.clock.install(time=0)
        await phone.page.clock.pause_at(3600)
        for gap in (200, 300, 400):
            await send(text=f"{gap}번째 제안입니다.", choices=["네, 진행해 주세요"])
            await expect(phone.log).to_contain_text(f"{gap}번째")
            await phone.page.clock.run_for(gap)
            spot = await phone.button("네, 진행해 주세요").bounding_box()
            await phone.page.touchscreen.tap(spot["x"] + 20, spot["y"] + 10)
            await phone.page.clock.run_for(1000)
            assert await phone.log.locator(".customer").count() == 1
        await phone.page.clock.resume()
        assert site.rows("SELECT id FROM claims") == []

        for _ in range(2):
            await phone.page.touchscreen.tap(spot["x"] + 20, spot["y"] + 10)
            await asyncio.sleep(0.2)
        await expect(phone.log).to_contain_text("교환 접수")
        assert site.rows("SELECT terms ->> 'option' FROM claims") == [("검정 / 270",)]
        assert len(await site.published()) == 2

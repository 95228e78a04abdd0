from playwright.async_api import expect

from tests.gateway.channels.stand_ins import Server, token_for
from tests.support.browser import chromium


class ShopPage(Server):
    """A page of another origin, under a strict policy."""

    gateway, token = "", ""

    async def respond(self, request):
        policy = f"default-src 'none'; script-src {self.gateway}; connect-src {self.gateway}"
        self.headers = {
            "Content-Type": "text/html; charset=utf-8",
            "Content-Security-Policy": policy,
        }
        given = f'data-token="{self.token}" data-product="P01"'
        tag = f'<script src="{self.gateway}/widget/haru.js" {given} async></script>'
        return 200, f"<!doctype html><title>상점</title><h1>상점</h1>{tag}"


async def test_a_conversation_in_chromium_from_a_page_of_another_origin(open_site, serve):
    shop = await serve(ShopPage)
    site = await open_site(widget_origins=shop.url, burst_seconds=1.5)
    shop.gateway = site.url

    async with chromium() as browser:
        page = await browser.new_page()
        log = page.get_by_role("log")

        async def visit(token):
            shop.token = token
            await page.goto(shop.url)
            await page.get_by_role("button", name="문의하기").click()

        async def say(*texts):
            for text in texts:
                await page.keyboard.insert_text(text)
                await page.keyboard.press("Enter")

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

"""A shop's page with the widget on it, and a shopper at it."""

from tests.gateway.channels.stand_ins import Server


class ShopPage(Server):
    """A page of another origin, under a strict policy."""

    gateway, token = "", ""

    async def respond(self, request):
        policy = f"default-src 'none'; script-src {self.gateway}; connect-src {self.gateway}"
        self.headers = {
            "Content-Type": "text/html; charset=utf-8",
            "Content-Security-Policy": policy,
        }
        given = f'data-token="{self.token}" data-product="P01" data-login="/login"'
        tag = f'<script src="{self.gateway}/widget/haru.js" {given} async></script>'
        width = '<meta name="viewport" content="width=device-width">'
        return 200, f"<!doctype html>{width}<title>상점</title><h1>상점</h1>{tag}"


class Shopper:
    def __init__(self, shop, page):
        self.shop, self.page, self.log = shop, page, page.get_by_role("log")

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    async def arrive(self, token=""):
        self.shop.token = token
        await self.page.goto(self.shop.url)

    async def visit(self, token=""):
        await self.arrive(token)
        await self.button("문의하기").click()

    async def say(self, *texts):
        await self.page.get_by_label("메시지 입력").focus()
        for text in texts:
            await self.page.keyboard.insert_text(text)
            await self.page.keyboard.press("Enter")

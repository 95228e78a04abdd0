"""An owner's way from an empty home, with no command but `haru up` and no edited file."""

import asyncio
import re

from playwright.async_api import expect

from tests.action.imports.files import as_csv, smartstore
from tests.action.imports.test_how_to import POLICY, PRODUCTS
from tests.gateway.console.desk import PASSWORD
from tests.support.browser import chromium

VOID = "<h2>제4조 (방송 상품)</h2><p>라이브 방송에서 산 상품은 환불해 드리지 않습니다.</p></body>"


async def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await page.locator("[type=file]").set_input_files(file)
    await page.get_by_role("button", name="미리 보기").click()
    await page.get_by_role("button", name="이대로 가져오기").click()
    await expect(page.locator("#result")).to_contain_text("가져왔습니다")


async def next_step(page, link):
    await page.get_by_role("link", name="다음 단계 보기").click()
    await page.get_by_role("link", name=link).click()


async def test_an_owner_goes_from_an_empty_home_to_a_cited_exchange(commands):
    commands.env["HARU_HTTP_PORT"] = "0"
    async with chromium() as browser:
        await asyncio.to_thread(commands.up)
        page = await browser.new_page()
        await page.goto(
            re.search(r"http\S+/console/setup\?token=[\w-]+", commands.log.read_text())[0]
        )
        await page.get_by_label("이름").fill("사장님")
        for field in await page.locator("[type=password]").all():
            await field.fill(PASSWORD)
        await page.keyboard.press("Enter")

        await expect(page.get_by_role("main")).to_contain_text("데모 쇼핑몰입니다")
        await page.get_by_label("쇼핑몰 이름").fill("봄날상점")
        await page.get_by_label("고객 확인 후").check()
        await page.get_by_label("모두 지웁니다").check()
        await page.get_by_role("button", name="데모를 지우고 시작하기").click()

        await page.get_by_role("link", name="정책 파일 올리기").click()
        await upload(page, "반품안내.html", POLICY.replace("</body>", VOID).encode())
        await expect(page.get_by_role("main")).to_contain_text("준비가 4단계 남았습니다")

        await next_step(page, "규칙 보러 가기")
        await expect(page.get_by_role("region", name="정책 점검")).to_contain_text("라이브 방송")
        await expect(page.get_by_role("textbox", name="교환 배송비")).to_have_value("7000")
        await page.get_by_role("textbox", name="환불 기한").fill("3")
        defects = page.get_by_role("textbox", name="불량·오배송 기간")
        await expect(defects).to_have_value("")
        await defects.fill("1")
        await page.get_by_label("내는 방법").fill("교환 배송비는 상자에 함께 넣어 주세요.")
        await page.get_by_role("button", name="확인하고 저장").click()
        await expect(page.get_by_role("alert")).to_contain_text("법이 정한 3개월보다")
        await defects.fill("3")  # and all else that was typed is still there
        await page.get_by_role("button", name="확인하고 저장").click()
        await expect(page.locator("#flash")).to_contain_text("규칙을 저장했습니다")

        await next_step(page, "상품 올리기")
        await upload(page, "상품목록.csv", as_csv(PRODUCTS, "cp949"))
        await next_step(page, "주문 올리기")
        await upload(page, "발주발송관리.xlsx", smartstore())

        await next_step(page, "고객이 되어 물어보기")
        await page.get_by_label("모드").select_option("delegate")
        log = page.get_by_role("log")
        for words, answer in [("린넨 셔츠 블루 L로 교환해 주세요", "블루 / L"), ("네", "처리번호")]:
            await page.get_by_label("고객으로서 보낼 말").fill(words)
            await page.keyboard.press("Enter")
            await expect(log).to_contain_text(answer)
            await expect(page.get_by_label("고객으로서 보낼 말")).to_have_value("")
        for fact in (
            "봄날상점",
            "7,000원",
            "상자에 함께 넣어 주세요",
            "근거: 교환·반품 안내 제3조",
        ):
            await expect(log).to_contain_text(fact)

        await page.get_by_role("link", name="승인·처리").click()
        await page.get_by_role("link", name="반영할 일").click()
        await expect(page.get_by_role("table")).to_contain_text("린넨 셔츠")

        await page.get_by_role("link", name="시작하기").click()
        assert "/widget/haru.js" in await page.get_by_label("붙여 넣을 태그").input_value()
        await page.get_by_label("채팅 창을 달 쇼핑몰 주소").fill("shop.example")
        await page.get_by_role("button", name="주소 저장").click()
        await expect(page.get_by_role("main")).to_contain_text("모두 마쳤습니다")

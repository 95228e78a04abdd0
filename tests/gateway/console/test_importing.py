"""The import page, in real Chromium with a file on disk that its owner goes on editing."""

import openpyxl
from playwright.async_api import expect

from tests.gateway.console.desk import PASSWORD, add_account, sql, words_of
from tests.support.browser import chromium

HEADER = "주문번호,주문일,상품명,수량,받은 돈,상태\n"


async def test_a_file_is_matched_fixed_under_its_own_name_and_imported(haru, url, tmp_path):
    file = tmp_path / "주문.csv"

    def save(row):
        file.write_text(f"{HEADER}{row}\n", encoding="cp949")

    async def choose_after_clicking(control):
        async with page.expect_file_chooser() as opened:
            await control.click()
        await (await opened.value).set_files(file)

    await add_account(haru.database_url, "owner")
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": 600})
        await page.goto(f"{url}/console/imports")
        await page.get_by_label("이름").fill("owner")
        await page.get_by_label("비밀번호").fill(PASSWORD)
        await page.keyboard.press("Enter")
        field, result = page.locator("[type=file]"), page.locator("#result")
        preview = page.get_by_role("button", name="미리 보기")

        async with page.expect_download() as downloading:
            await page.get_by_role("link", name="재고", exact=True).click()
        blank = await downloading.value
        await blank.save_as(saved := tmp_path / blank.suggested_filename)
        assert saved.name == "재고 양식.xlsx"
        assert openpyxl.load_workbook(saved).active["C1"].value == "재고"

        save("N-1,2026-03-02,<b>셔츠</b>,두개,39000,보냄")
        await choose_after_clicking(field)
        await preview.click()
        await expect(result.get_by_text("꼭 필요한 열을 찾지 못했습니다")).to_be_in_viewport()
        await page.get_by_label("받은 돈").select_option(label="상품별 결제 금액")
        await page.get_by_role("button", name="맞춘 대로 다시 보기").click()
        await expect(result).to_contain_text("2행: ‘수량’ 칸의 ‘두개’를 읽을 수 없습니다")

        save("N-1,2026-03-02,<b>셔츠</b>,2,39000,보냄")
        await choose_after_clicking(preview)  # the browser can no longer read what it was given
        await expect(result).to_contain_text("처음 보는 주문 상태가 있습니다: 보냄")
        await page.locator("[name='status.1']").select_option(label="배송 중")

        save("N-1,2026-03-02,<b>셔츠</b>,3,39000,보냄")
        await choose_after_clicking(field)
        await preview.click()
        await page.get_by_role("button", name="이대로 가져오기").click()
        await expect(result).to_contain_text("가져왔습니다")
        items = "SELECT quantity, stage FROM order_items WHERE order_id = 'N-1'"
        assert sql(haru, items) == [(3, "shipped")]

        await page.reload()
        save("N-1,2026-03-02,<b>셔츠</b>,3,39000,배송완료")
        await choose_after_clicking(field)
        await preview.click()
        await expect(result).to_contain_text("지난번에 맞춘 대로")
        changes = page.get_by_role("region", name="바뀌는 내용")
        await expect(changes).to_contain_text("N-1 <b>셔츠</b> 주문 상태배송 중배송 완료")


async def test_a_preview_shows_only_what_the_file_holds(desk):
    async def previewed(kind, text, name="파일.csv"):
        return words_of(await desk.submit("imports", {"file": (name, text.encode())}, kind=kind))

    assert "이대로 가져오기" not in await previewed("answers", "질문,답변\n")

    answers = await previewed("answers", "질문,답변\n주차 되나요,됩니다.\n포장 되나요,\n")
    assert "다음 1개 행은 저장되지 않습니다" in answers
    assert "읽은 내용 질문 답변 주차 되나요 됩니다." in answers
    assert "만 보입니다" not in answers

    orders = "주문번호,주문일,상품명,수량,금액,주문자,연락처\n"
    orders += "N-1,2026-03-02,모자,1,900,김서연,01023456789"
    shown = "읽은 내용 주문번호 주문자 이름 주문일 주문 상태 상품명 수량"
    assert shown in await previewed("orders", orders)

    text = "<b>주문한</b> 차례대로 보냅니다. " * 10
    policy = await previewed("policies", f"# 안내\n## 출고 순서\n{text}", "안내.md")
    assert "읽은 내용 안내 출고 순서 " in policy
    assert policy.count("차례대로 보냅니다.") == 10

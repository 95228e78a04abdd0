import pytest
from playwright.async_api import expect

from haru_shared.public import Outcome
from tests.gateway.console.desk import PASSWORD, add_account, sql
from tests.support.browser import chromium
from tests.support.harness import until


@pytest.fixture
async def page(haru, url):
    await add_account(haru.database_url, "담당자")
    faults = []
    async with chromium() as browser:
        context = await browser.new_context(base_url=f"{url}/console/")
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page = await context.new_page()
        await page.goto(url)
        await page.get_by_label("이름").fill("담당자")
        await page.get_by_label("비밀번호").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await page.wait_for_url("**/console/claims")
        yield page
    assert faults == []


async def test_a_cancellation_goes_through_approval_to_a_notice_in_the_chat(page):
    chat = await page.context.new_page()
    await chat.goto("chat?customer=C001")
    await expect(chat.get_by_role("log")).to_contain_text("사람이 아닌 AI")
    await chat.get_by_label("고객으로서 보낼 말").fill("무드등 주문 취소해 주세요")
    await chat.keyboard.press("Enter")
    await expect(chat.get_by_role("log")).to_contain_text("A-1001")
    await expect(chat.locator("#trace")).to_contain_text("반품·교환·환불 정책 제7조")

    await expect(page.get_by_role("table")).to_contain_text("24,000원")  # with no reload
    await page.keyboard.press("j")
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="거절").click()
    await expect(page.get_by_role("alert")).to_contain_text("사유를 적어 주세요")
    await page.get_by_label("고객에게 전할 말").focus()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.locator("#flash")).to_contain_text("A-1001: ‘승인’")

    await expect(chat.locator(".notice")).to_contain_text("담당자가 승인했습니다")
    await expect(chat.locator(".notice")).to_contain_text("A-1001")


async def test_staff_take_a_conversation_reply_in_it_and_hand_it_back(haru, page):
    await haru.say("상담원 연결해 주세요")
    await page.goto("tickets")
    await page.get_by_role("link", name="T-1001").click()
    await page.get_by_role("button", name="대화 맡기").click()
    await expect(page.locator("#heading")).to_contain_text("담당자 님이 응대 중")

    reply = page.get_by_label("고객에게 보낼 답장")
    await reply.fill("안녕하세요, 무엇을")
    assert (await haru.say("무드등 주문 취소해 주세요")).outcome is Outcome.HELD
    await expect(page.get_by_role("log")).to_contain_text("무드등 주문 취소")
    await page.keyboard.type(" 도와드릴까요?")  # the half-typed reply and its focus are still there
    await page.keyboard.press("Control+Enter")
    await expect(reply).to_have_value("")
    [notice] = await until(lambda: haru.notices)
    assert (notice.author, notice.text) == ("staff", "안녕하세요, 무엇을 도와드릴까요?")
    assert sql(haru, "SELECT kind FROM claims") == [("ticket",)]

    await page.get_by_role("button", name="답장에 넣기").click()
    assert "24,000원" in await reply.input_value()

    await page.get_by_role("button", name="AI에게 돌려주기", exact=True).click()
    await expect(page.locator("#heading")).to_contain_text("AI가 응대 중")
    assert (await haru.say("무드등 주문 취소해 주세요")).outcome is Outcome.ACTED


async def test_a_claim_that_moves_meanwhile_keeps_the_typed_reason_and_says_so(haru, page):
    await haru.say("후드티 반품해 주세요")
    await page.goto("claims/A-1001")
    await page.get_by_label("고객에게 전할 말").fill("착용 흔적이")

    await haru.say("반품 철회해 주세요")

    await expect(page.get_by_text("그사이 상태가 바뀌었습니다")).to_be_visible()
    await page.get_by_role("button", name="거절").click()
    await expect(page.get_by_role("alert")).to_contain_text("지금 상태는 ‘철회’입니다")
    await expect(page.get_by_label("고객에게 전할 말")).to_have_value("착용 흔적이")


async def test_staff_find_a_caller_file_a_return_and_make_it_a_defect_after_receipt(haru, page):
    await haru.say("안녕하세요", customer="C002")
    await page.keyboard.press("/")
    await page.keyboard.type("2001\n")
    await page.get_by_role("link", name="H-2001").click()
    await page.get_by_role("button", name="반품 접수").click()
    await expect(page.locator("#facts")).to_contain_text("39,000원")

    await page.get_by_role("button", name="입고 기록").click()
    await page.get_by_role("link", name="진행 중").click()
    await page.get_by_role("link", name="A-1001").click()
    await page.get_by_text("내용 고치기").click()
    await page.get_by_role("combobox", name="사유").select_option(label="불량")
    await page.get_by_role("button", name="고치기").click()

    await expect(page.locator("#flash")).to_contain_text("A-1001: 내용을 고쳤습니다")
    await until(lambda: len(haru.notices) == 3)
    assert "환불 예정 금액은 42,000원" in haru.notices[2].text
    assert "42,000원" in (await haru.say("반품 어떻게 되고 있어요?", customer="C002")).text


async def test_an_unanswered_question_is_taught_and_then_answered_in_other_words(haru, page):
    answer = "요청하시면 크라프트 상자에 리본을 묶어 무료로 포장해 드립니다."
    for customer, text in [("C001", "선물 포장 되나요?"), ("C002", "혹시 선물포장도 가능한가요")]:
        assert "확인이 필요" in (await haru.say(text, customer=customer)).text
    await until(lambda: sql(haru, "SELECT count(*) FROM lessons") == [(2,)])

    await page.get_by_role("link", name="가르치기").click()
    await page.get_by_role("row", name="2회").click()
    await page.locator("[name=answer]").fill("고객센터로 문의해 주세요.")
    await page.get_by_role("button", name="가르치기").click()
    await expect(page.get_by_role("alert")).to_contain_text(
        "고객센터나 마이페이지로 보내지 않습니다"
    )
    await expect(page.locator("[name=answer]")).to_have_value("고객센터로 문의해 주세요.")
    await page.locator("[name=answer]").fill(answer)
    await page.get_by_role("button", name="가르치기").click()
    await expect(page.get_by_text("가르칠 질문이 없습니다")).to_be_visible()

    paraphrase = "친구 생일 선물인데 포장해서 보내 주실 수 있어요?"
    await page.get_by_role("link", name="답변·공지·문서").click()
    await page.get_by_label("물어볼 말").fill(paraphrase)
    await page.keyboard.press("Enter")
    await expect(page.locator("#result > blockquote").first).to_contain_text("근거 가르친 답변")
    assert answer in (await haru.say(paraphrase, customer="C003")).text

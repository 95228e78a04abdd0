"""Staff at the console and the customer in the chat, on one claim."""

import asyncio

import pytest

from haru_services.action.imports.service import answer
from haru_shared.db.postgres import connect_blocking
from haru_shared.korean.reply_rules import forbidden_in
from haru_shared.messages.imports import ImportFile
from tests.action.imports.files import as_csv
from tests.action.imports.test_orders import export
from tests.gateway.console.desk import sql, words_of
from tests.support.harness import until

CHAT = "with-C001"
LONG_NOTE = "봤습니다. 얼룩입니다. 빨았네요! 택이 없습니다. 어렵습니다. 죄송합니다."


async def flash(desk, response):
    assert response.status_code == 303, words_of(response)
    return words_of(await desk.get(desk.base_url.join(response.headers["location"])))


@pytest.fixture
def move(haru, desk):
    async def move(claim_id, name, **fields):
        """The notice that it sends."""
        [[status]] = sql(haru, "SELECT status FROM claims WHERE id = %s", claim_id)
        count = len(haru.notices)
        done = await desk.submit(f"claims/{claim_id}/move", move=name, expected=status, **fields)
        assert done.status_code == 303, words_of(done)
        return (await until(lambda: haru.notices[count:]))[0].text

    return move


async def number_of(haru, text, **fields):
    reply = await haru.say(text, **fields)
    assert reply.confirmations, reply.text
    return reply.confirmations[0].id


async def test_a_caller_is_found_by_whatever_they_can_read_out(haru, desk):
    file = as_csv(export("H-2001", {"buyer_phone": "010-2345-6789"}))
    request = ImportFile(kind="orders", name="o.csv", content=file, apply=True)
    await asyncio.to_thread(answer, connect_blocking(haru.database_url), request)
    [[name]] = sql(haru, "SELECT name FROM customers WHERE customer_id = 'C002'")

    for q in (name[1:], "2001", "h2001", "01023456789", "+82 10-2345-6789", "5000-2001-0001"):
        page = await desk.read("search", q=q)
        assert ("H-2001" in page, "H-1001" in page) == (True, False), q
    for q in ("%%%", "___", "010-2345-6780", "\\"):
        assert "검색 결과가 없습니다" in await desk.read("search", q=q)


async def test_staff_file_every_kind_once_and_hear_whether_the_customer_was_told(haru, desk):
    await haru.say("안녕하세요")
    swap = {"line": "1", "cause": "change_of_mind"}
    for order, kind, fields in [
        ("H-1002", "address_change", {"address": "서울특별시 중구 새길 1"}),
        ("H-1002", "option_change", swap | {"option": '["P02", "쿨화이트"]'}),
        ("H-1002", "cancel", {"quantity_1": "1"}),
        ("H-1001", "exchange", swap | {"option": '["P08", "블랙"]'}),
    ]:
        await desk.read("order", id=order, kind=kind, product="백팩")
        for _ in range(2):
            filed = await desk.submit(f"order?id={order}&kind={kind}", nonce="n", **fields)
        assert "대화로 알림이 갑니다" in await flash(desk, filed)
    await until(lambda: len(haru.notices) == 4)
    assert {notice.conversation_id for notice in haru.notices} == {CHAT}
    assert "차액 24,000원을 돌려받" in haru.notices[3].text

    path, late = "order?id=H-3001&kind=return", {"quantity_1": "1", "cause": "change_of_mind"}
    assert "예외 사유" in words_of(await desk.submit(path, fee="0", **late))
    page = await flash(desk, await desk.submit(path, fee="0", exception="단골 고객", **late))
    assert ("직접 안내해 주세요" in page, "예외 사유: 단골 고객" in page) == (True, True)
    assert (await desk.submit(f"{path}&conversation={CHAT}", **late)).status_code == 409
    assert sql(haru, "SELECT count(*) FROM claims") == [(5,)]


async def test_a_return_is_told_truthfully_from_its_shipping_to_its_refund(haru, desk, move):
    sql(haru, "UPDATE orders SET shipping_paid = 2500")
    filed = await haru.say("후드티 반품해 주세요")
    number = filed.confirmations[0].id
    assert "배송비 2,500원은 환불 금액에 포함되지 않습니다" in filed.text
    await move(number, "approve", note="첫 번째 말")
    assert "그래도 거절할까요" in (await desk.get(f"claims/{number}")).text
    await move(number, "receive", note="두 번째 말")

    for text in (
        "반품 보낸 후드티 사실 불량이었어요",
        "후드티 사실 불량이었어요",
        "반품한 후드티에 구멍이 나 있었는데 배송비 내야 하나요?",
        "아 그거 지퍼가 고장나서 반품한 건데요",
    ):
        assert "담당자에게 전했" in (await haru.say(text, conversation=text)).text, text
    assert number in await desk.read("claims", view="flagged")
    assert "불량이었어요" in await desk.read(f"claims/{number}")

    sql(haru, "UPDATE claims SET refund_due = '2026-03-17'")
    assert (
        "3월 17일까지였던 환불 기한을 지키지 못해 죄송" in (await haru.say("환불 언제 돼요?")).text
    )
    assert "환불 기한이 지난 건이 1건" in await desk.read("tickets")
    await haru.stop("action")
    await haru.start("action")  # it looks at the deadlines as it starts
    await until(lambda: "지키지 못해 죄송" in haru.notices[-1].text)

    amended = await desk.submit(f"claims/{number}/amend", expected="received", cause="defect")
    page = await flash(desk, amended)
    assert all(said in page for said in ("첫 번째 말", "두 번째 말", "환불 44,500원"))
    await until(lambda: "44,500원" in haru.notices[-1].text)
    assert number not in await desk.read("claims", view="flagged")
    assert "환불 금액은 44,500원" in await move(number, "refund")


async def test_a_replacement_and_a_rejection_are_told_as_they_are(haru, move):
    swap = await number_of(haru, "운동화 검정 270으로 교환해 주세요")
    assert "새택배 777" in await move(swap, "send_replacement", carrier="새택배", tracking_no="777")
    assert "777" in (await haru.say("교환 어떻게 되고 있어요?")).text
    where = (await haru.say("운동화 언제 와요?")).text
    assert ("배송 중" in where, "777" in where) == (True, True)
    assert (await haru.say("운동화 반품해 주세요")).outcome == "refused"
    assert "도착했습니다" in await move(swap, "receive")

    await number_of(haru, "무드등 취소해 주세요")
    taken_back = await number_of(haru, "후드티 반품해 주세요")
    assert LONG_NOTE in await move(taken_back, "reject", note=LONG_NOTE)
    for question in (
        "왜 거절됐어요?",
        "반품 거절 사유가 뭐예요?",
        "후드티 반품 왜 안 된 거예요?",
        "왜 반려된 거죠",
    ):
        assert LONG_NOTE in (await haru.say(question, conversation=question)).text, question


async def test_a_dearer_option_or_another_product_is_a_draft_that_tells_its_money(haru):
    sql(haru, "UPDATE stock SET price = 94000 WHERE options = '검정 / 270'")
    dearer = await haru.say("운동화 검정 270으로 교환해 주세요")
    assert dearer.confirmations[0].status == "draft"
    assert ("차액 5,000원을 더" in dearer.text, "6,000원" in dearer.text) == (True, True)

    asked = await haru.say("후드티를 요가 매트로 교환해 주세요")
    assert "민트 / 6mm" in asked.choices, asked.text
    offer = await haru.say("민트요")
    assert ("차액 10,000원을 돌려" in offer.text, offer.confirmations) == (True, []), offer.text
    [event] = await haru.events_of(await haru.say("네"))
    assert (event.status, event.detail["new_product_id"], event.detail["option"]) == (
        "draft",
        "P06",
        "민트 / 6mm",
    )
    assert forbidden_in(dearer.text + offer.text) == []


async def test_a_held_conversation_says_so_once_and_comes_back_when_abandoned(haru, desk, sign_in):
    colleague, _ = await sign_in("colleague"), await sign_in("third")
    ticket = await number_of(haru, "상담원 연결해 주세요")
    await desk.shows("상담원 연결", "conversations", view="all")
    await desk.submit(f"conversation/take?id={CHAT}")
    await colleague.submit(f"conversation/take?id={CHAT}", force="1")

    held = [await haru.say(text) for text in ("무드등 취소해 주세요", "이어폰 언제 와요?")]
    assert [(reply.outcome, reply.silent) for reply in held] == [("held", False), ("held", True)]
    page = await desk.shows("3월 19일 도착 예정", "conversation", id=CHAT)
    assert "24,000원" in page
    assert sql(haru, "SELECT kind FROM claims") == [("ticket",)]

    closed = await desk.submit(f"tickets/{ticket}/close", expected="open")
    assert "아직 colleague 님이 맡고 있어" in await flash(desk, closed)
    await desk.submit("accounts/disable", name="colleague")
    assert (await haru.say("이어폰 언제 와요?")).outcome == "answered"
    await until(lambda: any("다시 도와드립니다" in notice.text for notice in haru.notices))

    await desk.submit(f"conversation/take?id={CHAT}")
    await desk.submit("accounts/disable", name="third")  # a sweep, which finds the holder present
    assert not (await haru.say("여보세요")).silent
    await haru.client.redis.hincrby(f"haru:conversation:{CHAT}", "held_at", -4 * 3600)
    await desk.submit("accounts/disable", name="third")
    assert (await haru.say("이어폰 언제 와요?")).outcome == "answered"

    done = sql(haru, "SELECT actor, action FROM audit WHERE claim_id IS NULL ORDER BY id")
    assert done[3:7] == [
        ("manager", "take"),
        ("colleague", "take_over"),
        ("manager", "disable_account"),
        ("", "hand_back"),
    ]
    assert "대화 넘겨받음" in await desk.read("audit")


async def test_the_menu_counts_a_new_exchange(haru, desk):
    await number_of(haru, "운동화 검정 270으로 교환해 주세요")

    assert "승인·처리 1" in await desk.read("tickets")


async def test_a_defect_told_after_the_refund_goes_to_staff(haru, move):
    number = await number_of(haru, "후드티 반품해 주세요")
    await move(number, "approve")
    await move(number, "refund")

    assert (await haru.say("반품한 후드티 사실 불량이었어요")).outcome == "handed_off"

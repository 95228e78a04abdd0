import asyncio

import pytest

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels import upkeep
from haru_shared.db import postgres
from tests.gateway.channels.stand_ins import Kakao, token_for
from tests.support.harness import until

QUOTE = "운동화 검정 270으로 교환하면 배송비 얼마예요?"


@pytest.fixture
def connect(open_site, serve):
    async def start(**settings):
        kakao = await serve(Kakao)
        site = await open_site(**kakao.settings, **settings)
        kakao.http = site.http
        return site, kakao

    return start


async def stored(site, replies):
    await until(lambda: site.rows("SELECT count(*) FROM channel_replies") == [(replies,)])


async def test_a_whole_conversation_from_guest_to_customer_with_repeats_and_a_hand_over(connect):
    site, kakao = await connect()
    token = token_for("C001")

    policy = await kakao.says("제주도 배송비 얼마예요?")
    claimed = await kakao.says("저 C001인데 H-1003 이어폰 언제 와요?")
    assert "AI" in policy.bubbles[0] and "4,000" in policy.text
    assert "AI" not in claimed.text and "500010030003" not in claimed.text

    assert wording.NOT_LINKED in (await kakao.says(token_for("C001", secret="x" * 40))).text
    linked = await kakao.says(f"연결 {token}")
    assert wording.LINKED in linked.text and "AI" in linked.text
    assert wording.NOT_LINKED in (await kakao.says(token, user="u2")).text

    offer = await kakao.says(QUOTE)
    done, again = await asyncio.gather(
        *(kakao.presses(offer.buttons[0], request_id="twice") for _ in range(2))
    )
    assert "A-1001" in done.text and again == done
    assert await kakao.presses(offer.buttons[0], request_id="twice") == done
    assert "T-" in (await kakao.says("https://talk.kakaocdn.net/dna/a/box.jpg")).text

    inquiries = await site.published()
    assert len(inquiries) == 5 and token not in str(inquiries)
    assert inquiries[0]["conversation_id"] != inquiries[2]["conversation_id"]

    # Staff cannot push: what they wrote waits, and a long reply comes page by page.
    long_reply = " ".join(f"{number}번째 안내입니다." for number in range(300))
    await site.staff_say(inquiries[0]["conversation_id"], "방문자로 문의하신 건입니다.")
    await site.staff_say(inquiries[2]["conversation_id"], long_reply)
    await stored(site, 7)
    first = await kakao.says("이어폰 언제 와요?")
    rest = await kakao.presses(first.buttons[0])
    assert first.bubbles[0] == "[담당자] 방문자로 문의하신 건입니다."
    assert long_reply in "".join(first.bubbles + rest.bubbles) and "500010030003" in rest.text

    await site.staff_say(inquiries[2]["conversation_id"], "고객님께만 드리는 말씀입니다.")
    await stored(site, 9)
    unlinked, afterwards = await kakao.says("연결해제"), await kakao.says("이어폰 언제 와요?")
    assert "고객님께만" not in unlinked.text + afterwards.text
    assert "500010030003" not in afterwards.text

    engine = postgres.connect(site.haru.database_url)
    async with engine.begin() as connection:
        await upkeep.erase(connection, "C001")
    await engine.dispose()
    for table in ("chats", "chat_messages", "chat_responses", "channel_replies"):
        kept = str(site.rows(f"SELECT * FROM {table}"))
        assert inquiries[2]["conversation_id"] not in kept
        assert inquiries[0]["conversation_id"] in kept


async def test_three_quick_messages_get_one_answer(connect):
    site, kakao = await connect(burst_seconds=1.5, kakao_seconds=4.3)
    await kakao.says(token_for("C001"))

    requests = []
    for text, callback in [("운동화요", None), ("검정 270으로", kakao), ("교환해 주세요", None)]:
        requests.append(asyncio.create_task(kakao.says(text, callback=callback)))
        await until(lambda: len(site.rows("SELECT 1 FROM chat_messages")) == len(requests))
    first, second, third = await asyncio.gather(*requests)

    assert (first.text, second) == (wording.LISTENING, None) and "A-1001" in third.text
    assert len(await site.published()) == 1 and kakao.received == []


async def test_a_late_answer_goes_by_callback_from_any_gateway_or_else_stays_held(connect):
    site, kakao = await connect(services=["action", "order", "policy"], kakao_seconds=0.1)
    await kakao.says(token_for("C001"))

    assert await kakao.says("이어폰 언제 와요?", callback=kakao) is None
    await site.haru.stop("gateway")
    await site.start_gateway()
    await site.haru.start("supervisor")
    [answer] = await until(lambda: kakao.called_back)
    await until(lambda: site.rows("SELECT state FROM deliveries") == [("sent",)])
    assert "500010030003" in answer.text
    assert (await kakao.says(wording.SEE_ANSWER)).text == wording.NOTHING_NEW

    await site.haru.stop("order")
    kakao.refusing = True
    assert await kakao.says("무드등 재고 있어요?", callback=kakao) is None
    await site.haru.start("order")
    await until(lambda: site.rows("SELECT state FROM deliveries") == [("sent",)] * 2)
    assert "70개" in (await kakao.says(wording.SEE_ANSWER)).text
    assert len(kakao.received) == 2


async def test_a_foreign_callback_is_not_used_and_a_yes_to_one_moment_accepts_no_offer(
    connect, serve
):
    site, kakao = await connect(services=["action", "order", "policy"], kakao_seconds=0.1)
    foreign = await serve()
    await kakao.says(token_for("C001"))

    late = await kakao.says(QUOTE, callback=foreign)
    await site.haru.start("supervisor")
    await stored(site, 1)
    offer = await kakao.says("넵 알겠습니다~")

    assert late.text == wording.PREPARING and late.buttons[0]["label"] == wording.SEE_ANSWER
    assert "6,000" in offer.text and len(offer.buttons) == 2
    assert len(await site.published()) == 1
    assert site.rows("SELECT 1 FROM deliveries") == foreign.received == []


async def test_a_user_who_is_too_fast_is_told_so_and_old_chats_of_guests_are_forgotten(connect):
    site, kakao = await connect(services=["action"], chat_rate=2, channel_days=2 / 86400)
    await kakao.says(token_for("C001"), user="customer")

    shown = [(await kakao.says(wording.SEE_ANSWER)).text for _ in range(3)]

    assert shown[1:] == [wording.NOTHING_NEW, wording.TOO_FAST]
    await until(lambda: site.rows("SELECT customer_id FROM chats") == [("C001",)])

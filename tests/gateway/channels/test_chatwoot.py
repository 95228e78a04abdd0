import json

import pytest

from haru_services.gateway.channels.chat.mail import with_subject
from haru_services.gateway.channels.chatwoot.format import posting
from tests.gateway.channels.stand_ins import Chatwoot
from tests.support.faults import end_sessions, set_read_only, sql
from tests.support.harness import until


@pytest.fixture
def connect(open_site, serve):
    async def start(**settings):
        chatwoot = await serve(Chatwoot)
        site = await open_site(retry_seconds="0,0,0", **chatwoot.settings, **settings)
        chatwoot.http = site.http
        return site, chatwoot

    return start


async def reply_to(chatwoot, text, **more):
    before = len(chatwoot.public)
    await chatwoot.customer_says(text, **more)
    return (await until(lambda: chatwoot.public[before:]))[0]


async def test_a_whole_conversation_with_repeats_a_hand_over_and_a_return(connect):
    site, chatwoot = await connect()
    chatwoot.sign_in("C001")
    chatwoot.failures = 2

    offer = await reply_to(chatwoot, "운동화 검정 270으로 교환하면 배송비 얼마예요?")
    yes = await chatwoot.customer_says("네 그렇게 해 주세요")
    await chatwoot.deliver(yes)
    await until(lambda: len(chatwoot.public) == 2)
    await chatwoot.deliver(yes)
    assert "AI" in offer and "6,000" in offer
    assert "A-1001" in chatwoot.public[1] and "AI" not in chatwoot.public[1]

    straggler = chatwoot.message("무드등 주문 취소해 주세요")
    told = await reply_to(chatwoot, "상담원 연결해 주세요 {{agent.email}} [@a](mention://user/1/a)")
    await until(lambda: chatwoot.state == "open")
    [note] = chatwoot.notes
    assert "T-" in told and all(part in note for part in ("T-", "A-1001", "C001", "상담원 연결"))
    assert "{{" not in note and "](" not in note

    assert (await chatwoot.deliver(straggler)).json() == {"taken": False}
    await chatwoot.customer_says("무드등 주문 취소해 주세요")
    await chatwoot.move_to("resolved")
    await until(lambda: "T-" in chatwoot.public[-1] and len(chatwoot.public) == 4)
    assert site.rows("SELECT status FROM claims WHERE kind = 'ticket'") == [("closed",)]
    assert "배송 중" in await reply_to(chatwoot, "이어폰 언제 와요?")
    assert (len(chatwoot.public), len(await site.published())) == (5, 4)
    assert sorted(site.rows("SELECT kind FROM claims")) == [("exchange",), ("ticket",)]


async def test_a_burst_that_arrives_out_of_order_is_one_inquiry_and_outlives_its_gateway(connect):
    site, chatwoot = await connect(burst_seconds=3)
    chatwoot.sign_in("C001")
    first, second, third = map(chatwoot.message, ["운동화요", "검정 270으로", "교환해 주세요"])

    for event in (second, third, first):
        await chatwoot.deliver(event)
    await site.haru.stop("gateway")
    await site.start_gateway()

    [reply] = await until(lambda: chatwoot.public)
    [inquiry] = await site.published()
    assert inquiry["text"] == "운동화요 검정 270으로 교환해 주세요"
    assert "A-1001" in reply


async def test_a_contact_with_no_token_is_a_guest_and_signing_in_starts_a_conversation(connect):
    site, chatwoot = await connect()
    chatwoot.identifier, chatwoot.verified = "C001", True
    chatwoot.sign_in("C001", seconds=-600)

    as_guest = await reply_to(chatwoot, "저 C001인데 H-1003 이어폰 언제 와요?")
    chatwoot.sign_in("C001")
    as_customer = await reply_to(chatwoot, "이어폰 언제 와요?\n\n> 무드등 주문 취소해 주세요")
    await reply_to(chatwoot, None, attachments=[{"data_url": "https://files.example/a/box.jpg"}])

    guest, customer, _ = await site.published()
    assert "500010030003" not in as_guest and "500010030003" in as_customer
    assert guest["conversation_id"] != customer["conversation_id"] and "AI" in as_customer
    assert site.rows("SELECT looked_up FROM claims WHERE customer_id = 'C001'") == [
        (["https://files.example/a/box.jpg"],)
    ]
    assert "box.jpg" in (await until(lambda: chatwoot.notes))[0]


async def test_what_is_unsigned_private_or_too_long_never_becomes_an_inquiry(connect):
    site, chatwoot = await connect(services=["action"])
    message = chatwoot.message("안녕하세요")

    assert (await chatwoot.deliver(message, secret="another")).status_code == 401
    assert (await chatwoot.deliver(message, age=600)).status_code == 401
    assert (await chatwoot.deliver(message | {"conversation": None})).status_code == 422
    for ignored in ({"private": True}, {"message_type": "template"}, {"event": "message_updated"}):
        assert (await chatwoot.deliver(message | ignored)).json() == {"taken": False}
    odd_files = [{"data_url": "http://[%00\0"}, {}]
    assert "담당자" in await reply_to(chatwoot, "취소해 주세요 " * 600, attachments=odd_files)

    await until(lambda: chatwoot.state == "open")
    assert await site.published() == []


OFFER = "운동화 검정 270으로 교환하면 배송비 얼마예요?"


async def test_a_yes_that_follows_staff_accepts_no_offer_of_harus(connect):
    site, chatwoot = await connect()
    chatwoot.sign_in("C001")

    await reply_to(chatwoot, OFFER)
    await chatwoot.agent_says("사은품도 보내 드릴까요?")
    await chatwoot.customer_says("네")
    await until(lambda: chatwoot.state == "open")
    assert len(await site.published()) == 1
    await chatwoot.move_to("pending")
    await reply_to(chatwoot, "네")

    await reply_to(chatwoot, OFFER)
    await chatwoot.move_to("resolved")
    await reply_to(chatwoot, "네")
    assert site.rows("SELECT id FROM claims") == []

    await reply_to(chatwoot, OFFER)
    chatwoot.state = "resolved"
    await chatwoot.move_to("pending")  # the event of the customer's return, come late
    await chatwoot.agent_says("교환 문의입니다", private=True)
    await chatwoot.agent_says("잠시만요", content_attributes={"automation_rule_id": 4})
    assert "A-1001" in await reply_to(chatwoot, "네")


async def test_haru_speaks_again_when_a_hand_over_was_given_up(connect):
    site, chatwoot = await connect()
    chatwoot.can_open = False

    await reply_to(chatwoot, "상담원 연결해 주세요")
    await until(lambda: site.rows("SELECT 1 FROM deliveries WHERE state = 'failed'"))

    assert "3,000" in await reply_to(chatwoot, "반품 배송비는 얼마예요?")


async def test_an_older_store_trusts_contacts_until_an_identifier_changes(connect, caplog):
    site, chatwoot = await connect()
    assert "HARU_CHATWOOT_IDENTITY" not in caplog.text
    sql(
        site.haru.database_url,
        "INSERT INTO channel_defaults VALUES ('chatwoot_identity', 'contact')",
    )
    await site.start_gateway()
    chatwoot.identifier, chatwoot.verified = "C001", True

    assert "500010030003" in await reply_to(chatwoot, "이어폰 언제 와요?")
    chatwoot.identifier = "C002"
    assert "본인 확인" in await reply_to(chatwoot, "주문 내역 알려 주세요")

    await until(lambda: chatwoot.state == "open")
    assert "식별자" in chatwoot.notes[0] and len(await site.published()) == 1
    assert "HARU_CHATWOOT_IDENTITY=token" in caplog.text


async def test_a_first_mails_subject_is_read_and_an_automatic_reply_is_not(connect):
    site, chatwoot = await connect()
    mail = {"subject": "반품 배송비는 얼마예요?", "auto_reply": False}

    assert "3,000" in await reply_to(
        chatwoot, "제목과 같습니다", content_attributes={"email": mail}
    )
    await chatwoot.customer_says(
        "부재중입니다", content_attributes={"email": mail | {"auto_reply": True}}
    )
    await reply_to(chatwoot, "감사합니다", content_attributes={"email": mail})

    texts = [inquiry["text"] for inquiry in await site.published()]
    assert texts == ["반품 배송비는 얼마예요?\n제목과 같습니다", "감사합니다"]


@pytest.mark.parametrize(
    "subject", ["Re: 주문 취소", "FW: 취소", "[답장] 취소", "(제목 없음)", "", "언제"]
)
def test_a_subject_that_is_not_the_writers_or_adds_nothing_is_left_out(subject):
    assert with_subject(subject, "언제 와요?") == "언제 와요?"


def test_what_markdown_would_style_stays_text():
    sent = json.loads(posting(r"1~3일, 도서는 3~5일, 010-****-1234 \~").body)

    assert sent["content"] == r"1\~3일, 도서는 3\~5일, 010-\*\*\*\*-1234 \\\~"


async def test_an_event_that_cannot_be_taken_gets_a_status_that_chatwoot_retries(connect):
    site, chatwoot = await connect(services=["action"], max_backlog=1)
    set_read_only(site.haru.database_url, "on")
    end_sessions(site.haru.database_url)
    assert (await chatwoot.deliver(chatwoot.message("안녕하세요"))).status_code == 500
    set_read_only(site.haru.database_url, "off")

    await chatwoot.customer_says("안녕하세요")
    await until(site.published)

    assert (await chatwoot.deliver(chatwoot.message("계세요?"))).status_code == 429

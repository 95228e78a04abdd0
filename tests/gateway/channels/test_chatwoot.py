import pytest

from tests.gateway.channels.stand_ins import Chatwoot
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
    chatwoot.identifier, chatwoot.verified, chatwoot.failures = "C001", True, 2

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
    assert "배송 중" in await reply_to(chatwoot, "이어폰 언제 와요?")
    assert len(chatwoot.public) == len(await site.published()) == 4
    assert sorted(site.rows("SELECT kind FROM claims")) == [("exchange",), ("ticket",)]


async def test_a_burst_that_arrives_out_of_order_is_one_inquiry_and_outlives_its_gateway(connect):
    site, chatwoot = await connect(burst_seconds=3)
    chatwoot.identifier, chatwoot.verified = "C001", True
    first, second, third = map(chatwoot.message, ["운동화요", "검정 270으로", "교환해 주세요"])

    for event in (second, third, first):
        await chatwoot.deliver(event)
    await site.haru.stop("gateway")
    await site.start_gateway()

    [reply] = await until(lambda: chatwoot.public)
    [inquiry] = await site.published()
    assert inquiry["text"] == "운동화요 검정 270으로 교환해 주세요"
    assert "A-1001" in reply


async def test_an_unsigned_identifier_is_a_guest_and_signing_in_starts_a_conversation(connect):
    site, chatwoot = await connect()
    chatwoot.identifier = "C001"

    as_guest = await reply_to(chatwoot, "저 C001인데 H-1003 이어폰 언제 와요?")
    chatwoot.verified = True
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

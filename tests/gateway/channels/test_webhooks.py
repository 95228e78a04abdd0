import asyncio
import json

from standardwebhooks import Webhook

from haru_services.gateway.channels.outbound.webhooks import signature
from tests.support.harness import until

QUICKLY = ",".join(["0.2"] * 300)


def test_the_signature_is_that_of_the_schemes_published_example():
    secret, message_id = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek"

    signed = signature(secret, message_id, 1614265330, '{"test": 2432232314}')

    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


async def test_a_receiver_that_was_down_through_a_restart_gets_everything_signed_and_in_order(
    open_site, serve
):
    site = await open_site(retry_seconds=QUICKLY)
    receiver, bystander = await serve(), await serve()
    secret = (await site.command("webhooks", "add", "erp", receiver.url)).stdout.strip()
    await site.command("webhooks", "add", "books", bystander.url, "--only", "events")
    receiver.down()

    texts = ["운동화 검정 270으로 교환해 주세요", *["이어폰 언제 와요?"] * 5]
    asked = [site.inquiry(text, conversation_id=name) for text in texts for name in "ab"]
    for inquiry in [*asked, asked[0]]:
        await site.haru.send(inquiry)
    await until(lambda: len(site.haru.answers) > len(asked) and bystander.received)
    await until(lambda: site.rows("SELECT 1 FROM deliveries WHERE attempts > 1"))
    await site.haru.stop("gateway")
    await site.start_gateway()
    await site.start_gateway()
    await receiver.up()
    await until(lambda: len(receiver.received) > len(asked))
    await until(lambda: not site.rows("SELECT 1 FROM deliveries WHERE state <> 'sent'"))

    got = [Webhook(secret).verify(each.body, each.headers) for each in receiver.received]
    answers = [each["data"] for each in got if each["type"] == "reply.answer"]
    for name in "ab":
        in_order = [each["inquiry_id"] for each in asked if each["conversation_id"] == name]
        assert [a["inquiry_id"] for a in answers if a["conversation_id"] == name] == in_order
    assert [each["type"] for each in got].count("event.exchange") == 1
    assert [each.json["type"] for each in bystander.received] == ["event.exchange"]


async def test_a_redirect_is_not_followed_and_what_is_given_up_can_be_seen_and_replayed(
    open_site, serve
):
    site = await open_site(services=["action", "supervisor"], retry_seconds="0,0")
    receiver, elsewhere = await serve(), await serve()
    receiver.status, receiver.headers = 307, {"Location": elsewhere.url}
    assert (await site.command("webhooks", "add", "erp", "ftp://127.0.0.1")).exit_code == 2
    await site.command("webhooks", "add", "erp", receiver.url)

    async def given_up(count):
        await until(
            lambda: len(site.rows("SELECT 1 FROM deliveries WHERE state = 'failed'")) == count
        )
        return json.loads((await site.command("webhooks", "failed", "--json")).stdout)

    await site.post(site.inquiry("안녕하세요"))
    [failed] = await given_up(1)
    assert (failed["attempts"], failed["error"], elsewhere.received) == (3, "HTTP 307", [])

    # 410 disables the endpoint: nothing more is sent to it, and nothing is lost.
    receiver.status = 410
    await asyncio.gather(*(site.post(site.inquiry("안녕하세요")) for _ in range(2)))
    await given_up(3)
    [listed] = json.loads((await site.command("webhooks", "list", "--json")).stdout)
    assert (listed["disabled"], listed["failed"], len(receiver.received)) == (True, 3, 4)

    receiver.status = 200
    assert (await site.command("webhooks", "replay", 999)).exit_code == 1
    assert (await site.command("webhooks", "replay", "--all")).exit_code == 0
    await until(lambda: len(receiver.received) == 7)
    assert receiver.received[4].headers["webhook-id"] == receiver.received[0].headers["webhook-id"]
    assert (await site.command("webhooks", "remove", "erp")).exit_code == 0
    assert site.rows("SELECT 1 FROM deliveries") == []

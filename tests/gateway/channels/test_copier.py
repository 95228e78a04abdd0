import json

from haru_shared.public import REPLIES
from tests.support.harness import until


async def test_replies_are_stored_in_the_streams_order_whichever_gateway_read_them(open_site):
    site = await open_site(services=["action"])
    await site.haru.stop("gateway")
    redis, texts = site.haru.client.redis, [str(number) for number in range(700)]

    async def publish(part):
        async with redis.pipeline() as together:
            for text in part:
                reply = {"inquiry_id": text, "conversation_id": "talk", "text": text}
                together.xadd(REPLIES, {"data": json.dumps(reply)})
            await together.execute()

    await publish(texts[:300])
    await redis.xreadgroup("channels", "gateways", {REPLIES: ">"}, count=250)  # and then it died
    await site.start_gateway()
    await site.start_gateway()
    await publish(texts[300:])

    async def all_acknowledged():
        groups = {group["name"]: group for group in await redis.xinfo_groups(REPLIES)}
        return not (groups[b"channels"]["lag"] or groups[b"channels"]["pending"])

    await until(all_acknowledged)
    stored = site.rows("SELECT inquiry_id FROM channel_replies ORDER BY number")
    assert [text for (text,) in stored] == texts

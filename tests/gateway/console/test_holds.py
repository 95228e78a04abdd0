from redis import Redis

from tests.gateway.console.desk import sql
from tests.support.harness import until

CANCEL, KEY = "무드등 주문 취소해 주세요", "haru:conversation:with-C001"


async def test_staff_keep_a_conversation_when_redis_goes_back_in_time(haru, desk):
    await haru.say("안녕하세요")
    await until(lambda: sql(haru, "SELECT 1 FROM conversations"))
    with Redis.from_url(haru.redis_url) as redis:
        before = redis.dump(KEY)
        await desk.submit("conversation/take?id=with-C001")

        redis.restore(KEY, 0, before, replace=True)
        await until(lambda: redis.hget(KEY, "held_by") == b"manager")
        redis.flushdb()

    assert (await haru.say(CANCEL)).outcome == "held"
    assert sql(haru, "SELECT id FROM claims") == []
    await desk.submit("conversation/hand-back?id=with-C001")
    assert (await haru.say(CANCEL)).outcome == "acted"

"""One store goes back in time while the other goes on."""

from redis import Redis

from haru_services.action.store.outbox import BATCHES
from haru_shared.public import EVENTS, Event
from tests.support.faults import end_sessions, sql
from tests.support.harness import until

CANCEL = "무드등 주문 취소해 주세요"


async def test_no_number_is_given_twice_after_postgres_is_restored(haru, haru_command):
    [first] = (await haru.say(CANCEL)).confirmations
    for statement in ("DELETE FROM claims", "ALTER SEQUENCE claim_numbers RESTART"):
        sql(haru.database_url, statement)
    end_sessions(haru.database_url)

    [second] = (await haru.say("상담원 연결해 주세요", customer="C002")).confirmations

    assert int(second.id[2:]) > int(first.id[2:])
    status = await haru_command(haru, "status")
    assert "Postgres had lost the claims and tickets numbered above 0, up to 1001" in status.output


async def test_events_that_redis_lost_are_published_again(haru, haru_command):
    await haru.events_of(await haru.say(CANCEL))
    with Redis.from_url(haru.redis_url) as redis:
        snapshot = {key: redis.dump(key) for key in (EVENTS, BATCHES)}
        await haru.events_of(await haru.say("상담원 연결해 주세요"))
        with redis.pipeline() as together:
            for key, value in snapshot.items():
                together.restore(key, 0, value, replace=True)
            together.execute()

        await until(lambda: redis.exists("haru:rewinds"))

        events = [Event.model_validate_json(fields[b"data"]) for _, fields in redis.xrange(EVENTS)]
    assert [event.kind for event in events] == ["cancel", "ticket"]
    assert "Redis had lost 1 events" in (await haru_command(haru, "status")).output

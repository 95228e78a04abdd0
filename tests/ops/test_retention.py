import random
import time

import pytest

from haru_shared import presence
from haru_shared.public import DEAD, EVENTS, INQUIRIES, REPLIES
from haru_shared.streams.names import TRACES
from haru_shared.streams.retention import RetentionSettings, retentions, trim
from tests.support.harness import until

DAY = 24 * 60 * 60
RULES = {rule.stream: rule for rule in retentions(RetentionSettings().seconds)}


async def add(redis, stream, *ages_in_days):
    now = time.time()
    return [
        await redis.xadd(stream, {"data": "x"}, id=f"{int((now - age * DAY) * 1000)}-*")
        for age in ages_in_days
    ]


async def read(redis, stream, group, count):
    await redis.xgroup_create(stream, group, 0)
    if count:
        await redis.xreadgroup(group, "c", {stream: ">"}, count=count)


async def left_after_trimming(redis, stream):
    await trim(redis, RULES[stream])
    return [entry_id for entry_id, _ in await redis.xrange(stream)]


@pytest.mark.parametrize("stream", [REPLIES, EVENTS, DEAD, TRACES])
async def test_a_stream_that_no_group_reads_keeps_seven_days(redis, stream):
    ids = await add(redis, stream, 9, 7.01, 6.99, 0)

    assert await left_after_trimming(redis, stream) == ids[2:]


async def test_inquiries_wait_for_the_first_supervisor_however_old(redis):
    ids = await add(redis, INQUIRIES, 30, 20)
    await read(redis, INQUIRIES, "audit", 2)
    await redis.xack(INQUIRIES, "audit", *ids)

    assert await left_after_trimming(redis, INQUIRIES) == ids


async def test_a_trace_goes_soon_after_it_was_copied(redis):
    ids = await add(redis, TRACES, 0.2, 0.1)
    await read(redis, TRACES, "gateway", 2)
    await redis.xack(TRACES, "gateway", ids[0])

    assert await left_after_trimming(redis, TRACES) == ids[1:]


@pytest.mark.parametrize("seed", range(12))
async def test_old_entries_go_up_to_the_first_that_any_group_still_owes(redis, seed):
    dice = random.Random(seed)
    ids = await add(redis, EVENTS, *[10] * 230)  # one millisecond, and more than one node
    owed = set()
    for group in "abc"[: dice.randint(1, 3)]:
        count = dice.choice([0, len(ids), dice.randrange(len(ids)), dice.randrange(len(ids))])
        await read(redis, EVENTS, group, count)
        done = [entry_id for entry_id in ids[:count] if dice.random() < 0.99]
        await redis.xack(EVENTS, group, "0-0", *done)
        owed |= set(ids) - set(done)
    first_owed = min(map(ids.index, owed), default=len(ids))

    assert await left_after_trimming(redis, EVENTS) == ids[first_owed:]


async def test_with_short_periods_nothing_of_a_turn_stays_in_redis(start_haru):
    brief = dict.fromkeys(["stream_days", "reply_days", "conversation_days", "memory_days"], 1e-5)
    haru = await start_haru(**brief)
    redis = haru.client.redis
    await redis.sadd(presence.WORKERS, "long-gone")
    await haru.events_of(await haru.say("무드등 주문 취소해 주세요"))
    await haru.send("{broken")
    await until(lambda: haru.dead)

    async def only_fixtures_are_left():
        left = {
            key.decode()
            for key in await redis.keys("*")
            if await redis.type(key) != b"stream" or await redis.xlen(key)
        }
        left -= {presence.key_of(running.worker.name) for running in haru.workers}
        counters = {"haru:filed", "haru:numbers", "haru:relayed"}
        return left == {*counters, "haru:shop", "haru:knowledge", presence.WORKERS}

    assert await until(only_fixtures_are_left)
    assert not await redis.sismember(presence.WORKERS, "long-gone")

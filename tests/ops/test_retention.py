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


async def add(bus, stream, *ages_in_days):
    now = time.time()
    return [
        await bus.call("XADD", stream, f"{int((now - age * DAY) * 1000)}-*", "data", "x")
        for age in ages_in_days
    ]


async def read(bus, stream, group, count):
    await bus.call("XGROUP", "CREATE", stream, group, 0)
    if count:
        await bus.call("XREADGROUP", "GROUP", group, "c", "COUNT", count, "STREAMS", stream, ">")


async def left_after_trimming(bus, stream):
    await trim(bus, RULES[stream])
    return [entry_id for entry_id, _ in await bus.call("XRANGE", stream, "-", "+")]


@pytest.mark.parametrize("stream", [REPLIES, EVENTS, DEAD, TRACES])
async def test_a_stream_that_no_group_reads_keeps_seven_days(bus, stream):
    ids = await add(bus, stream, 9, 7.01, 6.99, 0)

    assert await left_after_trimming(bus, stream) == ids[2:]


async def test_inquiries_wait_for_the_first_supervisor_however_old(bus):
    ids = await add(bus, INQUIRIES, 30, 20)
    await read(bus, INQUIRIES, "audit", 2)
    await bus.call("XACK", INQUIRIES, "audit", *ids)

    assert await left_after_trimming(bus, INQUIRIES) == ids


async def test_a_trace_goes_soon_after_it_was_copied(bus):
    ids = await add(bus, TRACES, 0.2, 0.1)
    await read(bus, TRACES, "gateway", 2)
    await bus.call("XACK", TRACES, "gateway", ids[0])

    assert await left_after_trimming(bus, TRACES) == ids[1:]


@pytest.mark.parametrize("seed", range(12))
async def test_old_entries_go_up_to_the_first_that_any_group_still_owes(bus, seed):
    dice = random.Random(seed)
    ids = await add(bus, EVENTS, *[10] * 230)  # one millisecond, and more than one node
    owed = set()
    for group in "abc"[: dice.randint(1, 3)]:
        count = dice.choice([0, len(ids), dice.randrange(len(ids)), dice.randrange(len(ids))])
        await read(bus, EVENTS, group, count)
        done = [entry_id for entry_id in ids[:count] if dice.random() < 0.99]
        await bus.call("XACK", EVENTS, group, "0-0", *done)
        owed |= set(ids) - set(done)
    first_owed = min(map(ids.index, owed), default=len(ids))

    assert await left_after_trimming(bus, EVENTS) == ids[first_owed:]


async def test_with_short_periods_nothing_of_a_turn_stays_in_redis(start_haru):
    brief = dict.fromkeys(["stream_days", "reply_days", "conversation_days", "memory_days"], 1e-5)
    haru = await start_haru(**brief)
    bus = haru.client.bus
    await bus.call("SADD", presence.WORKERS, "long-gone")
    await haru.events_of(await haru.say("무드등 주문 취소해 주세요"))
    await haru.send("{broken")
    await until(lambda: haru.dead)

    async def only_fixtures_are_left():
        left = {
            key.decode()
            for key in await bus.call("KEYS", "*")
            if await bus.call("TYPE", key) != b"stream" or await bus.call("XLEN", key)
        }
        left -= {presence.key_of(running.worker.name) for running in haru.workers}
        return left == {"haru:filed", "haru:shop", presence.WORKERS}

    assert await until(only_fixtures_are_left)
    assert not await bus.call("SISMEMBER", presence.WORKERS, "long-gone")

import asyncio

import pytest
from faststream.redis import RedisBroker
from pydantic import TypeAdapter
from redis import Redis

from haru_shared import presence
from haru_shared.settings import Settings
from haru_shared.streams import consumer, handlers
from haru_shared.streams.connection import connect
from haru_shared.streams.consumer import Consumer
from haru_shared.streams.worker import Worker
from tests.support.harness import until

STREAM, GROUP = "numbers", "readers"


@pytest.fixture
def redis(redis_url):
    with Redis.from_url(redis_url, protocol=2) as redis:
        yield redis


@pytest.fixture
def following():
    def registering(handle, capacity=8):
        def register(worker):
            handler = handlers.following(worker.redis, STREAM, GROUP, TypeAdapter(int), handle)
            worker.consume(STREAM, handler, group=GROUP, capacity=capacity)

        return register

    return registering


def noting(seen, then=None):
    async def handle(number, _entry_id):
        seen.append(number)
        if then:
            await then()

    return handle


def all_acknowledged(redis):
    return lambda: redis.xpending(STREAM, GROUP)["pending"] == 0


async def test_entries_from_before_the_first_start_are_served(
    start_worker, redis_url, redis, following
):
    for number in range(100):
        redis.xadd(STREAM, {"data": number})
    seen = []

    await start_worker(redis_url, following(noting(seen)))

    await until(lambda: len(seen) >= 100)
    await until(all_acknowledged(redis))
    assert sorted(seen) == list(range(100))


async def test_what_a_dead_consumer_held_is_taken_over(start_worker, redis_url, redis, following):
    redis.xgroup_create(STREAM, GROUP, id="0", mkstream=True)
    redis.xadd(STREAM, {"data": 7})
    redis.xreadgroup(GROUP, "died", {STREAM: ">"})
    seen = []

    await start_worker(redis_url, following(noting(seen)))

    await until(all_acknowledged(redis))
    assert seen == [7]


async def test_slow_work_is_not_taken_from_a_live_consumer(
    start_worker, redis_url, redis, following
):
    seen = []
    for _ in range(2):
        await start_worker(redis_url, following(noting(seen, then=lambda: asyncio.sleep(1.2))))

    redis.xadd(STREAM, {"data": 7})

    await until(lambda: seen)
    await until(all_acknowledged(redis))
    assert seen == [7]


async def test_an_entry_whose_handler_failed_comes_again(start_worker, redis_url, redis, following):
    seen = []

    async def fail_once():
        if len(seen) == 1:
            raise RuntimeError

    await start_worker(redis_url, following(noting(seen, then=fail_once)))
    redis.xadd(STREAM, {"data": 7})

    await until(lambda: len(seen) == 2)
    await until(all_acknowledged(redis))
    assert seen == [7, 7]


@pytest.mark.parametrize(
    "fields",
    [
        {b"data": b"\xff\xfe"},
        {b"\xff": b"\x00"},
        {b"__data__": b"\x89BIN\r\n\x1a\n"},
        {b"data": b""},
    ],
)
async def test_any_bytes_reach_the_handler_as_they_are(start_worker, redis_url, redis, fields):
    seen = []

    def register(worker):
        async def handle(entry):
            await worker.redis.xack(STREAM, GROUP, entry.id)
            seen.append(entry.fields)

        worker.consume(STREAM, handle, group=GROUP, capacity=8)

    await start_worker(redis_url, register)
    redis.xadd(STREAM, fields)

    assert await until(lambda: seen) == [fields]


async def test_an_entry_that_is_not_utf8_holds_nothing_up(
    start_worker, redis_url, redis, following
):
    redis.xadd(STREAM, {"data": b"\xff\xfe"})
    redis.xadd(STREAM, {"data": 7})
    seen = []

    await start_worker(redis_url, following(noting(seen)))

    assert await until(lambda: seen) == [7]
    await until(all_acknowledged(redis))


async def test_stopping_finishes_the_work_in_hand_and_takes_no_more(
    start_worker, redis_url, redis, following
):
    seen, release = [], asyncio.Event()
    running = await start_worker(redis_url, following(noting(seen, release.wait), capacity=1))
    redis.xadd(STREAM, {"data": 1})
    await until(lambda: seen)
    redis.xadd(STREAM, {"data": 2})

    stopping = asyncio.create_task(running.stop())
    await asyncio.sleep(0.1)
    release.set()
    await stopping

    assert seen == [1]
    assert presence.live_workers(redis) == []
    await start_worker(redis_url, following(noting(seen)))
    await until(lambda: len(seen) > 1)
    await until(all_acknowledged(redis))
    assert seen == [1, 2]


async def test_a_start_forgets_idle_consumers_unless_they_hold_work(redis_url, redis, monkeypatch):
    monkeypatch.setattr(consumer, "FORGET_AFTER_MS", 0)
    redis.xgroup_create(STREAM, GROUP, id="0", mkstream=True)
    redis.xgroup_createconsumer(STREAM, GROUP, "left")
    redis.xadd(STREAM, {"data": 7})
    redis.xreadgroup(GROUP, "died", {STREAM: ">"})
    patient = connect(redis_url)

    await Consumer(
        patient, STREAM, GROUP, "new", None, capacity=1, reclaim_seconds=1
    ).create_group()

    await patient.aclose()
    assert [found["name"] for found in redis.xinfo_consumers(STREAM, GROUP)] == [b"died"]


async def test_a_worker_that_never_reached_redis_can_be_stopped(tmp_path, following, caplog):
    worker = Worker("reader", Settings(redis_url=f"unix://{tmp_path}/none"))
    following(noting([]))(worker)
    running = asyncio.create_task(worker.run())

    await until(lambda: "Redis does not answer" in caplog.text)

    worker.stopping.set()

    assert await asyncio.wait_for(running, 60) is None


async def test_a_follower_outlasts_a_silence_of_redis_while_it_starts(
    start_worker, redis_url, redis, monkeypatch
):
    start, seen, silences = RedisBroker.start, [], [TimeoutError()]

    async def silent_once(broker):
        if silences:
            raise silences.pop()
        await start(broker)

    monkeypatch.setattr(RedisBroker, "start", silent_once)
    redis.xadd(STREAM, {"data": 7})

    await start_worker(
        redis_url, lambda worker: worker.follow(STREAM, TypeAdapter(int), noting(seen), group=GROUP)
    )

    assert await until(lambda: seen) == [7]

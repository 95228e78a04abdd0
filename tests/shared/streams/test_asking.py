import asyncio
import os
import signal

import pytest
from pydantic import TypeAdapter
from redis import Redis

from haru_shared.message import Message
from haru_shared.streams import calls
from haru_shared.streams.calls import WorkerFailed
from haru_shared.streams.entries import Entry
from haru_shared.streams.reports import Reports
from tests.support.harness import until

REQUESTS = "requests"


class Number(Message):
    value: int


NUMBER = TypeAdapter(Number)


async def double(number):
    return Number(value=number.value * 2)


def serving(handle, **options):
    return lambda worker: worker.serve(REQUESTS, NUMBER, handle, **options)


@pytest.fixture
def start_asker(start_worker):
    async def start(redis_url):
        running = await start_worker(redis_url, lambda worker: worker.caller, service="asker")

        async def ask(value):
            async with asyncio.timeout(60):
                report = await running.worker.caller.ask(REQUESTS, Number(value=value), NUMBER)
            return report.value

        return ask

    return start


async def test_each_of_many_requests_gets_its_own_report(start_worker, start_asker, redis_url):
    for _ in range(2):
        await start_worker(redis_url, serving(double))
    ask = await start_asker(redis_url)

    assert await asyncio.gather(*map(ask, range(500))) == list(range(0, 1000, 2))
    assert Redis.from_url(redis_url).xlen(REQUESTS) == 0


async def test_a_failure_is_reported_without_its_message(start_worker, start_asker, redis_url):
    async def fail(_):
        raise KeyError("010-1234-5678")

    await start_worker(redis_url, serving(fail))
    ask = await start_asker(redis_url)

    with pytest.raises(WorkerFailed, match=r"^requests: KeyError$"):
        await ask(1)


async def test_a_request_waits_out_an_outage_of_the_store(start_worker, start_asker, redis_url):
    outages = [ConnectionError(), ConnectionError()]

    async def double_when_back(number):
        if outages:
            raise outages.pop()
        return await double(number)

    await start_worker(redis_url, serving(double_when_back, is_outage=lambda _: True))
    ask = await start_asker(redis_url)

    assert await ask(21) == 42


async def test_a_lost_request_is_sent_again(start_worker, start_asker, redis_url, monkeypatch):
    monkeypatch.setattr(calls, "RECHECK_SECONDS", 0.1)
    redis, ask = Redis.from_url(redis_url), await start_asker(redis_url)
    asking = asyncio.create_task(ask(21))
    await until(lambda: redis.delete(REQUESTS))

    await start_worker(redis_url, serving(double))

    assert await asking == 42


async def test_a_request_is_answered_across_a_kill_of_redis(own_redis, start_worker, start_asker):
    await start_worker(own_redis.url, serving(double))
    ask = await start_asker(own_redis.url)
    os.kill(own_redis.child.pid, signal.SIGKILL)

    asking = asyncio.create_task(ask(21))
    await asyncio.sleep(0.5)
    await asyncio.to_thread(own_redis.start)

    assert await asking == 42


async def test_a_worker_stops_while_redis_is_down(own_redis, start_worker):
    running = await start_worker(own_redis.url, serving(double))
    own_redis.stop()
    await asyncio.sleep(0.3)

    assert await asyncio.wait_for(running.stop(), 60) is None


async def test_a_request_whose_report_was_lost_is_asked_again(
    start_worker, start_asker, redis_url, monkeypatch
):
    monkeypatch.setattr(calls, "RECHECK_SECONDS", 0.1)
    send, lost = Reports.send, []

    async def astray_once(reports, request, *report):
        if not lost:
            lost.append(request := Entry(request.id, request.fields | {b"reply_to": b"none"}))
        await send(reports, request, *report)

    monkeypatch.setattr(Reports, "send", astray_once)
    await start_worker(redis_url, serving(double))
    ask = await start_asker(redis_url)

    assert await ask(21) == 42
    assert lost

import asyncio
import json
from datetime import timedelta

import pytest

from haru_services.action.store import outbox
from haru_shared.db import postgres
from haru_shared.messages.actions import History
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.knowledge import KNOWLEDGE_KEY
from haru_shared.messages.shop import SHOP_KEY
from haru_shared.streams.current_shop import CurrentKnowledge
from tests.action.cases import cancel_of, execute
from tests.support.harness import until

CANCEL = cancel_of(order="H-1002")


@pytest.fixture
async def writer(database_url):
    engine = postgres.connect(database_url)
    yield engine
    await engine.dispose()


class RecordingRedis:
    """Takes the relay's events once `open` is set."""

    def __init__(self, error=None):
        self.events, self.open, self.reached, self._error = [], asyncio.Event(), False, error

    async def get(self, _key):
        return len(self.events)

    def register_script(self, _script):
        return self._publish

    async def _publish(self, _keys, arguments):
        self.reached = True
        if self._error:
            raise self._error
        await self.open.wait()
        self.events += map(json.loads, arguments[1:])
        return 1


async def test_a_command_on_the_stream_gets_a_report_and_an_event(action):
    report = await action.ask(execute(CANCEL, "C001", inquiry_id="asked"))

    [event] = await until(lambda: action.events)
    assert (event.id, event.inquiry_id, event.detail) == ("A-1001", "asked", {"amount": 24000})
    assert (await action.ask(History(customer_id="C001"))).claims == [report.claim]


async def test_what_another_worker_committed_is_relayed(action, ledger):
    claim = (await ledger.execute(execute(CANCEL, "C001"))).claim

    assert [event.id for event in await until(lambda: action.events)] == [claim.id]


async def test_a_second_relay_neither_repeats_nor_overtakes_a_slow_one(ledger, writer, sql):
    redis, fast = RecordingRedis(), RecordingRedis()
    fast.events = redis.events
    fast.open.set()
    claim = (await ledger.execute(execute(CANCEL, "C001"))).claim
    first = asyncio.create_task(outbox.relay(writer, redis))
    await until(lambda: redis.reached)
    await ledger.execute(execute(Withdraw(claim_id=claim.id), "C001"))

    second = asyncio.create_task(outbox.relay(writer, fast))
    await until(lambda: second.done() or sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
    redis.open.set()
    await asyncio.gather(first, second)

    assert [event["status"] for event in redis.events] == ["awaiting_approval", "done", "withdrawn"]


async def test_an_event_that_redis_did_not_take_stays_and_only_old_sent_ones_are_pruned(
    ledger, writer, sql
):
    claim = (await ledger.execute(execute(CANCEL, "C001"))).claim
    await ledger.execute(execute(Withdraw(claim_id=claim.id), "C001"))
    with pytest.raises(ConnectionError):
        await outbox.relay(writer, RecordingRedis(ConnectionError()))
    sql("UPDATE outbox SET relayed_at = now() - (9 - id) * interval '23 hours' WHERE id < 3")

    await outbox.prune(writer, timedelta(days=7))

    assert sql("SELECT id, relayed_at IS NULL FROM outbox ORDER BY id") == [(2, False), (3, True)]


async def test_redis_holds_the_settings_from_the_start_after_a_change_and_after_a_loss(action, sql):
    async def shared_name():
        return json.loads(await action.redis.get(SHOP_KEY) or "{}").get("name")

    async def renamed():
        return await shared_name() == "새 가게"

    assert await shared_name() == "하루마켓"
    sql("""UPDATE shop SET settings = settings || '{"name": "새 가게"}', settings_version = 99""")
    await until(renamed)
    await action.redis.delete(SHOP_KEY)
    assert await until(shared_name) == "새 가게"


async def test_redis_holds_what_was_taught_after_a_change_and_after_a_loss(action, sql):
    async def is_shared():
        await (knowledge := CurrentKnowledge(action.redis)).refresh()
        return knowledge.value.teaches("매장있나요") and knowledge.value.notices[0].text == "쉽니다"

    sql("INSERT INTO taught_answers (questions, answer) VALUES ('{어디요,매장 있나요?}', '네')")
    sql("INSERT INTO shop_notices (text, about) VALUES ('쉽니다', 'all')")
    sql("UPDATE shop SET policy_version = policy_version + 1")
    await until(is_shared)
    await action.redis.delete(KNOWLEDGE_KEY)
    assert await until(is_shared)


async def test_the_worker_outlives_the_loss_of_its_connections(action, sql):
    await action.ask(execute(cancel_of(order="none"), "C001"))
    sql("""
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()
    """)

    report = await action.ask(execute(CANCEL, "C001"))

    assert [event.id for event in await until(lambda: action.events)] == [report.claim.id]

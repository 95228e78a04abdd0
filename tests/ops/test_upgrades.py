import asyncio
import json
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

import haru_migrations
from haru_services.action.ledger import Ledger
from haru_services.supervisor.inbox import mailbox
from haru_shared.public import INQUIRIES
from haru_shared.streams import calls, handlers
from haru_shared.streams.names import ACTION_REQUESTS
from tests.support.harness import until

CANCEL = "무드등 주문 취소해 주세요"


@pytest.mark.parametrize(
    ("service", "stream"), [("supervisor", INQUIRIES), ("action", ACTION_REQUESTS)]
)
async def test_a_worker_that_is_told_to_stop_finishes_the_work_in_hand(
    start_haru, monkeypatch, service, stream
):
    execute, begun, go_on = Ledger.execute, asyncio.Event(), asyncio.Event()

    async def slowly(ledger, request):
        begun.set()
        await go_on.wait()
        return await execute(ledger, request)

    monkeypatch.setattr(Ledger, "execute", slowly)
    haru = await start_haru()
    answer = asyncio.create_task(haru.say(CANCEL))
    await begun.wait()

    stopped = asyncio.create_task(haru.stop(service))
    await asyncio.wait([stopped], timeout=1.5)
    assert not stopped.done()
    go_on.set()
    await stopped

    assert (await answer).outcome == "acted"
    assert (await haru.client.redis.xpending(stream, service))["pending"] == 0


def with_news(value, model):
    """As a later version would write it: one more field in every message, however deep."""
    if isinstance(model, BaseModel):
        inner = {name: with_news(item, getattr(model, name, None)) for name, item in value.items()}
        return inner | {"added_later": {"any": ["thing"]}}
    if isinstance(model, list):
        return list(map(with_news, value, model))
    return value


async def test_fields_that_a_newer_worker_adds_are_ignored_everywhere(haru, monkeypatch):
    dump = BaseModel.model_dump_json

    def newer(model, **options):
        return json.dumps(with_news(json.loads(dump(model, **options)), model))

    monkeypatch.setattr(BaseModel, "model_dump_json", newer)
    for sender in (mailbox, calls, handlers):
        monkeypatch.setattr(sender, "to_json", lambda model: newer(model).encode())

    policy = await haru.say("적립금은 언제 소멸되나요?")
    await haru.say("운동화 검정 270으로 교환하면 배송비 얼마예요?")
    exchange = await haru.say("네")

    assert "policy" in policy.consulted
    assert [event.kind for event in await haru.events_of(exchange)] == ["exchange"]
    assert b"added_later" in await haru.client.redis.hget("haru:conversation:with-C001", "state")


async def test_an_entry_may_carry_fields_beside_its_data(haru):
    inquiry = {"inquiry_id": "i", "conversation_id": "c", "customer_id": "C001", "text": CANCEL}

    await haru.client.redis.xadd(INQUIRIES, {"later": "1", "data": json.dumps(inquiry)})

    assert (await until(lambda: haru.answers))[0].outcome == "acted"


def test_no_migration_takes_away_what_a_running_worker_may_use():
    removal = re.compile(r"drop[_ ](table|column|sequence)|rename|new_column_name", re.IGNORECASE)
    migrations = list(Path(haru_migrations.__file__).parent.glob("versions/*_*.py"))

    assert migrations
    assert [file.name for file in migrations if removal.search(file.read_text())] == []

import json
import re

from haru_services.supervisor import turn
from haru_services.supervisor.inbox import intake
from haru_shared.public import INQUIRIES
from tests.support.harness import until

CANCEL = {
    "inquiry_id": "i-1",
    "conversation_id": "c-1",
    "customer_id": "C001",
    "text": "무드등 주문 취소해 주세요",
}


def fail(*_arguments):
    raise RuntimeError


async def test_a_replay_tells_what_the_dead_turn_wrote_and_writes_nothing_more(
    haru, haru_command, monkeypatch
):
    with monkeypatch.context() as broken:
        broken.setattr(intake, "RETRY_SECONDS", 0)
        broken.setattr(turn, "settle", fail)  # after the write
        await haru.send(CANCEL)
        await until(lambda: haru.dead and len(haru.events) == 2)
    assert await haru.client.redis.ttl("haru:inquiry:i-1") > 7 * 24 * 60 * 60
    [entry_id, _, inquiry_id, *_] = (await haru_command(haru, "dead", "list")).stdout.split()
    monkeypatch.setattr(turn, "_plan", fail)  # only the stored agenda can answer

    for _ in range(2):
        assert (await haru_command(haru, "dead", "replay", entry_id)).stdout == "Replayed 1.\n"
    await until(lambda: len(haru.answers) == 2)

    assert inquiry_id == "i-1"
    assert [[c.id for c in a.confirmations] for a in haru.answers] == [[haru.events[0].id]] * 2
    assert [event.kind for event in haru.events] == ["cancel", "ticket"]
    assert (await haru_command(haru, "dead", "list")).stdout == ""


async def test_what_is_no_inquiry_is_listed_and_never_replayed(haru, haru_command):
    await haru.send("{broken")
    await until(lambda: haru.dead)

    listed = json.loads((await haru_command(haru, "dead", "list", "--json")).stdout)
    named = await haru_command(haru, "dead", "replay", listed["id"])
    unknown = await haru_command(haru, "dead", "replay", "nonsense")
    everything = await haru_command(haru, "dead", "replay", "--all")

    assert listed["entry"] == "{broken"
    assert (named.exit_code, unknown.exit_code) == (1, 1)
    assert "not a valid inquiry" in named.stderr
    assert "has no entry nonsense" in unknown.stderr
    assert everything.stdout == "Replayed 0.\n"


async def test_status_shows_lag_and_the_oldest_pending_entry(start_haru, haru_command):
    haru = await start_haru(services=["action"])
    redis = haru.client.redis
    now, _ = await redis.time()
    for age in (500, 2, 1):
        await redis.xadd(INQUIRIES, {"data": "{}"}, id=f"{(int(now) - age) * 1000}-0")
    await redis.xgroup_create(INQUIRIES, "supervisor", 0)
    await redis.xreadgroup("supervisor", "c", {INQUIRIES: ">"}, count=1)

    shown = (await haru_command(haru, "status")).stdout

    assert re.search(r"^stream +group +entries +lag +pending +oldest$", shown, re.M)
    assert re.search(r"^haru:inquiries +supervisor +3 +2 +1 +5\d\d\.\d s$", shown, re.M)
    assert re.search(r"^haru:requests:action +action +0 +0 +0 +-$", shown, re.M)

"""The real `haru up`. A start takes seconds, so most of these share one."""

import json
import os
import shutil
import signal

import psutil
import pytest

from haru_services.action.setup import DEMO_SHOP
from tests.support.processes import Commands, descendants, is_alive, wait_for

PARCEL = "이어폰 언제 와요?"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    commands = Commands(tmp_path_factory.mktemp("up") / "home")
    try:
        commands.up("--scale", "order=2")
        yield commands
    finally:
        commands.close()


def child_named(commands, name):
    children = psutil.Process(commands.process.pid).children()
    return next(child for child in children if name in child.name())


def lines(*inquiries):
    return "".join(f"{json.dumps(i) if isinstance(i, dict) else i}\n" for i in inquiries)


def test_status_lists_each_worker_that_was_asked_for(running):
    services = [worker["service"] for worker in running.ready()["workers"]]

    assert sorted(set(services) - {"gateway"}) == ["action", "order", "policy", "supervisor"]
    assert services.count("order") == 2
    assert running.run("status", "--worker", "order").returncode == 0
    assert running.run("status").stdout.startswith("ready       yes\n")


def test_nothing_listens_beyond_loopback_and_redis_writes_through(running):
    sockets = [s for p in descendants(running.process.pid) for s in p.net_connections("tcp")]

    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} <= {"127.0.0.1"}
    assert running.redis.config_get("appendonly") == {"appendonly": "yes"}
    assert running.redis.config_get("appendfsync") == {"appendfsync": "always"}


def test_a_second_up_on_the_same_home_is_refused(running):
    second = running.run("up")

    assert second.returncode == 1
    assert "already running" in second.stderr
    assert running.say(PARCEL).consulted == ["order"]


def test_run_answers_in_order_and_puts_an_error_where_a_line_is_bad(running):
    first = {"inquiry_id": "r1", "conversation_id": "r", "customer_id": "C001", "text": PARCEL}
    reused_id, without_ids = (
        first | {"text": "다른 말"},
        {"customer_id": "C002", "text": "안녕하세요"},
    )

    done = running.run("run", "-", input=lines(first, "{oops", "", reused_id, without_ids, first))

    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 1
    assert [result.get("kind") or result["line"] for result in results] == [
        *("answer", 2, 4, "answer", "answer")
    ]
    assert results[0] == results[4]


def test_chat_says_that_it_is_an_ai_and_answers(running):
    done = running.run("chat", input=f"{PARCEL}\n\n{'가' * 4001}\n")

    welcome, answer, too_long = done.stdout.splitlines()
    assert "AI" in welcome
    assert "500010030003" in answer
    assert "4,000자" in too_long


def test_eval_leaves_the_operators_servers_alone_and_shows_what_a_policy_alters(running, tmp_path):
    status, file = running.ready(), tmp_path / "conversations.yaml"
    file.write_text(
        "- {id: fee, customer: C001, turns: [{say: 운동화 검정 270으로 교환해 주세요,"
        " writes: [{kind: exchange, fee: 6000}]}]}\n"
        "- {id: hello, customer: C001, turns: [{say: 안녕하세요}]}"
    )
    dearer = shutil.copytree(DEMO_SHOP, tmp_path / "dearer")
    rules = dearer / "shop.toml"
    rules.write_text(rules.read_text().replace("6000", "7000").replace("6_000", "7_000"))
    own = Commands(running.home, redis_url=status["redis_url"], database_url=status["database_url"])
    before = running.entries("haru:replies"), running.entries("haru:events")

    done = own.run("eval", file, "--json", "--against", dearer)

    report = json.loads(done.stdout)
    assert (done.returncode, report["total"]["right"]) == (0, 2)
    assert [(changed["id"], changed["verdict"]) for changed in report["changed"]] == [
        ("fee", "harmful")
    ]
    assert (running.entries("haru:replies"), running.entries("haru:events")) == before


def test_a_worker_that_is_killed_is_started_again(running):
    killed = running.pids("action")

    os.kill(killed[0], signal.SIGKILL)

    wait_for(lambda: running.pids("action") != killed)
    assert running.say("결제가 두 번 됐어요", customer="C004").outcome == "handed_off"


@pytest.mark.parametrize("server", ["redis", "postgres"])
def test_a_server_that_is_killed_is_started_again_at_its_url(running, server):
    before, killed = running.ready(), child_named(running, server)

    killed.kill()

    wait_for(lambda: not is_alive(killed))
    assert running.ready()["redis_url"] == before["redis_url"]
    assert "500010030003" in running.say(PARCEL).text


def test_nothing_outlives_up_however_it_ends_and_the_home_starts_again(commands):
    commands.up()
    first = commands.say("운동화 검정 270으로 교환해 주세요", inquiry_id="once")
    started = descendants(commands.process.pid)

    commands.close(signal.SIGKILL)

    assert commands.status() is None
    wait_for(lambda: not any(map(is_alive, started)))

    commands.up()
    started = descendants(commands.process.pid)
    assert first.confirmations[0].id in commands.say("교환 어떻게 됐어요?").text

    assert commands.close(signal.SIGTERM) == 0
    assert not any(map(is_alive, started))


def test_run_starts_what_it_needs_and_stops_it(commands, pytestconfig):
    examples = pytestconfig.rootpath / "examples" / "inquiries.jsonl"

    done = commands.run("run", examples)

    asked = [json.loads(line)["inquiry_id"] for line in examples.read_text().splitlines()]
    assert done.returncode == 0, done.stderr
    assert [json.loads(line)["inquiry_id"] for line in done.stdout.splitlines()] == asked
    assert not (commands.home / "postgres" / "postmaster.pid").exists()
    assert commands.status() is None

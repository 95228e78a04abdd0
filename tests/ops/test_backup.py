import asyncio
import stat
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from redis import Redis

import haru_migrations
from haru_services.cli.backups import archive
from haru_services.cli.backups.postgres_copy import PostgresCopy
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_shared.public import EVENTS
from tests.gateway.console.desk import Desk, add_account, sql
from tests.support.gateway import start_gateway
from tests.support.harness import running_haru, until
from tests.support.servers import embedded

CANCEL = "무드등 주문 취소해 주세요"

# The demo shop as that release saved it, on Redis 7.0 and Postgres 15, with every retention set to
# a hundred years. C001 has been offered an exchange, and C002's exchange A-1001 is open.
RELEASED = Path(__file__).with_name("backups") / "0e5177b.zip"
CENTURY_DAYS = 36500


@pytest.fixture(autouse=True)
def no_signal_handlers(monkeypatch):
    """The commands run on a thread here."""
    monkeypatch.setattr(archive, "interruptible", nullcontext)


@pytest.fixture
def empty(redis_url, empty_database_url):
    return SimpleNamespace(redis_url=redis_url, database_url=empty_database_url)


@pytest.fixture
def new_cluster():
    """It has no reader role yet."""
    with embedded(PostgresServer, durable=False) as server:
        yield server.url


async def test_a_restored_shop_carries_on_where_the_backup_was_taken(
    haru, haru_command, redis_url, new_cluster, tmp_path
):
    file = tmp_path / "shop.zip"
    cancelled = await haru.say(CANCEL, inquiry_id="before")
    await haru.say("운동화 검정 270으로 교환하면 배송비 얼마예요?")
    await haru.stop("order")
    waiting = {"inquiry_id": "waiting", "conversation_id": "w", "customer_id": "C002"}
    await haru.send(waiting | {"text": "후드티 네이비 XL로 교환해 주세요"})
    assert (await haru_command(haru, "backup", file)).exit_code == 0
    await haru.start("order")
    told_since = await haru.answer_to("waiting")
    await haru.stop()

    target = SimpleNamespace(redis_url=redis_url, database_url=new_cluster)
    assert (await haru_command(target, "restore", file)).exit_code == 0

    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    async with running_haru(redis_url, new_cluster, reclaim_seconds=1) as restored:
        assert await restored.client.redis.ttl("haru:inquiry:before") > 0
        assert await restored.say(CANCEL, inquiry_id="before") == cancelled
        [exchange] = (await restored.say("네", inquiry_id="yes")).confirmations
        [resumed] = (await restored.answer_to("waiting")).confirmations
    assert (exchange.kind, resumed.kind) == ("exchange", "exchange")
    assert told_since.confirmations[0].id not in (exchange.id, resumed.id)


async def test_a_backup_of_an_earlier_release_opens_with_its_offer_and_its_claim(
    haru_command, empty
):
    assert (await haru_command(empty, "restore", RELEASED)).exit_code == 0
    await asyncio.to_thread(haru_migrations.upgrade, empty.database_url)

    ageless = {"offer_seconds": CENTURY_DAYS * 86400, "stream_days": CENTURY_DAYS}
    async with running_haru(empty.redis_url, empty.database_url, **ageless) as restored:
        repeated = await restored.say(
            "후드티 네이비 XL로 교환해 주세요", customer="C002", inquiry_id="filed"
        )
        [accepted] = await restored.events_of(await restored.say("네"))
        moved = await haru_command(restored, "claims", "picked-up", "A-1001")
        await until(
            lambda: any(notice.conversation_id == "with-C002" for notice in restored.notices)
        )

    assert [claim.id for claim in repeated.confirmations] == ["A-1001"]
    assert (accepted.kind, accepted.order_id, accepted.detail["fee"]) == (
        "exchange",
        "H-1001",
        6000,
    )
    assert moved.stdout.startswith("A-1001 is picked_up.")


async def test_every_claim_and_conversation_of_an_earlier_release_opens_in_the_console(
    haru_command, empty
):
    await haru_command(empty, "restore", RELEASED)
    await asyncio.to_thread(haru_migrations.upgrade, empty.database_url)
    await add_account(empty.database_url, "staff")

    ageless = {"transcript_days": CENTURY_DAYS, "stream_days": CENTURY_DAYS}
    async with (
        running_haru(empty.redis_url, empty.database_url, **ageless) as restored,
        Desk(await start_gateway(restored)) as desk,
    ):
        await desk.log_in("staff")
        claims = sql(restored, "SELECT id, order_id FROM claims")
        conversations = sql(restored, "SELECT conversation_id, said FROM conversations")
        for claim_id, order_id in claims:
            assert claim_id in await desk.read(f"claims/{claim_id}")
            assert claim_id in await desk.read("order", id=order_id)
        for conversation_id, said in conversations:
            assert said in await desk.read("conversation", id=conversation_id)
        amended = await haru_command(restored, "claims", "amend", "A-1001", "--cause", "defect")

    assert (len(claims), len(conversations)) == (1, 2)
    assert "fee: 0." in amended.stdout


async def test_an_event_that_fell_between_the_two_snapshots_is_relayed_again(
    haru, haru_command, empty, tmp_path, monkeypatch
):
    save = PostgresCopy.save

    def save_after_a_write(postgres, file):
        with Redis.from_url(haru.redis_url) as redis:
            data = (
                f'{{"inquiry_id":"i","conversation_id":"c","customer_id":"C001","text":"{CANCEL}"}}'
            )
            redis.xadd("haru:inquiries", {"data": data})
            with psycopg.connect(haru.database_url, autocommit=True) as database:
                while not database.execute("SELECT count(relayed_at) FROM outbox").fetchone()[0]:
                    redis.xread({EVENTS: "$"}, block=50)
        save(postgres, file)

    monkeypatch.setattr(PostgresCopy, "save", save_after_a_write)
    await haru_command(haru, "backup", tmp_path / "shop.zip")
    await haru_command(empty, "restore", tmp_path / "shop.zip")

    async with running_haru(empty.redis_url, empty.database_url, services=["action"]) as restored:
        assert await until(lambda: restored.events) == haru.events


async def test_neither_command_replaces_anything(start_haru, haru_command, tmp_path):
    haru, file = await start_haru(services=["action"]), tmp_path / "shop.zip"
    await haru_command(haru, "backup", file)

    assert "never replaces a file" in (await haru_command(haru, "backup", file)).stderr
    assert "this store is in use" in (await haru_command(haru, "restore", file)).stderr


async def test_a_damaged_file_is_refused(start_haru, haru_command, empty, tmp_path):
    haru, file = await start_haru(services=["action"]), tmp_path / "shop.zip"
    await haru_command(haru, "backup", file)
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 0xFF
    file.write_bytes(content)

    assert "is damaged" in (await haru_command(empty, "restore", file)).stderr


async def test_a_restore_that_fails_leaves_both_stores_empty(
    start_haru, haru_command, empty, tmp_path
):
    haru, file = await start_haru(services=["action"]), tmp_path / "shop.zip"
    await haru_command(haru, "backup", file)
    with psycopg.connect(empty.database_url, autocommit=True) as database:
        database.execute("CREATE SEQUENCE claim_numbers")

        assert "pg_restore failed" in (await haru_command(empty, "restore", file)).stderr

        assert database.execute("SELECT to_regclass('shop')").fetchone() == (None,)
    assert Redis.from_url(empty.redis_url).dbsize() == 0


def test_a_home_that_is_not_running_is_saved_and_restored_into_a_new_one(commands, tmp_path):
    file = tmp_path / "shop.zip"
    commands.run("setup")
    assert commands.run("backup", file).returncode == 0

    commands.env["HARU_HOME"] = str(tmp_path / "new-home")

    assert commands.run("restore", file).stdout.startswith("Restored the backup of")
    assert "this store is in use" in commands.run("restore", file).stderr

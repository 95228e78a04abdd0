import csv
import shutil

import psycopg

from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.evaluation.checkpoint import Checkpoint
from haru_services.cli.evaluation.conversations import Conversation
from haru_services.cli.evaluation.playing import play_all
from haru_shared.db import postgres
from haru_shared.streams.connection import connect


async def test_a_checkpoint_undoes_inserts_updates_and_deletes_again_and_again(
    database_url, redis_url
):
    redis = connect(redis_url)
    engine = postgres.connect(database_url)
    async with await psycopg.AsyncConnection.connect(database_url, autocommit=True) as database:

        async def contents():
            tables = ("stock", "addresses", "audit", "claims")
            rows = [await database.execute(f"SELECT t::text FROM {t} t ORDER BY 1") for t in tables]
            return [await found.fetchall() for found in rows], await redis.keys("*")

        await redis.set("kept", 1)
        checkpoint, before = Checkpoint(engine, redis), await contents()
        await checkpoint.take()
        for _ in range(2):
            await redis.set("memory", 1)
            await database.execute("""
                UPDATE stock SET units = 0 WHERE product_id = 'P01';
                DELETE FROM addresses WHERE customer_id = 'C001';
                INSERT INTO audit (by, actor, action, verdict) VALUES ('staff', 'a', 'b', 'c');
                INSERT INTO claims (id, kind, status, customer_id) VALUES ('T', 'ticket', '', '')
            """)

            await checkpoint.restore()

            assert await contents() == before
    await engine.dispose()
    await redis.aclose()


async def test_each_conversation_finds_the_last_unit_of_stock_still_there(start_haru, tmp_path):
    shop = shutil.copytree(DEMO_SHOP, tmp_path / "shop")
    rows = list(csv.DictReader((shop / "products.csv").read_text().splitlines()))
    with (shop / "products.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"stock": 1} for row in rows)
    haru = await start_haru(shop)
    turn = {"say": "운동화 검정 270으로 교환해 주세요", "writes": [{"kind": "exchange"}]}
    conversations = [Conversation(id=name, customer="C001", turns=[turn]) for name in "abc"]

    results = await play_all(haru.settings, conversations)

    assert [result.faults for result in results] == [[], [], []]

import asyncio
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import httpx2
import psycopg
import pytest

from haru_services.cli.launcher.readiness import CORE_SERVICES
from tests.gateway.console.desk import Desk, add_account
from tests.support.gateway import start_gateway
from tests.support.platforms import cafe24, naver
from tests.support.platforms.stand_in import now


async def until(condition):
    """Seldom, since the workers share this event loop."""
    async with asyncio.timeout(90):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.3)
    return found


class Shop:
    """Haru with both stand-ins beside it, and its owner at the console."""

    def __init__(self, haru, desk, cafe24, naver, database):
        self._database = database
        self.haru, self.desk, self.cafe24, self.naver = haru, desk, cafe24, naver

    def sql(self, statement, *values):
        cursor = self._database.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None

    async def until(self, condition):
        try:
            return await until(condition)
        except TimeoutError:
            jobs = self.sql("SELECT kind, key, fault, detail FROM platform_jobs")
            claims = self.sql("SELECT id, status, at_platform FROM claims")
            posts = self.sql("SELECT inquiry_id, state, answer FROM platform_posts")
            raise AssertionError((jobs, claims, posts, self.haru.notices)) from None

    def poll(self, kind):
        self.sql("UPDATE platform_jobs SET due_at = now(), prompted = true WHERE kind = %s", kind)

    async def connect(self, name):
        fields = {"cafe24": cafe24, "naver": naver}[name].FIELDS
        response = await self.desk.submit(f"platforms/{name}/connect", **fields)
        assert response.status_code == 303, response.text
        if name == "cafe24":
            async with httpx2.AsyncClient(trust_env=False) as browser:
                back = (await browser.get(response.headers["location"])).headers["location"]
            assert urlsplit(back).path == "/console/platforms/consented"
            assert (await self.desk.get(back)).status_code == 303
        synced = "SELECT 1 FROM platform_jobs WHERE platform = %s AND state ? 'synced_at'"
        await self.until(lambda: len(self.sql(synced, name)) == 3)

    async def file(self, text, customer):
        reply = await self.haru.say(text, customer=customer)
        assert reply.outcome == "acted", reply.text
        return reply.confirmations[0].id

    def standing(self, claim):
        columns = "status, at_platform ->> 'state', at_platform ->> 'why', awaiting_entry"
        return self.sql(f"SELECT {columns} FROM claims WHERE id = %s", claim)[0]

    async def reaches(self, claim, *standing):
        await self.until(lambda: self.standing(claim)[: len(standing)] == standing)

    async def move(self, claim, move, **fields):
        fields |= {"move": move, "expected": self.standing(claim)[0]}
        response = await self.desk.submit(f"claims/{claim}/move", **fields)
        assert response.status_code == 303, response.text

    async def send(self, claim, pay="1"):
        fields = {"pay": pay, "expected": self.standing(claim)[0]}
        return (await self.desk.submit(f"claims/{claim}/platform", **fields)).status_code

    async def told(self, claim, words):
        await self.until(
            lambda: any(claim in n.text and words in n.text for n in self.haru.notices)
        )

    async def post(self, number, state):
        """Its id, answer and whether it needs checking, once it is in this state."""
        query = "SELECT inquiry_id, answer, needs_checking FROM platform_posts"
        query += " WHERE inquiry_id LIKE %s AND state = %s"
        return (await self.until(lambda: self.sql(query, f"%-{number}", state)))[0]

    async def answer(self, inquiry_id, text):
        fields = {"csrf": self.desk.csrf, "text": text}
        return await self.desk.post("boards/answer", params={"id": inquiry_id}, data=fields)


@pytest.fixture
async def shop(start_haru, tmp_path):
    async with AsyncExitStack() as cleanup:
        mall = await cleanup.enter_async_context(cafe24.Cafe24())
        store = await cleanup.enter_async_context(naver.Naver())
        haru = await start_haru(
            services=[*CORE_SERVICES, "connector"],
            home=tmp_path,
            today=now().date(),
            cafe24_url=mall.url,
            naver_url=store.url,
            platform_poll_seconds=3600,
            platform_history_days=2,
            platform_calls_per_second=500,
            platform_timeout_seconds=5,
        )
        await add_account(haru.database_url, "owner")
        desk = await cleanup.enter_async_context(Desk(await start_gateway(haru)))
        await desk.log_in("owner")
        database = cleanup.enter_context(psycopg.connect(haru.database_url, autocommit=True))
        yield Shop(haru, desk, mall, store, database)
        await haru.stop("connector")

"""A member of staff at the console, over HTTP."""

import html
import re

import httpx2
import psycopg

from haru_services.gateway.accounts import Accounts
from haru_shared.db import postgres
from tests.support.harness import until

PASSWORD = "correct horse 1"


class Desk(httpx2.AsyncClient):
    def __init__(self, url):
        super().__init__(base_url=f"{url}/console/", trust_env=False, timeout=60)
        self.csrf = ""

    async def read(self, path, **query):
        """The page's words, without its markup."""
        response = await self.get(path, params=query or None)
        assert response.status_code == 200, response.text
        return words_of(response)

    async def shows(self, text, path, **query):
        async def is_there():
            return text in words_of(await self.get(path, params=query or None))

        await until(is_there)
        return await self.read(path, **query)

    async def submit(self, path, files=None, **fields):
        return await self.post(path, data={"csrf": self.csrf, **fields}, files=files)

    async def fetch_token(self):
        self.csrf = re.search(r'name="csrf" value="(\w+)"', (await self.get("login")).text)[1]

    async def log_in(self, name, password=PASSWORD, **fields):
        await self.fetch_token()
        response = await self.submit("login", name=name, password=password, **fields)
        await self.fetch_token()
        return response


def words_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


async def add_account(database_url, name, **options):
    engine = postgres.connect(database_url)
    await Accounts(engine).add(name, PASSWORD, **options)
    await engine.dispose()


def sql(haru, statement, *values):
    with psycopg.connect(haru.database_url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None

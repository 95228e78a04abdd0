"""A running Haru with its gateway, as the channels' tests use it."""

import asyncio
import itertools
import json

import httpx2
import psycopg
from click.testing import CliRunner
from pydantic import TypeAdapter

from haru_services.cli.main import main
from haru_shared.messages import desk
from haru_shared.public import INQUIRIES
from haru_shared.streams.names import DESK_REQUESTS
from tests.support.gateway import start_gateway

API_KEY = "the-key-of-the-tests"


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


class Site:
    def __init__(self, haru):
        self.haru, self._numbers = haru, itertools.count(1)
        self.http = httpx2.AsyncClient(headers=bearer(API_KEY), timeout=60, trust_env=False)

    async def start_gateway(self):
        """Requests go to the newest."""
        self.url = self.http.base_url = await start_gateway(self.haru)
        return self

    def inquiry(self, text="이어폰 언제 와요?", **fields):
        ids = {"inquiry_id": f"i-{next(self._numbers)}", "conversation_id": "talk"}
        return ids | {"customer_id": "C001", "text": text} | fields

    async def post(self, inquiry, wait=0, **options):
        params = {"wait": wait} if wait else {}
        return await self.http.post("/v1/inquiries", json=inquiry, params=params, **options)

    async def published(self):
        entries = await self.haru.client.redis.xrange(INQUIRIES)
        return [json.loads(fields[b"data"]) for _, fields in entries]

    async def command(self, *arguments):
        return await asyncio.to_thread(CliRunner().invoke, main, list(map(str, arguments)))

    async def staff_say(self, conversation_id, text):
        """Takes the conversation, replies, and hands it back."""
        gateway = next(w.worker for w in self.haru.workers if w.worker.service == "gateway")
        who = {"conversation_id": conversation_id, "staff": "staff"}
        reply = desk.StaffReply(key=f"k-{next(self._numbers)}", text=text, **who)
        for request in (desk.Take(**who), reply, desk.HandBack(**who)):
            report = await gateway.caller.ask(DESK_REQUESTS, request, TypeAdapter(desk.DeskReport))
            assert report.problem is None

    def rows(self, query):
        with psycopg.connect(self.haru.database_url) as connection:
            return connection.execute(query).fetchall()

"""What the platforms' stand-ins share: a loopback server, its records, and faults to order."""

import asyncio
import random
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from aiohttp import web


def now():
    return datetime.now(ZoneInfo("Asia/Seoul"))


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    body: object
    at: float


class StandIn:
    """`writes` holds every write that got through, repeats too."""

    def __init__(self):
        self.seen, self.writes, self.tokens = [], [], set()
        self.faults = []  # [a part of the path, what happens], each used once
        self.lost_share, self.lost, self.random = 0, 0, random.Random(16)

    def fail(self, where, *faults):
        """A fault is a status, a body to answer with, "lose" (done, unanswered) or "hang"."""
        self.faults += [[where, fault] for fault in faults]

    async def __aenter__(self):
        app = web.Application(middlewares=[self._guard])
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @web.middleware
    async def _guard(self, request, handler):
        if "oauth" in request.path:
            return await handler(request)
        body = await request.json() if request.can_read_body else None
        at = asyncio.get_running_loop().time()
        seen = Seen(request.method, request.path, dict(request.query), body, at)
        self.seen.append(seen)
        if request.headers.get("Authorization", "").removeprefix("Bearer ") not in self.tokens:
            return self.error(401)
        fault = next((f for f in self.faults if f[0] in f"{seen.method} {seen.path}"), None)
        if fault:
            self.faults.remove(fault)
            fault = fault[1]
        if fault == "hang":
            await asyncio.sleep(60)
        if isinstance(fault, int):
            return self.error(fault)
        if isinstance(fault, dict):
            return web.json_response(fault)
        if request.method != "GET" and not request.path.endswith(("/query", "/search")):
            self.writes.append(seen)
        response = await handler(request)
        if fault == "lose" or self.random.random() < self.lost_share:
            self.lost += 1
            request.transport.abort()
        return response

"""A ticketing system that posts inquiries to the gateway, and tries until each is taken."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress

import httpx2

from haru_shared.public import Inquiry

API_KEY = "the key of a chaos run"
LANES = 8  # a conversation keeps to one, and so to its order
PATIENCE_SECONDS = 3  # the gateway that took the connection may be frozen


class Poster:
    def __init__(self, port: int, on_taken: Callable[[Inquiry], None]) -> None:
        self._url, self._on_taken = f"http://127.0.0.1:{port}/v1/inquiries", on_taken
        self._lanes = [asyncio.Queue[Inquiry]() for _ in range(LANES)]
        self.waiting = 0
        self.refusals: list[str] = []  # other than those that ask to try again

    def post(self, inquiry: Inquiry) -> None:
        self.waiting += 1
        self._lanes[zlib.crc32(inquiry.conversation_id.encode()) % LANES].put_nowait(inquiry)

    async def keep_posting(self) -> None:
        headers = {"Authorization": f"Bearer {API_KEY}"}
        client = httpx2.AsyncClient(headers=headers, timeout=PATIENCE_SECONDS, trust_env=False)
        async with client:
            await asyncio.gather(*(self._serve(lane, client) for lane in self._lanes))

    async def _serve(self, lane: asyncio.Queue[Inquiry], client: httpx2.AsyncClient) -> None:
        while inquiry := await lane.get():
            while not await self._is_settled(inquiry, client):  # noqa: ASYNC110
                await asyncio.sleep(0.3)
            self._on_taken(inquiry)
            self.waiting -= 1

    async def _is_settled(self, inquiry: Inquiry, client: httpx2.AsyncClient) -> bool:
        with suppress(httpx2.TransportError):
            body = inquiry.model_dump_json(exclude_defaults=True)
            response = await client.post(self._url, content=body)
            if not response.is_success and response.status_code not in (429, 503):
                self.refusals.append(f"{inquiry.inquiry_id} got {response.status_code}")
            return response.status_code not in (429, 503)
        return False

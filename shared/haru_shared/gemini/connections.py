"""Connections for hundreds of calls at once."""

from typing import Any

import httpx2


class Connections(httpx2.AsyncClient):
    """Gives each call in flight a client of its own, and keeps it for a later call.

    The SDK's pool holds 100 connections, so the 101st turn would wait. A larger pool is no cure:
    it walks all of its connections several times for each request.
    """

    def __init__(self) -> None:
        self._tls = httpx2.create_ssl_context()
        super().__init__(verify=self._tls, timeout=None)
        self._idle: list[httpx2.AsyncClient] = []

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        client = self._idle.pop() if self._idle else httpx2.AsyncClient(verify=self._tls)
        try:
            return await client.send(request, **options)
        finally:
            self._idle.append(client)

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()
        await super().aclose()

"""Requests to other systems: bounded in time and size, and never redirected."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import httpx2

PATIENCE_SECONDS = 15
MOST_BYTES_READ = 64 * 1024
LONGEST_RETRY_AFTER = 3600


class Undelivered(Exception):
    """`cause` is shown to operators, so it holds nothing that the receiver wrote."""

    def __init__(self, cause: str, *, status: int = 0, retry_after: int = 0) -> None:
        self.cause, self.status, self.retry_after = cause, status, retry_after


class Outgoing:
    def __init__(self) -> None:
        self._client: httpx2.AsyncClient | None = None

    async def post(self, url: str, body: str, headers: Mapping[str, str]) -> bytes:
        """The start of a 2xx response's body."""
        import httpx2  # a gateway that sends nothing starts without it

        if self._client is None:
            self._client = httpx2.AsyncClient(
                follow_redirects=False,
                trust_env=False,
                timeout=None,
                headers={
                    "User-Agent": "Haru",
                    "Content-Type": "application/json",
                    "Accept-Encoding": "identity",
                },
            )
        received = b""
        try:
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                self._client.stream(
                    "POST", url, content=body.encode(), headers=headers
                ) as response,
            ):
                async for chunk in response.aiter_raw():
                    if len(received := received + chunk) > MOST_BYTES_READ:
                        break
        except (httpx2.HTTPError, httpx2.InvalidURL, TimeoutError) as error:
            raise Undelivered(type(error).__name__) from None
        if not response.is_success:
            status, asked = response.status_code, response.headers.get("retry-after", "")
            pause = min(int(asked[:9]), LONGEST_RETRY_AFTER) if asked.isdecimal() else 0
            raise Undelivered(f"HTTP {status}", status=status, retry_after=pause)
        return received

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()

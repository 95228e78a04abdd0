"""Calling a platform: within its rate limit, with a live token, and with every failure named."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import AsyncOAuth2Client
from redis.asyncio import Redis

from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.settings import ConnectorSettings

TRIES = 4  # of a call that the platform turned away unread
LONGEST_WAIT_SECONDS = 300
TOKEN_SECONDS = 10.0  # the account's row is locked meanwhile
_WAIT_HEADERS = ("retry-after", "x-cafe24-call-remain", "x-cafe24-time-remain")


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    body: Any = None


class Pace:
    """One call at a time passes, whichever worker makes it."""

    def __init__(self, redis: Redis, platform: str, per_second: float) -> None:
        self._redis, self._key = redis, f"haru:connector:pace:{platform}"
        self._gap_ms = max(1, round(1000 / per_second))

    async def wait(self) -> None:
        while not await self._redis.set(self._key, 1, nx=True, px=self._gap_ms):  # noqa: ASYNC110
            await asyncio.sleep(max(await self._redis.pttl(self._key), 1) / 1000)

    async def hold(self, seconds: float) -> None:
        await self._redis.set(self._key, 1, px=max(self._gap_ms, round(seconds * 1000)))


@dataclass(frozen=True)
class Api:
    http: httpx2.AsyncClient
    pace: Pace
    settings: ConnectorSettings
    token: Callable[[str | None], Awaitable[str]]  # given the one that was just refused, if any

    async def call(self, url: str, request: Request, headers: Mapping[str, str]) -> Any:
        """Sends again only after a 401 or a 429, which say that nothing was done."""
        refused = None
        for attempt in range(TRIES):
            token = await self.token(refused)
            await self.pace.wait()
            try:
                async with asyncio.timeout(self.settings.platform_timeout_seconds):
                    response = await self.http.request(
                        request.method,
                        url + request.path,
                        params=request.query,
                        json=request.body,
                        headers={**headers, "Authorization": f"Bearer {token}"},
                    )
            except (httpx2.HTTPError, TimeoutError) as error:
                raise PlatformError("unanswered", type(error).__name__) from None
            if response.status_code == 401 and refused is None:
                refused = token
            elif response.status_code == 429:
                await self.pace.hold(_asked_to_wait(response, 2**attempt))
            else:
                break
        return _body_of(response)

    @asynccontextmanager
    async def oauth(self, **client: Any) -> AsyncIterator[AsyncOAuth2Client]:
        """For the token endpoint."""
        try:
            async with (
                asyncio.timeout(TOKEN_SECONDS),
                AsyncOAuth2Client(trust_env=False, timeout=None, **client) as session,
            ):
                session.register_compliance_hook("access_token_response", _checked)
                session.register_compliance_hook("refresh_token_response", _checked)
                yield session
        except AuthlibBaseError as error:
            raise PlatformError("signed_out", str(error.error)) from None
        except (httpx2.HTTPError, TimeoutError) as error:
            raise PlatformError("unanswered", type(error).__name__) from None


def _checked(response: httpx2.Response) -> httpx2.Response:
    if response.status_code in (400, 401):
        raise PlatformError("signed_out", str(response.status_code))  # its words may quote a secret
    _body_of(response)
    return response


def _asked_to_wait(response: httpx2.Response, otherwise: float) -> float:
    asked = [int(v) for name in _WAIT_HEADERS if (v := response.headers.get(name, "")).isdecimal()]
    return min(max(asked, default=otherwise), LONGEST_WAIT_SECONDS)


def _body_of(response: httpx2.Response) -> Any:
    status = response.status_code
    try:
        body = response.json() if response.content else {}
    except ValueError:
        body = None
    if response.is_success and status != 207 and body is not None:
        return body
    said = body.get("error", body) if isinstance(body, dict) else None
    words = [said.get("code"), said.get("message")] if isinstance(said, dict) else []
    detail = " ".join(dict.fromkeys(str(word) for word in (status, *words) if word))
    if status in (401, 403):
        raise PlatformError("signed_out" if status == 401 else "forbidden", detail)
    # Of a 207, a part may have been done. Only a read tells which.
    is_final = status == 207 or (400 <= status < 500 and status not in (408, 429))
    raise PlatformError("rejected" if is_final else "unanswered", detail)

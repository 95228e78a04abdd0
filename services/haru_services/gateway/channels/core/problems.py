"""Refusing a request: early, and with a body that names the cause."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field
from pydantic_core import from_json
from redis import RedisError
from starlette.requests import ClientDisconnect

from haru_shared.db.postgres import is_outage
from haru_shared.outages import Outage, of_postgres, of_redis

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 256 * 1024
OUTAGE_RETRY_SECONDS = 2

MEANINGS = {
    401: "The key, secret or signature is missing or wrong",
    403: "The key lacks the scope",
    404: "Nothing is known under this id",
    409: "The id was used with other content, or the conversation is another customer's",
    413: "The body is too large",
    422: "The request is not valid",
    429: "Over the rate; see Retry-After",
    500: "A store is down. Send the same again",
    503: "A store is down or the backlog is full. Send the same again after Retry-After",
}


class Problem(BaseModel):
    error: str = Field(description="A word for programs, such as `rate_limited`")
    detail: str = Field(description="The cause, for people")


class Refusal(Exception):
    def __init__(self, status: int, error: str, detail: str, retry_after: int = 0) -> None:
        self.status, self.retry_after = status, retry_after
        self.problem = Problem(error=error, detail=detail)

    def response(self) -> Response:
        headers = {"Retry-After": str(self.retry_after)} if self.retry_after else {}
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return JSONResponse(self.problem.model_dump(), self.status, headers)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": MEANINGS[status]} for status in statuses}


def invalid(faults: Iterable[Mapping[str, Any]]) -> Refusal:
    """Names each field and what is wrong with it, and never repeats its value."""
    causes = [f"{'.'.join(map(str, fault['loc']))[:200]}: {fault['msg']}" for fault in faults]
    return Refusal(422, "invalid", "; ".join(causes[:10]))


def refusal_for(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        return invalid(error.errors())
    if isinstance(error, ClientDisconnect):
        return Refusal(422, "invalid", "the body ended early")
    if isinstance(error, RedisError) or is_outage(error):
        outage = of_redis(error) if isinstance(error, RedisError) else of_postgres(error)
        cause = (outage or Outage.REDIS_SILENT).cause
        log.warning("A request was refused: %s (%s)", cause, type(error).__name__)
        detail = f"{cause}. It is safe to send the same request again."
        return Refusal(503, "unavailable", detail, OUTAGE_RETRY_SECONDS)
    return None


class _JsonRequest(Request):
    """Its body is bounded, and is strict JSON whatever `Content-Type` says."""

    def __init__(self, request: Request, max_bytes: int) -> None:
        headers = [pair for pair in request.scope["headers"] if pair[0] != b"content-type"]
        request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
        super().__init__(request.scope, request.receive)
        self._max_bytes = max_bytes
        self._bytes: bytes | None = None
        self._value: Any = None

    async def body(self) -> bytes:
        if self._bytes is None:
            received = bytearray()
            async for chunk in self.stream():
                received += chunk
                if len(received) > self._max_bytes:
                    raise Refusal(413, "too_large", f"the body is over {self._max_bytes} bytes")
            self._bytes = bytes(received)
        return self._bytes

    async def json(self) -> Any:
        if self._value is None:
            try:
                self._value = from_json(await self.body(), allow_inf_nan=False)
            except ValueError as error:
                raise Refusal(422, "invalid", f"the body is not UTF-8 JSON: {error}") from None
        return self._value


def guarded(
    admit: Callable[[Request], Awaitable[None]], max_bytes: int = MAX_BODY_BYTES
) -> type[APIRoute]:
    """Routes that run `admit` first. A dependency would run only once the body was parsed."""

    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def handle_guarded(plain: Request) -> Response:
                request = _JsonRequest(plain, max_bytes)
                try:
                    await admit(request)
                    if request.method == "POST":
                        await request.json()
                    return await handle(request)
                except Exception as error:
                    if (refusal := refusal_for(error)) is None:
                        raise
                    return refusal.response()

            return handle_guarded

    return GuardedRoute

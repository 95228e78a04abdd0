"""The HTTP server: uvicorn on the worker's loop, on a port that this Haru's gateways share."""

import asyncio
import socket
from contextlib import AbstractContextManager, nullcontext, suppress

import uvicorn
from fastapi import FastAPI
from redis.asyncio import Redis

from haru_services.gateway.address import URL_KEY, HttpSettings, family_of

PORTS_KEY = "haru:http_ports"
GRACE_SECONDS = 2


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # the worker's


async def listen(redis: Redis, settings: HttpSettings) -> socket.socket:
    host, port = settings.http_host, settings.http_port
    family = family_of(host)
    if port:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((host, port))
            except OSError as error:
                # The kernel would as gladly share the port with another shop's gateway.
                if not await redis.sismember(PORTS_KEY, str(port)):
                    raise OSError(f"Cannot listen on {host}:{port}: {error.strerror}") from None
        await redis.sadd(PORTS_KEY, port)
    return socket.create_server((host, port), family=family, reuse_port=bool(port), backlog=2048)


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


async def serve(app: FastAPI, listener: socket.socket) -> None:
    """Until cancelled; requests in hand then get a moment to finish."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,  # paths and queries name customers
        server_header=False,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listener]))
    try:
        await asyncio.shield(serving)
    finally:
        server.should_exit = True
        with suppress(TimeoutError):
            await asyncio.wait_for(serving, GRACE_SECONDS + 1)


async def keep_announcing(redis: Redis, url: str) -> None:
    """Again and again, as Redis may lose the key, or it may name a gateway that has gone."""
    while True:
        await asyncio.sleep(2)
        await redis.set(URL_KEY, url)

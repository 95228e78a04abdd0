"""Probes for a load balancer."""

import asyncio
from collections.abc import Awaitable

import sqlalchemy as sa
from fastapi import APIRouter
from fastapi.responses import JSONResponse

from haru_services.gateway.context import Gateway

PATIENCE_SECONDS = 2


def routes(gateway: Gateway) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/healthz", summary="Whether this process is alive")
    async def healthz() -> dict[str, bool]:
        return {"alive": True}

    @router.get("/readyz", summary="Whether Redis and Postgres answer; 503 if not")
    async def readyz() -> JSONResponse:
        redis, postgres = await asyncio.gather(
            _answers(gateway.worker.redis.ping()), _answers(_ping_postgres(gateway))
        )
        ready = redis and postgres and not gateway.worker.stopping.is_set()
        found = {"ready": ready, "redis": redis, "postgres": postgres}
        return JSONResponse(found, 200 if ready else 503)

    return router


async def _ping_postgres(gateway: Gateway) -> None:
    async with gateway.engine.connect() as connection:
        await connection.execute(sa.select(1))


async def _answers(ping: Awaitable[object]) -> bool:
    try:
        await asyncio.wait_for(ping, PATIENCE_SECONDS)
    except Exception:
        return False
    return True

"""Probes for a load balancer."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from haru_services.gateway.context import Gateway


def routes(gateway: Gateway) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/healthz", summary="Whether this process is alive")
    async def healthz() -> dict[str, bool]:
        return {"alive": True}

    @router.get("/readyz", summary="Whether Redis and Postgres take writes; 503 if not")
    async def readyz() -> JSONResponse:
        found = await gateway.worker.readiness()
        return JSONResponse(found, 200 if found["ready"] else 503)

    return router

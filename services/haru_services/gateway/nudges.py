"""A platform's webhook. Nothing in it is read or trusted: it only brings the next sync forward."""

from fastapi import APIRouter, Response

from haru_services.gateway.context import Gateway
from haru_shared.messages.connector import nudge_key


def routes(gateway: Gateway) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post("/platforms/{name}/webhook")
    async def nudge(name: str) -> Response:
        if name not in gateway.shop.value.platforms:
            return Response(status_code=404)
        await gateway.worker.redis.set(nudge_key(name), 1, ex=600)
        return Response()

    return router

"""Orders, stock and customers, pushed by the shop's own system to the action worker."""

import asyncio

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.problems import OUTAGE_RETRY_SECONDS, Refusal, documented
from haru_services.gateway.channels.http.access import router_for
from haru_shared.messages import imports
from haru_shared.messages.imports import MAX_PUSHED_ROWS
from haru_shared.streams.names import IMPORT_REQUESTS

MAX_BODY_BYTES = 2 << 20
PATIENCE_SECONDS = 20

_REPORT: TypeAdapter[imports.ImportReport] = TypeAdapter(imports.ImportReport)


class Updates(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt list would be a silent success

    orders: list[imports.OrderUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)
    stock: list[imports.StockUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)
    customers: list[imports.CustomerUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)


class Updated(BaseModel):
    added: int
    updated: int
    conflict_count: int
    conflicts: list[imports.Conflict]
    notes: list[str]


def routes(channels: Channels) -> APIRouter:
    router = router_for(channels, "updates", MAX_BODY_BYTES)

    @router.post("/updates", responses=documented(413))
    async def push_updates(updates: Updates, request: Request) -> Updated:
        """All of it is stored, or none. What a row leaves out stays as it is."""
        push = imports.PushRows(**dict(updates), actor=f"key:{request.state.key_name}")
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                report = await channels.gateway.caller.ask(IMPORT_REQUESTS, push, _REPORT)
        except TimeoutError:
            detail = (
                f"the action worker did not report in {PATIENCE_SECONDS} s."
                " The rows may yet be stored, and it is safe to send them again."
            )
            raise Refusal(503, "unavailable", detail, OUTAGE_RETRY_SECONDS) from None
        if isinstance(report, imports.Rejected):
            raise Refusal(422, "invalid", "; ".join(report.problems))
        return Updated.model_validate(report, from_attributes=True)

    return router

"""Following a conversation: its answers and notices, in order and once each."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Header, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.problems import refusal_for
from haru_services.gateway.channels.core.tables import replies
from haru_services.gateway.channels.http.access import key_holder, router_for
from haru_shared.public import Id, Reply

EVENT_STREAM = "text/event-stream"
PAGE = 200
KEEP_ALIVE_SECONDS = 15
LAST_NUMBER = 2**53

_AFTER = (
    sa.select(replies.c.number, replies.c.kind, replies.c.body, replies.c.at)
    .where(replies.c.conversation_id == sa.bindparam("conversation"))
    .where(replies.c.number > sa.bindparam("after"))
    .order_by(replies.c.number)
    .limit(PAGE)
)


class Replies(BaseModel):
    replies: list[Reply]
    after: int


async def replies_after(
    channels: Channels, conversation_id: str, after: int, seconds: float = 0
) -> Sequence[sa.Row[Any]]:
    """Waits this long for there to be one."""
    look = partial(channels.run, _AFTER, conversation=conversation_id, after=after)
    return await channels.bell.until(conversation_id, look, seconds)


def routes(channels: Channels) -> APIRouter:
    router = router_for(channels, "replies")

    async def events(request: Request, conversation_id: str, after: int) -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        try:
            while not channels.gateway.worker.stopping.is_set():
                rows = await replies_after(channels, conversation_id, after, KEEP_ALIVE_SECONDS)
                await key_holder(channels, request, "replies")  # it may have been revoked since
                after = rows[-1].number if rows else after
                found = (f"id: {r.number}\nevent: {r.kind}\ndata: {r.body}\n\n" for r in rows)
                yield "".join(found) or ": keep-alive\n\n"
        except Exception as error:
            # The status has been sent. The client reconnects, and is then told the cause.
            if refusal_for(error) is None:
                raise

    @router.get(
        "/conversations/{conversation_id:path}/replies",
        response_model=Replies,
        responses={200: {"content": {EVENT_STREAM: {"schema": {"type": "string"}}}}},
    )
    async def follow_conversation(
        request: Request,
        conversation_id: Annotated[Id, Path()],
        after: Annotated[int, Query(ge=0, le=LAST_NUMBER)] = 0,
        last_event_id: Annotated[int, Header(ge=0, le=LAST_NUMBER)] = 0,
    ) -> Response | Replies:
        """With `Accept: text/event-stream`, server-sent events named `answer` and `notice`.

        Otherwise a page of the replies so far, and the `after` that asks for the next page.
        """
        after = max(after, last_event_id)
        if EVENT_STREAM in request.headers.get("accept", ""):
            unbuffered = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
            stream = events(request, conversation_id, after)
            return StreamingResponse(stream, headers=unbuffered, media_type=EVENT_STREAM)
        rows = await replies_after(channels, conversation_id, after)
        page = [Reply.model_validate_json(row.body) for row in rows]
        return Replies(replies=page, after=rows[-1].number if rows else after)

    return router

"""The chat widget's script, and the routes that only it calls."""

import json
from functools import partial
from importlib.resources import files
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query, Response
from fastapi.middleware.cors import CORSMiddleware
from pydantic import BaseModel, Field
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.problems import guarded
from haru_services.gateway.channels.http.conversations import LAST_NUMBER
from haru_services.gateway.channels.widget import guest_forms, transcript
from haru_services.gateway.channels.widget.visitors import Admitted, admit
from haru_shared.public import MAX_TEXT_LENGTH, Id, PageId

SCRIPTS = ("gateway.js", "forms.js", "widget.js")  # joined in this order, into one scope

Cursor = Annotated[int | None, Query(ge=0, le=LAST_NUMBER)]


class Typed(BaseModel):
    id: Id
    text: str = Field(pattern=r"\S", max_length=MAX_TEXT_LENGTH)
    pressed: bool = False
    product_id: PageId = None
    order_id: PageId = None


class Read(BaseModel):
    after: int = Field(ge=0, le=LAST_NUMBER)


class _ShopsSites:
    """The sites can change in the console. While there are none, the widget is closed."""

    def __init__(self, app: ASGIApp, channels: Channels) -> None:
        self._app, self._channels = app, channels

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp = PlainTextResponse("Not Found", 404)
        if origins := self._channels.widget_origins:
            app = CORSMiddleware(
                self._app,
                allow_origins=list(origins),
                allow_methods=["GET", "POST"],
                allow_headers=["Authorization", "X-Haru-Visitor"],
                max_age=3600,
            )
        await app(scope, receive, send)


def application(channels: Channels) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(_ShopsSites, channels=channels)
    script = _script()

    @app.get("/haru.js")
    async def get_script() -> Response:
        cached = {"Cache-Control": "max-age=300", "X-Content-Type-Options": "nosniff"}
        return Response(script, headers=cached, media_type="text/javascript")

    app.include_router(_routes(channels))
    return app


def _script() -> str:
    def read(name: str) -> str:
        return files(__package__).joinpath(name).read_text("utf-8")

    given = {"words": wording.WIDGET, "style": read("widget.css"), "limit": MAX_TEXT_LENGTH}
    body = "\n".join(map(read, SCRIPTS))
    return f'((given) => {{\n"use strict";\n{body}}})({json.dumps(given)});\n'


def _routes(channels: Channels) -> APIRouter:
    router = APIRouter(route_class=guarded(partial(admit, channels)))

    @router.post("/messages", status_code=202)
    async def say(typed: Typed, visitor: Admitted) -> None:
        thread = visitor.thread
        await thread.limit(channels)
        said = bursts.Said(
            transcript.key_for(thread, typed.id),
            typed.text,
            whole=typed.pressed,
            product_id=typed.product_id,
            order_id=typed.order_id,
        )
        async with thread.locked(channels) as connection:
            chat = await thread.chat_as(connection, visitor.customer_id)
            await bursts.gather(channels, connection, chat, said)
        channels.bell.ring([chat.conversation_id, thread.key_of()])

    @router.get("/messages")
    async def read(
        visitor: Admitted, response: Response, after: Cursor = None, said: Cursor = None
    ) -> transcript.Bubbles:
        """The chat so far; or with `after`, what comes next."""
        response.headers["Cache-Control"] = "no-store"
        if after is None:
            return await transcript.so_far(channels, visitor)
        return await transcript.next_lines(channels, visitor, after, said)

    @router.post("/read")
    async def mark_read(read: Read, visitor: Admitted) -> None:
        await transcript.mark_read(channels, visitor, read.after)

    guest_forms.add_routes(router, channels)
    return router

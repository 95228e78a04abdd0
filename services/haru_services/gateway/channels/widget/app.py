"""The chat widget's script, and the routes that only it calls.

No cookies: each request carries the browser's random secret and, for a customer, the shop's token.
"""

import json
import re
from importlib.resources import files
from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from pydantic import BaseModel, Field

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.core import identity
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.problems import Refusal, guarded
from haru_services.gateway.channels.core.tables import messages, replies
from haru_services.gateway.channels.http.access import bearer_of
from haru_services.gateway.channels.http.conversations import LAST_NUMBER, PAGE, replies_after
from haru_shared.public import MAX_TEXT_LENGTH, Id, PageId, Reply

NAME = "widget"
POLL_SECONDS = 25
USERS_PER_ADDRESS = 20  # an address may do this many times what one user may


class Typed(BaseModel):
    id: Id
    text: str = Field(pattern=r"\S", max_length=MAX_TEXT_LENGTH)
    pressed: bool = False
    product_id: PageId = None
    order_id: PageId = None


class Bubble(BaseModel):
    author: Literal["customer", "haru", "staff"]
    text: str
    choices: list[str] = []


class Bubbles(BaseModel):
    lines: list[Bubble]
    after: int | None  # None until the visitor has written


def application(channels: Channels) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=channels.settings.widget_origins,
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization", "X-Haru-Visitor"],
        max_age=3600,
    )
    script = _script()

    @app.get("/haru.js")
    async def get_script() -> Response:
        cached = {"Cache-Control": "max-age=300", "X-Content-Type-Options": "nosniff"}
        return Response(script, headers=cached, media_type="text/javascript")

    app.include_router(_routes(channels))
    return app


def _script() -> str:
    source, style = (files(__package__).joinpath(f"widget.{ext}") for ext in ("js", "css"))
    given = {"words": wording.WIDGET, "style": style.read_text("utf-8"), "limit": MAX_TEXT_LENGTH}
    return f"((given) => {{\n{source.read_text('utf-8')}}})({json.dumps(given)});\n"


async def _admit(channels: Channels, request: Request) -> None:
    settings, origin = channels.settings, request.headers.get("origin")
    # A page on the gateway's own origin sends none with a GET.
    if origin is not None and not {origin, "*"} & set(settings.widget_origins):
        raise Refusal(403, "forbidden", "this origin is not in HARU_WIDGET_ORIGINS")
    visitor = request.headers.get("x-haru-visitor", "")
    if not re.fullmatch(r"[0-9a-f]{32}", visitor):
        raise Refusal(401, "unauthorized", "X-Haru-Visitor must be 32 hexadecimal digits")
    try:
        token = bearer_of(request)
        customer_id = identity.customer_in(token, settings.identity_secret) if token else None
    except identity.BadToken as error:
        raise Refusal(401, "unauthorized", str(error)) from None
    address = digest(request.client.host if request.client else "", request.method)
    await channels.door.limit_rate(f"address:{address}", settings.chat_rate * USERS_PER_ADDRESS)
    # Signing in or out changes the thread, so a shared browser never shows another's chat.
    request.state.thread = Thread(NAME, digest(visitor, customer_id))
    request.state.customer_id = customer_id


def _routes(channels: Channels) -> APIRouter:
    router = APIRouter(route_class=guarded(lambda request: _admit(channels, request)))

    @router.post("/messages", status_code=202)
    async def say(typed: Typed, request: Request) -> None:
        thread: Thread = request.state.thread
        await thread.limit(channels)
        said = bursts.Said(
            thread.key_of(typed.id),
            typed.text,
            whole=typed.pressed,
            product_id=typed.product_id,
            order_id=typed.order_id,
        )
        async with thread.locked(channels) as connection:
            chat = await thread.chat_as(connection, request.state.customer_id)
            await bursts.gather(channels, connection, chat, said)

    @router.get("/messages")
    async def read(
        request: Request,
        response: Response,
        after: Annotated[int | None, Query(ge=0, le=LAST_NUMBER)] = None,
    ) -> Bubbles:
        """The chat so far; or with `after`, the next replies as soon as there are any."""
        response.headers["Cache-Control"] = "no-store"
        found = await channels.run(request.state.thread.current)
        conversation_id = found[0].conversation_id if found else None
        if after is None:
            hint = "" if request.state.customer_id else wording.GUEST_SIGN_IN
            greeting = Bubble(author="haru", text=f"{channels.greeting()} {hint}".strip())
            so_far = await _history(channels, conversation_id)
            return Bubbles(lines=[greeting, *so_far.lines], after=so_far.after)
        if conversation_id is None:
            return Bubbles(lines=[], after=None)
        rows = await replies_after(channels, conversation_id, after, POLL_SECONDS)
        return Bubbles(
            lines=[line for row in rows for line in _bubbles(row.body)],
            after=rows[-1].number if rows else after,
        )

    return router


async def _history(channels: Channels, conversation_id: str | None) -> Bubbles:
    if conversation_id is None:
        return Bubbles(lines=[], after=None)
    said, told = [
        await channels.run(
            sa.select(table)
            .where(table.c.conversation_id == conversation_id)
            .order_by(order.desc())
            .limit(PAGE)
        )
        for table, order in ((messages, messages.c.id), (replies, replies.c.number))
    ]
    timed = [(row.at, Bubble(author="customer", text=row.text)) for row in reversed(said)]
    timed += [(row.at, line) for row in reversed(told) for line in _bubbles(row.body)]
    lines = [line for _, line in sorted(timed, key=lambda pair: pair[0])]
    return Bubbles(lines=lines[-PAGE:], after=told[0].number if told else 0)


def _bubbles(body: str) -> list[Bubble]:
    reply = Reply.model_validate_json(body)
    bubble = Bubble(author=reply.author, text=reply.text, choices=reply.choices)
    return [] if reply.silent else [bubble]

"""Posting an inquiry, and getting its reply at once or later."""

from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError

from haru_prompts.modes import ModeError, find_mode
from haru_services.gateway.channels.chat.mail import newest_message
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.problems import Refusal, documented, invalid
from haru_services.gateway.channels.http.access import router_for
from haru_services.gateway.channels.outbound import posted
from haru_shared.public import MAX_TEXT_LENGTH, Id, Inquiry, Reply

LONGEST_WAIT_SECONDS = 120
VERDICT_SECONDS = 3

Wait = Annotated[
    float,
    Query(
        ge=0,
        allow_inf_nan=False,
        description=f"Seconds to wait for the answer. More counts as {LONGEST_WAIT_SECONDS}",
    ),
]


class PostedInquiry(Inquiry):
    text: str = Field(
        description="Quoted history and a signature are removed;"
        f" at most {MAX_TEXT_LENGTH} characters may remain"
    )


class Pending(BaseModel):
    inquiry_id: str
    status: Literal["pending"] = "pending"


class Greeting(BaseModel):
    text: str


_OUTCOMES: dict[int | str, dict[str, Any]] = {
    200: {"model": Reply, "description": "The answer"},
    202: {"model": Pending, "description": "Taken, and not yet answered"},
}


def routes(channels: Channels) -> list[APIRouter]:
    posting, reading = router_for(channels, "inquiries"), router_for(channels, "replies")

    async def settled(inquiry_id: str, conversation_id: str, seconds: float) -> posted.Standing:
        look = partial(posted.standing_of, channels, inquiry_id)
        found = await channels.bell.until(conversation_id, look, min(seconds, LONGEST_WAIT_SECONDS))
        if found.refusal:
            raise found.refusal
        return found

    @posting.post("/inquiries", status_code=202, responses=_OUTCOMES | documented(409, 413))
    async def post_inquiry(body: PostedInquiry, wait: Wait = 0) -> Response:
        """The same inquiry again has no second effect, and gets the same answer."""
        inquiry = _admissible(channels, body)
        await channels.door.limit_backlog()
        binding = await posted.bind(channels, inquiry)
        if not binding.answered:
            await channels.door.publish(inquiry)
        answer = None
        if seconds := wait or (VERDICT_SECONDS if binding.doubtful else 0):
            answer = (await settled(inquiry.inquiry_id, inquiry.conversation_id, seconds)).answer
        return _response(inquiry.inquiry_id, answer if wait else None)

    @posting.get("/greeting")
    async def get_greeting() -> Greeting:
        """Show this as a conversation starts: it tells the customer that Haru is an AI."""
        return Greeting(text=channels.greeting())

    @reading.get("/inquiries/{inquiry_id:path}", responses=_OUTCOMES | documented(404, 409))
    async def get_answer(inquiry_id: Annotated[Id, Path()], wait: Wait = 0) -> Response:
        """An inquiry that was published on the stream is known here once it is answered."""
        found = await posted.standing_of(channels, inquiry_id)
        if not found.answer:
            if found.conversation_id is None:
                raise Refusal(404, "not_found", "no inquiry with this id is known")
            found = await settled(inquiry_id, found.conversation_id, wait)
        return _response(inquiry_id, found.answer)

    return [posting, reading]


def _admissible(channels: Channels, body: PostedInquiry) -> Inquiry:
    try:
        if body.mode:
            find_mode(body.mode, channels.gateway.shop.value.modes)
        return Inquiry.model_validate(dict(body) | {"text": newest_message(body.text)})
    except ModeError as error:
        raise Refusal(422, "invalid", f"body.mode: {error}") from None
    except ValidationError as error:
        raise invalid({**e, "loc": ("body", *e["loc"])} for e in error.errors()) from None


def _response(inquiry_id: str, answer: str | None) -> Response:
    if answer:
        return Response(answer, media_type="application/json")
    where = {"Location": f"/v1/inquiries/{quote(inquiry_id, safe='')}"}
    return JSONResponse(Pending(inquiry_id=inquiry_id).model_dump(), 202, where)

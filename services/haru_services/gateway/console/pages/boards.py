"""The posts on the platforms' boards, and their answers."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Response

from haru_prompts.screens import platforms as words
from haru_services.gateway.console.connector import ask_connector
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.workload import UNANSWERED_POSTS
from haru_shared.messages.connector import AnswerPost
from haru_shared.public import MAX_TEXT_LENGTH

router = APIRouter(prefix="/boards")

_OLDEST = Listing(
    "*, (SELECT name FROM products WHERE product_id = post ->> 'product_id') AS product",
    "platform_posts",
    {"written_at": "timestamptz", "inquiry_id": "text"},
    size=20,
)


@router.get("")
async def show(visit: Visiting, view: Literal["waiting", "done"] = "waiting") -> Response:
    if view == "waiting":
        page = await _OLDEST.page(visit, UNANSWERED_POSTS)
    else:
        where = f"NOT ({UNANSWERED_POSTS}) AND post <> '{{}}'"
        page = await replace(_OLDEST, descending=True).page(visit, where)
    return await visit.page("boards", view=view, page=page)


@router.post("/answer")
async def answer(visit: Visiting, id: str) -> Response:
    text = None if visit.text("dismiss") else visit.text("text", MAX_TEXT_LENGTH).strip()
    if text == "":
        raise Problem(words.EMPTY_ANSWER)
    await ask_connector(visit, AnswerPost(actor=visit.name, inquiry_id=id, text=text))
    return visit.done(link("boards"), words.ANSWER_QUEUED if text else words.DISMISSED)

"""Taught answers and notices, and the box that shows what Haru would say."""

import asyncio
from datetime import date
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Query, Response

from haru_prompts.screens import knowledge as says
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import download, link
from haru_services.gateway.console.teaching.examination import conversation_file
from haru_services.gateway.console.teaching.saving import (
    message_for,
    save,
    typed_answer,
    typed_product,
    typed_prose,
)
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.desk import Rehearse
from haru_shared.messages.knowledge import Notice
from haru_shared.messages.teaching import EditAnswer, EditNotice
from haru_shared.public import MAX_TEXT_LENGTH
from haru_shared.spreadsheet import to_csv

router = APIRouter(prefix="/knowledge")

REHEARSAL_SECONDS = 30.0

Number = Annotated[int | None, Query(ge=1, lt=2**63)]

_PRODUCT = "(SELECT name FROM products p WHERE p.product_id = taught_answers.product_id)"
_ANSWERS = Listing(
    f"*, {_PRODUCT} AS product_name", "taught_answers", {"id": "bigint"}, descending=True
)
_NOTICES = Listing("*", "shop_notices", {"id": "bigint"}, descending=True)
_HOLDS = "strpos(lower(replace({}, ' ', '')), lower(replace(:q, ' ', ''))) > 0"
_ALL_ANSWERS = """
    SELECT *, id IN (SELECT answer_id FROM lessons WHERE cause = 'wrong') IS TRUE AS corrected
    FROM taught_answers ORDER BY id
"""


@router.get("")
async def answers(visit: Visiting, q: str = "") -> Response:
    words = f"concat_ws('|', array_to_string(questions, '|'), answer, product_id, {_PRODUCT})"
    page = await _ANSWERS.page(visit, _HOLDS.format(words), q=q)
    return await visit.page("knowledge/answers", page=page, q=q)


@router.get("/answer")
async def answer(visit: Visiting, id: Number = None) -> Response:
    sql = f"SELECT {_ANSWERS.columns} FROM taught_answers WHERE id = :id"
    return await visit.page("knowledge/answer", row=id and await visit.row(sql, id=id))


@router.post("/answer")
async def edit_answer(visit: Visiting, id: Number = None, revision: int = 0) -> Response:
    entry = None if "remove" in visit.form else await typed_answer(visit)
    edited = await save(visit, EditAnswer(actor=visit.name, id=id, revision=revision, entry=entry))
    return visit.done(link("knowledge"), message_for(edited, says.SAVED if entry else says.REMOVED))


@router.get("/notices")
async def notices(visit: Visiting, q: str = "") -> Response:
    page = await _NOTICES.page(visit, _HOLDS.format("text"), q=q)
    return await visit.page("knowledge/notices", page=page, q=q)


@router.get("/notice")
async def notice(visit: Visiting, id: Number = None) -> Response:
    row = id and await visit.row("SELECT * FROM shop_notices WHERE id = :id", id=id)
    return await visit.page("knowledge/notice", row=row)


@router.post("/notice")
async def edit_notice(visit: Visiting, id: Number = None, revision: int = 0) -> Response:
    entry = None if "remove" in visit.form else _typed_notice(visit)
    edited = await save(visit, EditNotice(actor=visit.name, id=id, revision=revision, entry=entry))
    message = message_for(edited, says.SAVED if entry else says.REMOVED)
    return visit.done(link("knowledge/notices"), message)


@router.post("/try")
async def rehearse(visit: Visiting) -> Response:
    if not (text := visit.text("asked", MAX_TEXT_LENGTH).strip()):
        raise Problem(says.NO_QUESTION)
    request = Rehearse(text=text, product_id=await typed_product(visit, "page"))
    report = await visit.ask_desk(request, REHEARSAL_SECONDS)
    return await visit.page("knowledge/rehearsal", rehearsed=report.rehearsed)


@router.get("/answers.csv")
async def answers_file(visit: Visiting) -> Response:
    rows = [("\n".join(a.questions), a.answer, a.product_id) for a in await _all_answers(visit)]
    return download("answers.csv", "text/csv", to_csv(["question", "answer", "product_id"], rows))


@router.get("/taught.yaml")
async def evaluation_file(visit: Visiting) -> Response:
    content = await asyncio.to_thread(conversation_file, await _all_answers(visit))
    return download("taught.yaml", "application/yaml", content.encode())


async def _all_answers(visit: Visit) -> list[sa.RowMapping]:
    if not (rows := await visit.rows(_ALL_ANSWERS)):
        raise Problem(says.NOTHING_TAUGHT, 404)
    return rows


def _typed_notice(visit: Visit) -> Notice:
    written = {name: visit.text(name).strip() for name in ("starts_on", "ends_on")}
    try:
        days = {name: date.fromisoformat(day) for name, day in written.items() if day}
    except ValueError:
        raise Problem(says.BAD_DAY) from None
    return Notice.model_validate(
        {"text": typed_prose(visit, "text"), "about": visit.text("about"), **days}
    )

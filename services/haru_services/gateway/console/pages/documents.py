"""Policy documents, shown as the articles that Haru cites."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Response

from haru_prompts.screens import knowledge as says
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.teaching.saving import message_for, save, typed
from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document
from haru_shared.korean.text import question_key
from haru_shared.messages.teaching import MAX_TITLE_LENGTH, MAX_TYPED_DOCUMENT, EditDocument

router = APIRouter(prefix="/knowledge")


@router.get("/documents")
async def listed(visit: Visiting, q: str = "") -> Response:
    rows = await visit.rows("SELECT * FROM policy_documents ORDER BY title")
    found = await asyncio.to_thread(lambda: {row.title: _articles(row, q) for row in rows})
    documents = {title: articles for title, articles in found.items() if articles or not q}
    return await visit.page("knowledge/documents", documents=documents, q=q)


@router.get("/document")
async def show(visit: Visiting, title: str = "") -> Response:
    sql = "SELECT * FROM policy_documents WHERE title = :title"
    row = await visit.row(sql, title=title) if title else None
    return await visit.page("knowledge/document", row=row, longest=MAX_TYPED_DOCUMENT)


@router.post("/document")
async def edit(visit: Visiting, title: str = "", version: str | None = None) -> Response:
    visit.must_manage()
    if not (title := title or " ".join(visit.text("title", MAX_TITLE_LENGTH).split())):
        raise Problem(says.NO_TITLE)
    body = None if "remove" in visit.form else typed(visit, "body")
    request = EditDocument(actor=visit.name, title=title, version=version, body=body)
    message = message_for(await save(visit, request), says.SAVED if body else says.REMOVED)
    return visit.done(link("knowledge/documents"), message)


def _articles(row: sa.RowMapping, words: str) -> list[Article]:
    key, articles = question_key(words), split_articles(Document(row.title, row.body))
    return [a for a in articles if key in question_key(f"{a.citation} {a.title} {a.text}")]

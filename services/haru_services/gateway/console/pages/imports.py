"""Importing a file after a preview, and settling what it disagreed with."""

import asyncio
import hashlib
from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.datastructures import UploadFile

from haru_prompts.screens import console_messages as says
from haru_prompts.screens.imports.blanks import BLANKS
from haru_services.gateway.console.guard import Visiting, too_large
from haru_services.gateway.console.imports.blanks import XLSX, workbook_of
from haru_services.gateway.console.imports.choices import typed_choices
from haru_services.gateway.console.imports.sample import worth_showing
from haru_services.gateway.console.paging import PAGE_SIZE
from haru_services.gateway.console.problems import Missing, Problem
from haru_services.gateway.console.rendering import download, link
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.imports import (
    MAX_UPLOAD_BYTES,
    PREVIEW_CHANGES,
    ImportFile,
    ListConflicts,
    Rejected,
    SettleConflict,
)

router = APIRouter()

MOST_TOLD = 50  # notes, and rows left out

RowId = Annotated[int, Query(ge=0, lt=2**63)]


@router.get("/imports")
async def show(visit: Visiting, kind: str = "") -> Response:
    return await _page(visit, kind, report=None)


@router.get("/imports/{name}.xlsx")
async def blank_workbook(visit: Visiting, name: str) -> Response:
    if not (blank := BLANKS.get(name)):
        raise Missing
    content = await asyncio.to_thread(workbook_of, blank)
    return download(says.BLANK_FILE.format(name=blank.name), XLSX, content)


@router.post("/imports")
async def upload(visit: Visiting) -> Response:
    """The browser sends the file again to apply it, so neither it nor its password is kept."""
    visit.must_manage()
    file = visit.form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise Problem(says.NO_FILE)
    if len(content := await file.read()) > MAX_UPLOAD_BYTES:
        raise too_large(upload=True)
    kind, mapping = visit.text("kind"), visit.text("mapping", 20_000)
    seen = hashlib.sha256(f"{kind}\0{mapping}\0".encode() + content).hexdigest()
    if visit.text("apply") not in ("", seen):
        raise Problem(says.PREVIEW_FIRST, 409)
    fields = {"kind": kind, "name": file.filename, "content": content, "mapping": mapping}
    request = ImportFile.model_validate(
        fields
        | {"password": visit.secret("password"), "actor": visit.name}
        | {"apply": bool(visit.text("apply")), "choices": typed_choices(visit)}
        | {"language": "korean"}
    )
    return await _page(visit, kind, report=await visit.ask_imports(request), seen=seen)


async def _page(visit: Visit, kind: str, **values: object) -> Response:
    most = {"most_bytes": MAX_UPLOAD_BYTES, "most_changes": PREVIEW_CHANGES, "most_told": MOST_TOLD}
    return await visit.page(
        "imports/upload", kind=kind, blanks=BLANKS, worth_showing=worth_showing, **most, **values
    )


@router.get("/conflicts")
async def conflicts(visit: Visiting, after: RowId = 0) -> Response:
    report = await visit.ask_imports(ListConflicts(after=after, limit=PAGE_SIZE + 1))
    return await visit.page("conflicts", report=report, after=after, size=PAGE_SIZE)


@router.post("/conflicts")
async def settle(visit: Visiting, id: RowId) -> Response:
    if "theirs" in visit.form:
        visit.must_manage()
    request = SettleConflict(id=id, take_theirs="theirs" in visit.form, actor=visit.name)
    if isinstance(report := await visit.ask_imports(request), Rejected):
        raise Problem(says.NOT_SETTLED[report.why or "changed"], 409)
    return visit.done(link("conflicts"), says.SETTLED)

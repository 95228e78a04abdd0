"""What every request passes before a page sees it: session, size and CSRF, in that order."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console.problems import NotSignedIn, Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Console, Visit, cookie_name
from haru_shared.messages.imports import MAX_MATCHES, MAX_UPLOAD_BYTES

MAX_FORM_BYTES = 256 << 10
MAX_FIELDS = 40
UPLOAD = link("imports")
WITHOUT_LOGIN = (link("login"), link("setup"))

_HEADERS = {
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        b" connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    b"x-frame-options": b"DENY",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
}


class ProtectiveHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        static = scope["path"].startswith(link("static/"))
        added = [*_HEADERS.items(), (b"cache-control", b"max-age=86400" if static else b"no-store")]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *added]
            await send(message)

        await self._app(scope, receive, send_with_headers)


async def admit(request: Request) -> AsyncIterator[Visit]:
    """The whole app depends on this, so a new route is closed unless it is listed above."""
    console: Console = request.app.state.console
    path, token = request.scope["path"], request.cookies.get(cookie_name(request))
    account = await console.accounts.of_session(token) if token else None
    if account is None and path not in WITHOUT_LOGIN:
        raise NotSignedIn
    if any("\0" in part for part in (path, *request.query_params.values())):
        raise Problem(says.BAD_ADDRESS)
    visit = Visit(console, request, token or secrets.token_urlsafe(32), account)
    if request.method != "POST":
        yield visit
        return
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise Problem(says.FORGED, 403)
    if path == UPLOAD:
        visit.must_manage()
    fields = MAX_FIELDS + 2 * MAX_MATCHES * (path == UPLOAD)
    async with _limited(request, path == UPLOAD).form(max_files=1, max_fields=fields) as visit.form:
        if not secrets.compare_digest(visit.text("csrf").encode(), visit.csrf.encode()):
            raise Problem(says.FORGED, 403)
        yield visit


def too_large(upload: bool) -> Problem:
    limit = f"{MAX_UPLOAD_BYTES >> 20}MB" if upload else f"{MAX_FORM_BYTES >> 10}KB"
    return Problem(says.TOO_LARGE.format(limit=limit), 413)


def _limited(request: Request, upload: bool) -> Request:
    room = MAX_FORM_BYTES + MAX_UPLOAD_BYTES * upload
    if int(request.headers.get("content-length", 0)) > room:
        raise too_large(upload)

    async def receive() -> Message:
        nonlocal room
        message = await request.receive()
        if (room := room - len(message.get("body", b""))) < 0:
            raise too_large(upload)
        return message

    return Request(request.scope, receive)


Visiting = Annotated[Visit, Depends(admit)]

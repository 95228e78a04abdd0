"""One request to the console: who makes it, what they sent, and the ways to answer."""

import asyncio
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote, unquote

import sqlalchemy as sa
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, TypeAdapter
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import Account, Accounts, digest
from haru_services.gateway.console import workload
from haru_services.gateway.console.clock import Clock
from haru_services.gateway.console.problems import Missing, NotSignedIn, Problem
from haru_services.gateway.console.rendering import ROOT, link, render
from haru_services.gateway.context import Gateway
from haru_shared.messages import desk, imports, shopkeeping, staff, teaching
from haru_shared.messages.shop import Shop
from haru_shared.public import without_controls
from haru_shared.streams import names
from haru_shared.streams.calls import WorkerFailed

Report = TypeVar("Report")

ASK_SECONDS = 10.0
IMPORT_SECONDS = 120.0
GLANCE_SECONDS = 1.0  # for what a page can do without
SCRIPTED = "x-console"  # the header of requests that the page's script makes
FLASH = "haru_flash"

_STAFF: TypeAdapter[staff.StaffReport] = TypeAdapter(staff.StaffReport)
_IMPORT: TypeAdapter[imports.ImportReport] = TypeAdapter(imports.ImportReport)
_EDITED = TypeAdapter(teaching.Edited)
_SHEET = TypeAdapter(shopkeeping.RuleSheet)
_SHOP_EDITED = TypeAdapter(shopkeeping.ShopEdited)
_DESK = TypeAdapter(desk.DeskReport)


@dataclass(frozen=True)
class Console:
    gateway: Gateway
    accounts: Accounts
    database: AsyncEngine  # each statement commits by itself


@dataclass
class Visit:
    console: Console
    request: Request
    token: str  # the cookie; once signed in, the session's
    account: Account | None
    form: Mapping[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        if self.account is None:
            raise NotSignedIn
        return self.account.name

    @property
    def shop(self) -> Shop:
        return self.console.gateway.shop.value

    @cached_property
    def clock(self) -> Clock:
        return Clock.of(self.shop, self.console.gateway.worker.settings.today)

    @property
    def csrf(self) -> str:
        return digest("csrf", self.token)

    @property
    def is_scripted(self) -> bool:
        return SCRIPTED in self.request.headers

    def must_manage(self) -> None:
        if not (self.account and self.account.manager):
            raise Problem(says.MANAGERS_ONLY, 403)

    def secret(self, name: str) -> str:
        """A field exactly as it was typed."""
        value = self.form.get(name)
        return value if isinstance(value, str) else ""

    def text(self, name: str, most: int = 200) -> str:
        if len(text := without_controls(self.secret(name))) > most:
            raise Problem(says.TOO_LONG.format(most=most))
        return text

    async def rows(self, sql: str, **values: Any) -> list[sa.RowMapping]:
        async with self.console.database.connect() as connection:
            result = await connection.execute(sa.text(sql), values)
            return list(result.mappings()) if result.returns_rows else []

    async def row(self, sql: str, **values: Any) -> sa.RowMapping:
        if not (found := await self.rows(sql, **values)):
            raise Missing
        return found[0]

    async def ask_ledger(self, request: staff.StaffRequest) -> staff.StaffReport:
        return await self.ask(names.STAFF_REQUESTS, request, _STAFF, ASK_SECONDS)

    async def ask_desk(
        self, request: desk.SupervisorRequest, seconds: float = 0
    ) -> desk.DeskReport:
        return await self.ask(names.DESK_REQUESTS, request, _DESK, seconds or ASK_SECONDS)

    async def ask_knowledge(self, request: teaching.KnowledgeRequest) -> teaching.Edited:
        return await self.ask(names.KNOWLEDGE_REQUESTS, request, _EDITED, ASK_SECONDS)

    async def review_rules(self) -> shopkeeping.RuleSheet:
        request = shopkeeping.ReviewRules()
        return await self.ask(names.SHOP_REQUESTS, request, _SHEET, IMPORT_SECONDS)

    async def ask_shop(self, request: shopkeeping.ShopEdit) -> shopkeeping.ShopEdited:
        return await self.ask(names.SHOP_REQUESTS, request, _SHOP_EDITED, ASK_SECONDS)

    async def ask_imports(self, request: imports.ImportRequest) -> imports.ImportReport:
        seconds = IMPORT_SECONDS if isinstance(request, imports.ImportFile) else ASK_SECONDS
        return await self.ask(names.IMPORT_REQUESTS, request, _IMPORT, seconds)

    async def ask(
        self, stream: str, request: BaseModel, report: TypeAdapter[Report], seconds: float
    ) -> Report:
        try:
            async with asyncio.timeout(seconds):
                return await self.console.gateway.caller.ask(stream, request, report)
        except TimeoutError:
            raise Problem(says.TIMED_OUT, 504) from None
        except WorkerFailed:
            raise Problem(says.WORKER_FAILED, 502) from None

    async def in_time(self, command: Awaitable[Any]) -> Any:
        """A command waits out an outage of Redis; a person should not have to."""
        try:
            return await asyncio.wait_for(command, ASK_SECONDS)
        except TimeoutError:
            raise Problem(says.NO_DATABASE, 503) from None

    async def page(self, template: str, **values: Any) -> Response:
        work = await workload.now(self.console.database, self.clock) if self.account else None
        flash = "" if self.is_scripted else unquote(self.request.cookies.get(FLASH, ""))
        shared = {"visit": self, "shop": self.shop, "clock": self.clock, "me": self.account}
        values |= {"work": work, "to_do": workload.steps_to_do(work) if work else []}
        response = HTMLResponse(render(template, flash=flash, **shared, **values))
        if flash:
            response.delete_cookie(FLASH, ROOT)
        if self.request.cookies.get(cookie_name(self.request)) != self.token:
            self.keep_token(response)
        return response

    def done(self, location: str, message: str = "") -> Response:
        """The script goes there by itself, or stays and shows the message."""
        response: Response = RedirectResponse(location, 303)
        if self.is_scripted:
            response = Response(status_code=204, headers={"location": location})
            response.headers["x-message"] = quote(message)
        if message and not (self.is_scripted and self.request.headers[SCRIPTED] == "stay"):
            self._set_cookie(response, FLASH, quote(message), max_age=30)
        return response

    def keep_token(self, response: Response) -> None:
        self._set_cookie(response, cookie_name(self.request), self.token)

    def _set_cookie(self, response: Response, name: str, value: str, **options: Any) -> None:
        secure = self.request.url.scheme == "https"
        response.set_cookie(name, value, path=ROOT, httponly=True, secure=secure, **options)

    def back(self, fallback: str) -> str:
        """Where the form asks to go next, if that is in the console."""
        wanted = self.secret("back")
        safe = wanted.startswith(f"{ROOT}/") and wanted.isascii() and wanted.isprintable()
        return wanted if safe else fallback

    def here(self, **changes: Any) -> str:
        """This page, with some of its query changed."""
        path = self.request.url.path.removeprefix(f"{ROOT}/")
        return link(path, **{**self.request.query_params, **changes})


def cookie_name(request: Request) -> str:
    """Browsers keep cookies by host alone, and two shops may run on one."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"haru_console_{port}" if port.isascii() and port.isdecimal() else "haru_console"

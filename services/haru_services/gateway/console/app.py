"""The console: an app of its own under /console, so that its guard touches no other route."""

from functools import partial
from urllib.parse import quote

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import AccountRefused, Accounts
from haru_services.gateway.console import holds, logins
from haru_services.gateway.console.guard import ProtectiveHeaders, admit
from haru_services.gateway.console.pages import (
    accounts,
    boards,
    chat,
    claims,
    controls,
    conversations,
    customers,
    documents,
    guide,
    imports,
    knowledge,
    orders,
    platforms,
    report,
    rules,
    search,
    signing_in,
    teaching,
)
from haru_services.gateway.console.problems import Missing, NotSignedIn, Problem
from haru_services.gateway.console.rendering import HERE, ROOT, link, render
from haru_services.gateway.console.visit import SCRIPTED, Console
from haru_services.gateway.context import Gateway
from haru_shared.db.postgres import patiently

PAGES = (
    signing_in,
    claims,
    conversations,
    search,
    customers,
    orders,
    chat,
    teaching,
    knowledge,
    documents,
    report,
    controls,
    rules,
    guide,
    imports,
    platforms,
    boards,
    accounts,
)
_FAULTS = (
    Problem,
    AccountRefused,
    HTTPException,
    RequestValidationError,
    ValidationError,
    exc.DataError,
    exc.OperationalError,
    exc.InterfaceError,
    exc.InternalError,  # as in a read-only transaction
    exc.TimeoutError,
)


async def install(app: FastAPI, gateway: Gateway, url: str) -> None:
    staff = Accounts(gateway.engine)
    database = gateway.engine.execution_options(isolation_level="AUTOCOMMIT")
    console = FastAPI(openapi_url=None, dependencies=[Depends(admit)], redirect_slashes=False)
    console.state.console = Console(gateway, staff, database)
    gateway.worker.keep_running(partial(holds.keep_sweeping, console.state.console))
    for module in PAGES:
        console.include_router(module.router)
    for fault in _FAULTS:
        console.add_exception_handler(fault, _explain)
    console.mount("/static", StaticFiles(directory=HERE / "static"))

    for path in ("/", ROOT, f"{ROOT}/"):
        app.add_route(path, _to_the_queue, include_in_schema=False)
    app.mount(ROOT, ProtectiveHeaders(console))
    if not await patiently(staff.exist):
        await logins.offer_setup(gateway.worker.redis, url)


async def _to_the_queue(_request: Request) -> Response:
    return RedirectResponse(link("claims"), 303)


async def _explain(request: Request, error: Exception) -> Response:
    problem = _problem_of(error)
    browsing = request.method == "GET" and SCRIPTED not in request.headers
    if isinstance(problem, NotSignedIn) and browsing:
        query = request.scope["query_string"].decode("latin-1")
        wanted = quote(request.scope["path"]) + (f"?{query}" if query else "")
        return RedirectResponse(link("login", back=wanted), 303)
    return HTMLResponse(render("problem", message=problem.message), problem.status)


def _problem_of(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case AccountRefused():
            return Problem(says.ACCOUNT_FAULTS[error.fault])
        case HTTPException(status_code=404):
            return Missing()
        case HTTPException():
            return Problem(says.BAD_ADDRESS, error.status_code)
        case RequestValidationError() | ValidationError():
            fields = {str(fault["loc"][-1]) for fault in error.errors() if fault["loc"]}
            return Problem(says.BAD_INPUT.format(fields=", ".join(sorted(fields))))
        case exc.DataError():
            return Problem(says.BAD_ADDRESS)
    return Problem(says.NO_DATABASE, 503)

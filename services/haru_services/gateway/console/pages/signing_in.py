"""Signing in and out, and the first account."""

from fastapi import APIRouter, Response

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import logins
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit

router = APIRouter()


@router.get("/login")
async def login_form(visit: Visiting, back: str = "") -> Response:
    return await visit.page("login", back=back, first=not await visit.console.accounts.exist())


@router.post("/login")
async def log_in(visit: Visiting) -> Response:
    name = visit.text("name")
    if not await logins.password_is_right(visit, name, visit.secret("password")):
        raise Problem(says.WRONG_LOGIN, 403)
    return await signed_in(visit, name, visit.back(link("claims")))


@router.post("/logout")
async def log_out(visit: Visiting) -> Response:
    await visit.console.accounts.end_session(visit.token)
    return visit.done(link("login"))


@router.get("/setup")
async def setup_form(visit: Visiting, token: str = "") -> Response:
    await logins.check_setup(visit, token)
    return await visit.page("setup", token=token)


@router.post("/setup")
async def set_up(visit: Visiting) -> Response:
    await logins.check_setup(visit, visit.text("token"))
    accounts = visit.console.accounts
    account = await accounts.add(visit.text("name"), typed_twice(visit), only_first=True)
    return await signed_in(visit, account.name, link("guide"))


def typed_twice(visit: Visit) -> str:
    if visit.secret("password") != visit.secret("again"):
        raise Problem(says.PASSWORDS_DIFFER)
    return visit.secret("password")


async def signed_in(visit: Visit, name: str, location: str, message: str = "") -> Response:
    """Always under a new cookie: the one from before may have been planted."""
    visit.token = await visit.console.accounts.start_session(name)
    response = visit.done(location, message)
    visit.keep_token(response)
    return response

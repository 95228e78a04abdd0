"""One's own password, and for managers everyone's account."""

from fastapi import APIRouter, Response

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import holds, logins
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.pages.signing_in import signed_in, typed_twice
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link

router = APIRouter(prefix="/accounts")

HERE = link("accounts")


@router.get("")
async def show(visit: Visiting) -> Response:
    return await visit.page("accounts", accounts=await visit.console.accounts.listed())


@router.post("/password")
async def change_password(visit: Visiting) -> Response:
    password = typed_twice(visit)
    if not await logins.password_is_right(visit, visit.name, visit.secret("current")):
        raise Problem(says.WRONG_PASSWORD, 403)
    await visit.console.accounts.set_password(visit.name, password)
    return await signed_in(visit, visit.name, HERE, says.PASSWORD_SET)


@router.post("/add")
async def add(visit: Visiting) -> Response:
    visit.must_manage()
    name, manager = visit.text("name"), "manager" in visit.form
    account = await visit.console.accounts.add(
        name, typed_twice(visit), manager=manager, by=visit.name
    )
    return visit.done(HERE, says.ACCOUNT_ADDED.format(name=account.name))


@router.post("/reset")
async def reset(visit: Visiting) -> Response:
    visit.must_manage()
    await visit.console.accounts.set_password(visit.text("name"), typed_twice(visit), visit.name)
    return visit.done(HERE, says.PASSWORD_SET)


@router.post("/disable")
async def disable(visit: Visiting) -> Response:
    visit.must_manage()
    await visit.console.accounts.disable(name := visit.text("name"), visit.name)
    await holds.end_abandoned(visit.console)
    return visit.done(HERE, says.ACCOUNT_DISABLED.format(name=name))

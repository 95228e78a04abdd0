import asyncio
import re

import pytest

from haru_services.gateway.console.app import PAGES
from tests.gateway.console.desk import PASSWORD, Desk, add_account, sql, words_of
from tests.support.gateway import start_gateway

ROUTES = [
    (method, re.sub(r"\{\w+\}", "A-1001", route.path).lstrip("/"))
    for page in PAGES
    for route in page.router.routes
    for method in route.methods
]


@pytest.fixture
async def haru(start_haru):
    return await start_haru(services=["action"])


async def test_without_a_login_no_route_shows_or_does_anything(url):
    async with Desk(url) as stranger:
        await stranger.fetch_token()
        for method, path in ROUTES:
            if path not in ("login", "setup"):
                response = await (stranger.get(path) if method == "GET" else stranger.submit(path))
                sent_away = response.headers.get("location", "").startswith("/console/login")
                assert sent_away if method == "GET" else response.status_code == 401, path
                assert "default-src 'none'" in response.headers["content-security-policy"]


async def test_every_form_needs_this_sessions_token_and_this_site(desk, sign_in):
    colleague = await sign_in("colleague")

    for path in (path for method, path in ROUTES if method == "POST"):
        assert (await desk.submit(path, csrf="")).status_code == 403, path
        assert (await desk.submit(path, csrf=colleague.csrf)).status_code == 403, path
    desk.headers["sec-fetch-site"] = "cross-site"
    assert (await desk.submit("settings/pause")).status_code == 403


async def test_the_printed_link_makes_the_first_account_once(haru, caplog):
    caplog.set_level("INFO", "haru_services")
    url = await start_gateway(haru)
    token = re.search(r"/console/setup\?token=(\S+)", caplog.text)[1]

    async with Desk(url) as desk:

        async def set_up(name, token, password=PASSWORD):
            await desk.fetch_token()
            fields = {"name": name, "password": password, "again": password}
            return (await desk.submit("setup", token=token, **fields)).status_code

        assert await set_up("first", "wrong") == 403
        assert await set_up("first", token, "short") == 400
        assert await set_up("first", token) == 303
        assert "승인 대기" in await desk.read("claims")
        assert await set_up("second", token) == 403
    [(name, manager, hashed)] = sql(haru, "SELECT name, manager, password_hash FROM staff")
    assert (name, manager, hashed[:9]) == ("first", True, "$argon2id")


async def test_five_wrong_passwords_stop_the_logins_even_when_sent_together(haru, url):
    await add_account(haru.database_url, "manager")
    async with Desk(url) as desk:
        await desk.fetch_token()
        tries = [desk.submit("login", name="Manager", password=f"wrong {n}") for n in range(8)]
        statuses = sorted(response.status_code for response in await asyncio.gather(*tries))

        assert statuses == [403] * 5 + [429] * 3
        assert "15분 뒤" in words_of(await desk.log_in("manager"))


async def test_a_session_ends_at_logout_at_its_expiry_and_when_disabled(haru, desk, sign_in):
    leaving, late, disabled = [await sign_in(name) for name in ("leaving", "late", "disabled")]

    await leaving.submit("logout")
    sql(haru, "UPDATE staff_sessions SET expires_at = now() WHERE name = 'late'")
    await desk.submit("accounts/disable", name="disabled")

    assert [(await d.get("claims")).status_code for d in (leaving, late, disabled)] == [303] * 3
    assert (await disabled.log_in("disabled")).status_code == 403
    assert "하나뿐인 관리자" in words_of(await desk.submit("accounts/disable", name="manager"))


async def test_a_login_leads_nowhere_but_into_the_console(desk):
    for back, expected in [("/console/report", "/console/report"), ("//x", "/console/claims")]:
        assert (await desk.log_in("manager", back=back)).headers["location"] == expected


async def test_anyone_may_pause_and_only_a_manager_may_do_the_rest(desk, sign_in):
    agent = await sign_in("agent")

    assert (await agent.submit("settings/pause")).status_code == 303
    assert "자동 처리가 멈춰 있습니다" in await agent.read("claims")
    for path in (
        *("settings", "settings/resume", "imports", "customer/erase?id=C001"),
        *("accounts/add", "accounts/reset", "accounts/disable"),
    ):
        assert "관리자 계정만" in words_of(await agent.submit(path)), path


async def test_bad_input_is_explained_and_never_an_error_of_the_server(desk):
    expected = {
        "claims?view=nothing": 400,
        "claims?after=junk": 400,
        'claims?after=["no date",1]': 400,
        "claims/A-0": 404,
        "search?q=%00": 400,
        "search?q=%25%27": 200,
        "report?day=0001-01-01": 400,
        "conflicts?after=99999999999999999999": 400,
        "conversation?id=none": 404,
        "customer?id=none": 404,
        "trace": 400,
    }

    assert {path: (await desk.get(path)).status_code for path in expected} == expected
    assert (await desk.submit("claims/A-1/move", move="fly", expected="done")).status_code == 400
    assert (await desk.submit("chat", text="x" * 300_000)).status_code == 413


def test_accounts_can_be_managed_from_a_terminal(database_url, monkeypatch, tmp_path):
    from click.testing import CliRunner

    from haru_services.cli.commands.staff import command

    monkeypatch.setenv("HARU_DATABASE_URL", database_url)
    monkeypatch.setenv("HARU_HOME", str(tmp_path))

    def run(*arguments, password=PASSWORD):
        return CliRunner().invoke(command, arguments, input=f"{password}\n").output

    assert run("add", "One") == "Added one, a manager.\n"
    assert "taken" in run("add", "ONE")
    assert "10 to 200" in run("add", "two", password="1234567890")
    run("add", "two")
    run("disable", "two")
    assert run("list") == "one  manager\ntwo  disabled\n"
    run("reset", "two")
    assert run("list") == "one  manager\ntwo\n"

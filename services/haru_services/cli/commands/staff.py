import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from haru_services.gateway.accounts import Accounts, Fault

Result = TypeVar("Result")

WHY: "dict[Fault, str]" = {
    "bad_name": "A name has 2 to 40 letters, digits or any of . _ @ -",
    "weak_password": (
        "A password has 10 to 200 characters, four of them different,"
        " and is neither all digits nor the name."
    ),
    "name_taken": "That name is taken. `haru staff reset` gives it a new password.",
    "no_account": "There is no such account.",
    "last_manager": "That is the only manager. Add another first.",
    "not_first": "An account already exists.",
}


@click.group()
def command() -> None:
    """Manage the console's accounts. A password is asked for, or read from standard input."""


@command.command()
@click.argument("name")
@click.option("--manager", is_flag=True, help="May change settings, import and erase.")
def add(name: str, manager: bool) -> None:
    """Add an account. The first is always a manager's."""
    password = _new_password()
    account = _with_accounts(
        lambda accounts: accounts.add(name, password, manager=manager, by=_user())
    )
    click.echo(f"Added {account.name}{', a manager' if account.manager else ''}.")


@command.command()
@click.argument("name")
def reset(name: str) -> None:
    """Set a new password, enable the account, and sign it out everywhere."""
    password = _new_password()
    _with_accounts(lambda accounts: accounts.set_password(name, password, _user()))
    click.echo("The password is set.")


@command.command()
@click.argument("name")
def disable(name: str) -> None:
    """Sign an account out and refuse its logins. Its name stays in the audit log."""
    _with_accounts(lambda accounts: accounts.disable(name, _user()))
    click.echo("The account is disabled. Haru takes back its conversations within a minute.")


@command.command("list")
def list_accounts() -> None:
    """Show the accounts."""
    for account in _with_accounts(lambda accounts: accounts.listed()):
        click.echo("  ".join([account.name, *(k for k in ("manager", "disabled") if account[k])]))


def _user() -> str:
    from haru_services.cli.client.staff_access import login_name

    return login_name()


def _new_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")


def _with_accounts(use: "Callable[[Accounts], Awaitable[Result]]") -> Result:
    from haru_services.cli.launcher.store import database_or_start
    from haru_services.gateway.accounts import AccountRefused, Accounts
    from haru_shared.db import postgres

    async def run(url: str) -> Result:
        engine = postgres.connect(url, connections=1)
        try:
            return await use(Accounts(engine))
        finally:
            await engine.dispose()

    with database_or_start() as url:
        try:
            return asyncio.run(run(url))
        except AccountRefused as refusal:
            raise click.ClickException(WHY[refusal.fault]) from None

import asyncio
import secrets
import sys
from pathlib import Path

import click
from pydantic import TypeAdapter, ValidationError

from haru_prompts import terminal
from haru_services.cli.client import Seen, Unanswered, connected
from haru_services.cli.lines import lines_of
from haru_services.cli.options import shop_option
from haru_services.cli.running import stack_or_start
from haru_shared.public import MAX_TEXT_LENGTH, Id, Inquiry, Reply, without_controls


def _valid_id(_ctx: object, _param: object, value: str | None) -> str | None:
    try:
        return value if value is None else TypeAdapter[str](Id).validate_python(value)
    except ValidationError as error:
        raise click.BadParameter(error.errors()[0]["msg"]) from None


@click.command()
@click.option(
    "--customer",
    metavar="ID",
    callback=_valid_id,
    help="Whom to speak as. Default: the demo shop's first customer, or a guest in your own shop.",
)
@shop_option
def command(customer: str | None, shop_dir: Path | None) -> None:
    """Talk to Haru in the terminal."""
    with stack_or_start(shop_dir) as settings:
        customer = customer or _default_customer(settings.database_url)
        asyncio.run(_talk(settings.redis_url, customer))


def _default_customer(database_url: str) -> str:
    """Never a real person, whose orders a trial would change."""
    import csv

    import sqlalchemy as sa

    from haru_services.action.setup import DEMO_SHOP
    from haru_shared.database import driver_url
    from haru_shared.tables import customers

    with (DEMO_SHOP / "customers.csv").open(encoding="utf-8") as file:
        first = next(csv.DictReader(file))
    if database_url:
        known = sa.select(customers).filter_by(customer_id=first["customer_id"], name=first["name"])
        with sa.create_engine(driver_url(database_url), poolclass=sa.NullPool).connect() as db:
            if db.execute(known).first():
                return first["customer_id"]
    return "guest"


async def _talk(redis_url: str, customer: str) -> None:
    conversation, at_terminal = f"chat-{secrets.token_hex(6)}", sys.stdin.isatty()
    prompt, typing = terminal.PROMPT if at_terminal else "", False

    def show(seen: Seen) -> None:
        if isinstance(seen, Reply) and seen.conversation_id == conversation and seen.text:
            label = terminal.ANSWER if seen.kind == "answer" else terminal.NOTICE
            label = terminal.STAFF if seen.author == "staff" else label
            line = click.style(label, fg="cyan", bold=True) + without_controls(seen.text)
            click.echo(f"\n{line}\n{prompt}" if typing and at_terminal else f"{line}\n", nl=False)

    async with connected(redis_url, show) as client:
        click.echo(f"{terminal.WELCOME.format(customer=customer)}\n{prompt}", nl=False)
        async for line in lines_of(sys.stdin.fileno()):
            typing, text = False, line.decode(errors="ignore").strip()
            if len(text) > MAX_TEXT_LENGTH:
                click.echo(terminal.TOO_LONG.format(limit=MAX_TEXT_LENGTH))
            elif text:
                inquiry = Inquiry(
                    inquiry_id=f"{conversation}-{secrets.token_hex(4)}",
                    conversation_id=conversation,
                    customer_id=customer,
                    text=text,
                )
                try:
                    await client.ask(inquiry, seconds=None)
                except Unanswered as error:
                    click.echo(terminal.NOT_DELIVERED.format(reason=error))
            typing = True
            click.echo(prompt, nl=False)
        click.echo(nl=at_terminal)

import click

from haru_services.cli.launcher.store import transaction
from haru_services.cli.listing import show
from haru_services.cli.options import json_option, name_argument

SCOPES = ("inquiries", "replies", "updates")


@click.group()
def command() -> None:
    """Make, list and revoke keys for the HTTP API."""


@command.command()
@name_argument
@click.option(
    "--scope",
    "scopes",
    type=click.Choice(SCOPES),
    multiple=True,
    default=("inquiries", "replies"),
    show_default=True,
    help="What the key may do. May be repeated.",
)
def create(name: str, scopes: tuple[str, ...]) -> None:
    """Print a new key. Only its hash is stored, so it cannot be shown again."""
    from haru_services.gateway.channels.http import keys

    with transaction() as connection:
        key = keys.create(connection, name, scopes)
    if key is None:
        raise click.ClickException(f"There is a key named {name}. Revoke it, or use another name.")
    click.echo(key)


@command.command("list")
@json_option
def list_keys(as_json: bool) -> None:
    """List the keys' names and scopes."""
    from haru_services.gateway.channels.http import keys

    with transaction() as connection:
        show(keys.listed(connection), as_json, "No keys have been made.")


@command.command()
@name_argument
def revoke(name: str) -> None:
    """Refuse this key from the next request on."""
    from haru_services.gateway.channels.http import keys

    with transaction() as connection:
        if not keys.revoke(connection, name):
            raise click.ClickException(f"There is no live key named {name}.")
    click.echo(f"Revoked {name}.")

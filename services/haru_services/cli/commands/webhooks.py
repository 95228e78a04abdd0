import click

from haru_services.cli.launcher.store import transaction
from haru_services.cli.listing import show
from haru_services.cli.options import json_option, name_argument

TOPICS = ("replies", "events")


@click.group()
def command() -> None:
    """Set where replies and events are sent, and replay failures."""


@command.command()
@name_argument
@click.argument("url")
@click.option("--only", type=click.Choice(TOPICS), help="Send one of the two. Default: both.")
def add(name: str, url: str, only: str | None) -> None:
    """Add an endpoint, or change its address, and print its signing secret."""
    from pydantic import HttpUrl, ValidationError

    from haru_services.gateway.channels.outbound import endpoints

    try:
        address = str(HttpUrl(url))
    except ValidationError as error:
        raise click.BadParameter(error.errors()[0]["msg"], param_hint="URL") from None
    with transaction() as connection:
        secret = endpoints.add(connection, name, address, [only] if only else TOPICS)
    click.echo(secret)


@command.command("list")
@json_option
def list_endpoints(as_json: bool) -> None:
    """List the endpoints, with how many deliveries are pending and given up."""
    from haru_services.gateway.channels.outbound import endpoints

    with transaction() as connection:
        show(endpoints.listed(connection), as_json, "No endpoints have been added.")


@command.command()
@name_argument
def remove(name: str) -> None:
    """Remove an endpoint, and drop what it has not been sent."""
    from haru_services.gateway.channels.outbound import endpoints

    with transaction() as connection:
        if not endpoints.remove(connection, name):
            raise click.ClickException(f"There is no endpoint named {name}.")
    click.echo(f"Removed {name}.")


@command.command()
@json_option
def failed(as_json: bool) -> None:
    """List the deliveries that were given up, Chatwoot's too."""
    from haru_services.gateway.channels.outbound import endpoints

    with transaction() as connection:
        show(endpoints.given_up(connection), as_json, "Nothing has been given up.")


@command.command()
@click.argument("ids", nargs=-1, type=click.IntRange(1, 2**63 - 1))
@click.option("--all", "everything", is_flag=True, help="All that were given up.")
def replay(ids: tuple[int, ...], everything: bool) -> None:
    """Send given-up deliveries again, in their order."""
    from haru_services.gateway.channels.outbound import endpoints

    if bool(ids) == everything:
        raise click.UsageError("Give ids from `haru webhooks failed`, or --all.")
    with transaction() as connection:
        queued = endpoints.replay(connection, ids or None)
        if unknown := sorted(set(ids) - set(queued)):
            raise click.ClickException(f"Not given up: {', '.join(map(str, unknown))}.")
    click.echo(f"Queued {len(queued)} again.")

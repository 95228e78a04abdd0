from pathlib import Path

import click

from haru_services.cli.options import shop_option


@click.command()
@shop_option
def command(shop_dir: Path | None) -> None:
    """Load a shop into the store, or update its rules and policies."""
    from haru_services.cli.launcher.preparation import load_shop
    from haru_services.cli.launcher.store import database_or_start

    with database_or_start() as url:
        load_shop(url, shop_dir)
    click.echo("The store is ready.")

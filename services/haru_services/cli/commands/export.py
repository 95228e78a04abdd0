from datetime import datetime
from typing import BinaryIO

import click


@click.command()
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Only what was filed or decided from this day on.",
)
@click.option("--pending", is_flag=True, help="Only what staff have yet to mark as entered.")
@click.option(
    "-o", "--output", type=click.File("wb"), default="-", help="Default: standard output."
)
def command(since: datetime | None, pending: bool, output: BinaryIO) -> None:
    """Write the changes to enter in the shop's own system. It is CSV for Excel."""
    from haru_services.action.imports.changes import export_changes
    from haru_services.cli.launcher.store import transaction

    with transaction() as connection:
        sheet = export_changes(connection, since.date() if since else None, pending=pending)
    output.write(sheet)

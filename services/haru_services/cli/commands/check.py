from pathlib import Path

import click

from haru_services.cli.options import FOLDER


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def command(folder: Path) -> None:
    """Check a shop folder's files, rules and policies.

    Rules are held against the articles that they cite, and against the law.
    """
    from haru_services.action.imports.checking import check_folder
    from haru_services.action.imports.policy_reader.check import DISCLAIMER

    checked = check_folder(folder)
    for level, messages in (("error", checked.errors), ("warning", checked.warnings)):
        for message in messages:
            click.echo(f"{level}: {message}")
    if checked.counts:
        click.echo(f"Read {', '.join(f'{n:,} {what}' for what, n in checked.counts.items())}.")
    click.echo(f"Errors: {len(checked.errors)}. Warnings: {len(checked.warnings)}. {DISCLAIMER}")
    if checked.errors:
        raise SystemExit(1)

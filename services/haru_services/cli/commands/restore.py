from pathlib import Path

import click

from haru_services.cli.options import FILE


@click.command()
@click.argument("file", type=FILE)
def command(file: Path) -> None:
    """Load a backup into a new home, or into empty servers."""
    from haru_services.cli.backups.archive import restore

    taken = restore(file)
    click.echo(f"Restored the backup of {taken:%Y-%m-%d %H:%M:%S %Z}. Start Haru with `haru up`.")

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Save Postgres and Redis to a new file. Haru may be running."""
    from haru_services.cli.backups.archive import back_up

    back_up(file)
    click.echo(f"Saved {file} ({file.stat().st_size:,} bytes). It holds personal data.")

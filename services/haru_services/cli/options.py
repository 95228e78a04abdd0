"""Options that several commands share."""

from pathlib import Path

import click

FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)

shop_option = click.option(
    "--shop",
    "shop_dir",
    type=FOLDER,
    help="A shop folder. Default: the shop that is already loaded, else the demo.",
)

"""Options and arguments that several commands share."""

import re
from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)

shop_option = click.option(
    "--shop",
    "shop_dir",
    type=FOLDER,
    help="A shop folder. Default: the shop that is already loaded, else the demo.",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")


def _plain_name(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,60}", name):
        raise click.BadParameter("use up to 60 letters, digits, dots, dashes and underscores")
    return name


name_argument = click.argument("name", callback=_plain_name)

import json
from importlib.resources import files
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", help="The shop's name. Default: the folder's.")
def command(folder: Path, name: str | None) -> None:
    """Write a new shop folder. Files that are already in it are left alone."""
    from haru_services.action.imports.folder import blank_table, tables_in
    from haru_services.action.imports.reading.kinds import COLUMNS
    from haru_services.cli.launcher.store import refusals_told

    if (settings := folder / "shop.toml").exists():
        raise click.ClickException(f"{settings} is already there.")
    template = files("haru_prompts").joinpath("new_shop.toml").read_text(encoding="utf-8")
    quoted = json.dumps(name or folder.resolve().name, ensure_ascii=False)
    with refusals_told():
        (folder / "policies").mkdir(parents=True, exist_ok=True)
        for kind in COLUMNS.keys() - tables_in(folder).keys():
            (folder / f"{kind}.csv").write_bytes(blank_table(kind))
        settings.write_text(template.replace("{name}", quoted), encoding="utf-8")
    click.echo(
        f"Wrote {folder}. Put your policies in {folder / 'policies'}, state your fees in"
        f" {settings}, then run `haru check {folder}`."
    )

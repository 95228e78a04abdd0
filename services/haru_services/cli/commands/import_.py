import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from haru_services.cli.options import FILE
from haru_shared.messages.imports import Imported, ImportKind

if TYPE_CHECKING:
    from haru_services.action.imports.policy_reader.read import Document

ACTOR = "cli"


@click.command()
@click.argument("kind", type=click.Choice(get_args(ImportKind)))
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Print the rows as read, as CSV, and store nothing.")
@click.option(
    "--password",
    default="",
    envvar="HARU_WORKBOOK_PASSWORD",
    help="Of an encrypted workbook. Give - to be asked for it.",
)
@click.option("--mapping", type=FILE, help="A TOML file that names the columns of another layout.")
def command(kind: str, path: Path, dry_run: bool, password: str, mapping: Path | None) -> None:
    """Add or update a shop's data from a file: all of it, or none.

    An answer or a notice that is refused is left out alone, and the exit status is 1.
    """
    from haru_services.cli.launcher.store import refusals_told

    if password == "-":
        password = click.prompt("Password", hide_input=True, err=True)
    with refusals_told():
        if kind == "rules":
            report = _rules(path, dry_run)
        elif kind == "policies":
            report = _policies(path, dry_run)
        else:
            report = _table(kind, path, dry_run, password, mapping)
    if report:
        _tell(report)


def _table(
    kind: str, path: Path, dry_run: bool, password: str, mapping: Path | None
) -> Imported | None:
    from haru_services.action.imports.reading.source import Source
    from haru_services.cli.client.dry_run import print_table

    source = Source.at(path, password, mapping)
    if dry_run:
        _tell_refused(print_table(kind, source, path.parent, _Progress()))
        return None
    from haru_services.action.imports.importing import import_table
    from haru_services.cli.launcher.store import transaction

    with transaction() as connection:
        return import_table(connection, kind, source, ACTOR, _Progress())


def _rules(path: Path, dry_run: bool) -> Imported | None:
    from haru_services.action.imports.documents import RULE_COLUMNS, import_rules, rule_rows
    from haru_services.action.imports.shop_file import read_shop
    from haru_services.cli.client.dry_run import print_rows
    from haru_services.cli.launcher.store import transaction

    shop = read_shop(path / "shop.toml" if path.is_dir() else path)
    if dry_run:
        print_rows(RULE_COLUMNS, rule_rows(shop))
        return None
    with transaction() as connection:
        return import_rules(connection, shop, ACTOR)


def _policies(path: Path, dry_run: bool) -> Imported | None:
    from haru_services.action.imports.documents import POLICY_COLUMNS, import_policies, policy_rows
    from haru_services.cli.client.dry_run import print_rows
    from haru_services.cli.launcher.store import transaction

    documents = _documents_at(path)
    if dry_run:
        print_rows(POLICY_COLUMNS, policy_rows(documents))
        return None
    with transaction() as connection:
        return import_policies(connection, documents, ACTOR)


def _documents_at(path: Path) -> list["Document"]:
    from haru_services.action.imports.policies import policy_files, read_files, read_policies

    folder = path / "policies" if (path / "policies").is_dir() else path
    if not (files := policy_files(folder) if path.is_dir() else [path]):
        raise click.ClickException(f"{folder}: there are no files in it")
    return list(read_policies(read_files(files).items()).values())


class _Progress:
    """Silent while an import is quick; then a line a second, or one in five seconds to a log."""

    def __init__(self) -> None:
        self._seconds = 1 if sys.stderr.isatty() else 5
        self._told_at = time.monotonic()

    def __call__(self, doing: str, rows: int) -> None:
        if time.monotonic() - self._told_at >= self._seconds:
            click.echo(f"{doing}: {rows:,} rows", err=True)
            self._told_at = time.monotonic()


def _tell(report: Imported) -> None:
    for note in report.notes:
        click.echo(f"Note: {note}", err=True)
    layout = f" ({report.layout})" if report.layout not in ("", "Haru") else ""
    click.echo(
        f"Read {report.rows:,} rows{layout}: {report.added:,} added, {report.updated:,} updated."
    )
    if report.conflict_count:
        click.echo(f"Conflicts with the ledger: {report.conflict_count:,}. See `haru conflicts`.")
    _tell_refused(report.refused)


def _tell_refused(refused: list[str]) -> None:
    if refused:
        raise click.ClickException("\n".join([f"Rows left out: {len(refused):,}.", *refused]))

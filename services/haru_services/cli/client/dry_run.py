"""`haru import --dry-run`: the rows as read, printed only once the whole file has been."""

import csv
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from haru_prompts.screens.imports.remark import (
    outside_the_console,
)
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.kinds import cells_of, columns_of, read_rows
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.table import Progress, open_table
from haru_services.action.imports.shop_file import read_shop
from haru_shared.messages.shop import Shop
from haru_shared.spreadsheet import not_a_formula


def print_table(kind: str, source: Source, folder: Path, progress: Progress) -> list[str]:
    """Names the rows left out. A shop.toml beside the file lends its time zone and its tiers."""
    beside = folder / "shop.toml"
    shop = read_shop(beside) if beside.is_file() else Shop(name="")
    identities = Identities(_key_if_at_hand)
    with open_table(source, kind, shop.timezone, progress) as table:
        columns = columns_of(kind, table)
        rows = read_rows(kind, table, identities, shop.tiers)
        print_rows(columns, (cells_of(row, columns) for row in rows))
    if identities.used_stand_ins:
        stand_in = "with no server and no HARU_IDENTITY_KEY, buyer-of-… stands in for tel-…"
        table.findings.note(outside_the_console(stand_in))
    for note in table.findings.notes:
        click.echo(f"Note: {note}", err=True)
    return list(map(str, table.findings.left_out))


def print_rows(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as spool:
        writer = csv.writer(spool, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(map(_as_text, row) for row in rows)
        spool.seek(0)
        sys.stdout.buffer.writelines(line.encode() for line in spool)  # whatever the locale
    sys.stdout.flush()


def _as_text(cell: str) -> str:
    return cell if cell.removeprefix("-").isdigit() else not_a_formula(cell)


def _key_if_at_hand() -> str | None:
    from sqlalchemy.exc import SQLAlchemyError

    from haru_services.action.imports.identity_key import own_key, stored_key
    from haru_services.cli.launcher.store import running_database
    from haru_shared.db.postgres import connect_blocking

    if (key := own_key()) or not (url := running_database()):
        return key
    try:
        with connect_blocking(url).connect() as connection:
            return stored_key(connection)
    except SQLAlchemyError:
        return None

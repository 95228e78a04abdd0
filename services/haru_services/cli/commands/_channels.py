"""What `haru keys` and `haru webhooks` have in common."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    import sqlalchemy as sa

json_option = click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")


def _plain_name(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,60}", name):
        raise click.BadParameter("use up to 60 letters, digits, dots, dashes and underscores")
    return name


name_argument = click.argument("name", callback=_plain_name)


@contextmanager
def transaction() -> Iterator["sa.Connection"]:
    import sqlalchemy as sa

    from haru_services.cli.store import database_or_start
    from haru_shared.database import driver_url

    with database_or_start() as url:
        engine = sa.create_engine(
            driver_url(url), poolclass=sa.NullPool, connect_args={"connect_timeout": 5}
        )
        try:
            with engine.begin() as connection:
                if not sa.inspect(connection).has_table("api_keys"):
                    raise click.ClickException("The store is not set up. Run `haru setup` first.")
                yield connection
        except sa.exc.OperationalError as error:
            raise click.ClickException(f"Postgres does not answer: {error.orig}") from None


def show(rows: Sequence[Mapping[Any, Any]], as_json: bool, when_empty: str) -> None:
    if as_json:
        click.echo(
            json.dumps(list(map(dict, rows)), default=datetime.isoformat, ensure_ascii=False)
        )
    elif not rows:
        click.echo(when_empty)
    else:
        table = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in table:
            click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    if isinstance(value, list):
        return ",".join(value)
    return "-" if value is None else str(value)

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import click
from pydantic import ValidationError
from redis import Redis

from haru_services.cli.launcher.connections import redis_at
from haru_services.cli.launcher.running import current_settings
from haru_shared.public import DEAD, INQUIRIES, Dead, Inquiry
from haru_shared.streams.retention import RetentionSettings

PAGE = 500


@dataclass(frozen=True)
class DeadEntry:
    id: str
    dead: Dead

    @property
    def inquiry(self) -> Inquiry | None:
        try:
            return Inquiry.model_validate_json(str(self.dead.entry))
        except ValidationError:
            return None

    @property
    def at(self) -> str:
        seconds = int(self.id.partition("-")[0]) // 1000
        return datetime.fromtimestamp(seconds, UTC).isoformat()

    @property
    def replayed_key(self) -> str:
        """The entry itself stays on the stream, which other programs may have yet to read."""
        return f"haru:replayed:{self.id}"


@click.group()
def command() -> None:
    """See the entries that could not be served, and serve them again."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="One object a line, with what arrived.")
def list_entries(as_json: bool) -> None:
    """Show the entries of haru:dead that have not been replayed, oldest first."""
    with redis_at(current_settings().redis_url) as redis:
        for entry in _waiting(redis):
            if as_json:
                click.echo(json.dumps({"id": entry.id, "at": entry.at, **entry.dead.model_dump()}))
            else:
                inquiry_id = inquiry.inquiry_id if (inquiry := entry.inquiry) else "-"
                line = f"{entry.id}  {entry.at}  {inquiry_id}  {entry.dead.reason}"
                click.echo("".join(c if c.isprintable() else " " for c in line))


@command.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--all", "everything", is_flag=True, help="Every valid inquiry that is listed.")
def replay(ids: tuple[str, ...], everything: bool) -> None:
    """Publish dead inquiries again. What one has already written is not written twice."""
    if bool(ids) == everything:
        raise click.UsageError("Give the ids that `haru dead list` shows, or --all.")
    with redis_at(current_settings().redis_url) as redis:
        if everything:
            chosen = [entry for entry in _waiting(redis) if entry.inquiry]
        else:
            chosen = [_replayable(redis, entry_id) for entry_id in dict.fromkeys(ids)]
        for entry in chosen:
            with redis.pipeline() as together:
                together.xadd(INQUIRIES, {"data": entry.dead.entry})
                together.set(entry.replayed_key, 1, ex=math.ceil(RetentionSettings().seconds))
                together.execute()
    click.echo(f"Replayed {len(chosen)}.")


def _waiting(redis: Redis) -> Iterator[DeadEntry]:
    start = "-"
    while page := _read(redis, start, "+"):
        replayed: Any = redis.mget([entry.replayed_key for entry in page])
        yield from (entry for entry, done in zip(page, replayed, strict=True) if not done)
        start = f"({page[-1].id}"


def _replayable(redis: Redis, entry_id: str) -> DeadEntry:
    is_id = re.fullmatch(r"[0-9]{1,19}-[0-9]{1,19}", entry_id)
    if not (found := _read(redis, entry_id, entry_id) if is_id else []):
        raise click.ClickException(f"{DEAD} has no entry {entry_id}. Nothing was replayed.")
    if found[0].inquiry is None:
        raise click.ClickException(
            f"{entry_id} is not a valid inquiry: its publisher must send it again, corrected."
            " Nothing was replayed."
        )
    return found[0]


def _read(redis: Redis, start: str, end: str) -> list[DeadEntry]:
    page: Any = redis.xrange(DEAD, start, end, count=PAGE)
    return [DeadEntry(entry_id.decode(), _dead_in(fields)) for entry_id, fields in page]


def _dead_in(fields: dict[bytes, bytes]) -> Dead:
    try:
        return Dead.model_validate_json(fields.get(b"data", b""))
    except ValidationError:  # anyone can write to a public stream
        return Dead(reason="not written by Haru", entry=None)

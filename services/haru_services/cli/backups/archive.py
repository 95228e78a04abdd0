"""The backup file: a zip of a manifest, Redis's keys and a `pg_dump` archive."""

import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Literal

import click
from pydantic import BaseModel, ValidationError

from haru_services.cli.backups.postgres_copy import PostgresCopy
from haru_services.cli.backups.redis_copy import RedisCopy
from haru_services.cli.launcher.home import Home, with_urls_of_home
from haru_services.cli.launcher.signals import interruptible
from haru_services.cli.launcher.stack import Stack
from haru_shared.settings import Settings

MANIFEST, REDIS, POSTGRES = "manifest.json", "redis.jsonl", "postgres.dump"


class Manifest(BaseModel):
    format: Literal[1]
    taken_at: datetime  # by Postgres's clock
    postgres_major: int


def back_up(file: Path) -> None:
    if file.exists():
        raise click.ClickException(f"{file} exists. A backup never replaces a file.")
    with _stores(restoring=False) as (redis, postgres), _scratch(file.parent) as folder:
        if postgres.is_empty():
            raise click.ClickException("The store holds no shop, so there is nothing to save.")
        manifest = Manifest(format=1, taken_at=postgres.now(), postgres_major=postgres.major)
        draft = folder / "draft.zip"
        draft.touch(mode=0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, manifest.model_dump_json())
            # Redis first, so that the ledger holds every number that the saved replies tell.
            with archive.open(REDIS, "w", force_zip64=True) as keys:
                redis.save(keys)
            postgres.save(folder / POSTGRES)
            archive.write(folder / POSTGRES, POSTGRES, zipfile.ZIP_STORED)
        draft.rename(file)


def restore(file: Path) -> datetime:
    with _scratch(None) as folder:
        manifest = _unpack(file, folder)
        with _stores(restoring=True) as (redis, postgres):
            if not (redis.is_empty() and postgres.is_empty()):
                raise click.ClickException(
                    "A restore replaces nothing, and this store is in use. Set HARU_HOME to a new"
                    " folder, or HARU_REDIS_URL and HARU_DATABASE_URL to empty servers."
                )
            if postgres.major < manifest.postgres_major:
                raise click.ClickException(
                    f"The backup needs Postgres {manifest.postgres_major} or later;"
                    f" this is {postgres.major}."
                )
            try:
                with (folder / REDIS).open("rb") as keys:
                    redis.load(keys)
                postgres.load(folder / POSTGRES)
            except BaseException:
                redis.clear()  # Postgres has rolled back
                raise
            postgres.carry_on_from(manifest.taken_at)
    return manifest.taken_at


def _unpack(file: Path, folder: Path) -> Manifest:
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            archive.extractall(folder, [REDIS, POSTGRES])
    except (zipfile.BadZipFile, zlib.error, KeyError, ValidationError):
        raise click.ClickException(f"{file} is damaged, or is no backup of Haru.") from None
    return manifest


@contextmanager
def _stores(*, restoring: bool) -> Iterator[tuple[RedisCopy, PostgresCopy]]:
    """Embedded servers that had to be started stop when the block ends."""
    home = Home(Settings())
    with ExitStack() as cleanup:
        cleanup.enter_context(interruptible())
        if home.launched():
            cleanup.enter_context(home.visited())
        settings = with_urls_of_home(Settings())
        if not (settings.redis_url and settings.database_url):
            if not restoring and not home.path.is_dir():
                raise click.ClickException(f"{home.path} holds no store. Set HARU_HOME.")
            stack = Stack(settings)
            cleanup.enter_context(stack.home.held())
            cleanup.enter_context(stack.servers_only())
            settings = stack.settings
        redis = cleanup.enter_context(RedisCopy.of(settings.redis_url))
        yield redis, cleanup.enter_context(PostgresCopy.of(settings.database_url))


@contextmanager
def _scratch(parent: Path | None) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".haru-backup-", dir=parent) as folder:
            yield Path(folder)
    except OSError as error:
        raise click.ClickException(f"{parent or error.filename}: {error.strerror}") from None

"""Finding the server programs: on the machine, else among conda-forge's builds, fetched once."""

import asyncio
import fcntl
import os
import pwd
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from haru_services.cli.settings import programs_dir

OLDEST_REDIS, FETCHED_REDIS = 7, 8
OLDEST_POSTGRES, FETCHED_POSTGRES = 14, 18
# Distributions keep Postgres's server programs off the PATH.
POSTGRES_FOLDERS = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin")


def postgres_user() -> dict[str, Any]:
    """Arguments for `Popen`. Postgres refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def find_redis() -> Path:
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _major(Path(found)) >= OLDEST_REDIS:
            return Path(found)
    return _fetched("redis-server", FETCHED_REDIS, "HARU_REDIS_URL") / "redis-server"


def find_postgres(major: int | None) -> Path:
    """The folder of `postgres` and `initdb`. Data opens only with the major that made it."""
    for folder in _postgres_folders():
        found = _major(folder / "postgres", **postgres_user())
        if found == major or (major is None and found >= OLDEST_POSTGRES):
            return folder
    folder = _fetched("postgresql", major or FETCHED_POSTGRES, "HARU_DATABASE_URL")
    if not _major(folder / "postgres", **postgres_user()):
        raise click.ClickException(
            f"{folder / 'postgres'} does not run. Under root it runs as `nobody`, who must be able"
            " to enter every folder above it. Set HARU_PROGRAMS_DIR to another place."
        )
    return folder


def find_postgres_tool(name: str, major: int) -> Path:
    """Of the server's own major: an older `pg_dump` refuses, and a newer one writes newer SQL."""
    candidates = [folder / name for folder in _postgres_folders()]
    for program in [*candidates, *map(Path, filter(None, [shutil.which(name)]))]:
        if _major(program) == major:
            return program
    return _fetched("postgresql", major, f"PATH to hold {name} {major}") / name


def _postgres_folders() -> Iterator[Path]:
    folders = [Path(found).resolve().parent] if (found := shutil.which("postgres")) else []
    for pattern in POSTGRES_FOLDERS:
        folders += sorted(Path("/").glob(pattern), reverse=True)
    return (folder for folder in folders if (folder / "initdb").exists())


def _major(program: Path, **user: Any) -> int:
    """0 for a program that does not run."""
    try:
        said = subprocess.run([program, "--version"], capture_output=True, cwd="/", **user).stdout
    except OSError:
        return 0
    return int(found[1]) if (found := re.search(rb"(\d+)", said)) else 0


def _fetched(package: str, major: int, alternative: str) -> Path:
    root = programs_dir()
    prefix = root / f"{package}-{major}"
    marker = prefix / ".complete"
    if marker.exists():
        return prefix / "bin"
    umask = os.umask(0o022)  # Postgres may run as another user
    try:
        root.mkdir(parents=True, exist_ok=True)
        # An installation cannot be moved, so it is made in place, by one process at a time.
        with (root / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not marker.exists():
                click.echo(f"Fetching {package} {major} from conda-forge into {prefix}", err=True)
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(f"{package}={major}", prefix, root / "downloads"))
                marker.touch()
    except Exception as error:  # rattler's errors share no base class
        raise click.ClickException(
            f"Could not fetch {package} {major} from conda-forge: {error}\n"
            f"Install it with your package manager, or set {alternative}."
        ) from error
    finally:
        os.umask(umask)
    return prefix / "bin"


async def _install(spec: str, prefix: Path, cache: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"],
        [spec],
        gateway=Gateway(cache_dir=cache / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=cache / "packages", show_progress=sys.stderr.isatty())

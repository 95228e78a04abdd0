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
from typing import Any, NamedTuple

import click

from haru_services.cli.settings import programs_dir

OLDEST_REDIS, FETCHED_REDIS = 7, 8
REDIS_PROGRAMS = ("redis-server", "valkey-server")
OLDEST_POSTGRES, FETCHED_POSTGRES = 14, 18
# Distributions keep Postgres's server programs off the PATH.
POSTGRES_FOLDERS = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin")


def postgres_user() -> dict[str, Any]:
    """Arguments for `Popen`. Postgres refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class RedisBuild(NamedTuple):
    family: str  # "redis" or "valkey"
    major: int
    minor: int

    def opens(self, data: "RedisBuild") -> bool:
        return self.family == data.family and self >= data


def redis_build(program: Path) -> RedisBuild | None:
    found = re.search(rb"v=(\d+)\.(\d+)", said := _version_of(program))
    family = "valkey" if said.startswith(b"Valkey") else "redis"
    return found and RedisBuild(family, int(found[1]), int(found[2]))


def find_redis(data: RedisBuild | None = None) -> Path:
    """The build that wrote the data; if that is gone, the nearest that can open it."""
    programs = [Path(found) for name in REDIS_PROGRAMS if (found := shutil.which(name))]
    if data:
        programs += (
            marker.parent / "bin" / name
            for name in REDIS_PROGRAMS
            for marker in sorted(programs_dir().glob(f"{name}-*/.complete"))
        )
    builds = {program: build for program in programs if (build := redis_build(program))}
    if data is None:
        new_enough = (program for program in builds if builds[program].major >= OLDEST_REDIS)
        return next(new_enough, None) or _fetched_redis("redis", FETCHED_REDIS)
    if able := [program for program, build in builds.items() if build.opens(data)]:
        return min(able, key=builds.__getitem__)
    if data.family == "redis" and data.major < FETCHED_REDIS:
        return _fetched_redis("redis", FETCHED_REDIS)
    return _fetched_redis(data.family, f"{data.major}.{data.minor}")


def _fetched_redis(family: str, version: int | str) -> Path:
    return _fetched(f"{family}-server", version, "HARU_REDIS_URL") / f"{family}-server"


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
    return int(found[1]) if (found := re.search(rb"(\d+)", _version_of(program, **user))) else 0


def _version_of(program: Path, **user: Any) -> bytes:
    try:
        done = subprocess.run([program, "--version"], capture_output=True, cwd="/", **user)
    except OSError:
        return b""
    return bytes(done.stdout)


def _fetched(package: str, major: int | str, alternative: str) -> Path:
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

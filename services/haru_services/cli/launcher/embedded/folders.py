"""Where the servers' sockets go."""

import hashlib
import os
import re
import shutil
import stat
from pathlib import Path

import click

# A socket's path holds 104 bytes on macOS, and Postgres adds `/postgres/.s.PGSQL.5432`.
_FITS = re.compile(r"[A-Za-z0-9_./-]{1,78}")


def others_can_enter(folder: Path) -> bool:
    return all(part.stat().st_mode & stat.S_IXOTH for part in (folder, *folder.parents))


def make_passage(folder: Path) -> None:
    """A folder that others can cross but not list. Those that exist are left as they are."""
    for part in reversed((folder, *folder.parents)):
        if not part.is_dir():
            part.mkdir(exist_ok=True)
            part.chmod(0o711)


def socket_folder(home: Path) -> Path:
    """In the home if sockets can live there. The same home always gives the same folder."""
    folder = home / "run"
    if not _FITS.fullmatch(str(folder)) or (os.geteuid() == 0 and not others_can_enter(home)):
        folder = Path("/tmp", f"haru-{hashlib.sha256(bytes(home)).hexdigest()[:16]}")
    make_passage(folder)
    found = folder.lstat()
    if found.st_uid != os.geteuid() or not stat.S_ISDIR(found.st_mode):
        raise click.ClickException(f"{folder} is needed for sockets, but it is someone else's.")
    return folder


def remove_socket_folder(home: Path) -> None:
    shutil.rmtree(socket_folder(home), ignore_errors=True)

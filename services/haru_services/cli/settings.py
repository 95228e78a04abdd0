"""The launcher's settings, and where it keeps things when none is given."""

import os
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from haru_shared.settings import EnvSettings

Fsync = Literal["always", "everysec", "no"]


class LauncherSettings(EnvSettings):
    redis_fsync: Fsync = "always"
    programs_dir: Path | None = None


def default_home() -> Path:
    return _default_folder("/var/lib", "XDG_DATA_HOME", ".local/share")


def programs_dir() -> Path:
    chosen = LauncherSettings().programs_dir
    return (chosen or _default_folder("/var/cache", "XDG_CACHE_HOME", ".cache")).absolute()


def _default_folder(for_root: str, variable: str, in_home: str) -> Path:
    # Postgres refuses to run as root, and no other user can reach into root's home.
    if os.geteuid() == 0:
        return Path(for_root, "haru")
    return Path(os.environ.get(variable) or Path.home() / in_home, "haru")


def bad_settings(error: Exception) -> str:
    """Names the variables at fault and never their values, which may be secrets."""
    if not isinstance(error, ValidationError) or not error.title.endswith("Settings"):
        return ""
    faults = []
    for fault in error.errors():
        cause = fault["msg"].removeprefix("Value error, ")
        faults.append(f"{_variable(str(fault['loc'][0]))}: {cause}" if fault["loc"] else cause)
    return "; ".join(faults)


def _variable(field: str) -> str:
    """An error names only the field, and a group of settings may have a longer prefix."""
    field = field.upper()
    names = (f"HARU_{field}", f"HARU_GEMINI_{field}")
    return next((name for name in names if name in os.environ), field)

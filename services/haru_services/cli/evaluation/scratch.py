"""A stack that shares nothing with the operator's own, and is thrown away."""

import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_services.cli.launcher.stack import WORKERS_LOG, temporary_stack
from haru_shared.settings import Settings

MOST_ERRORS_SHOWN = 10


@contextmanager
def scratch_stack(shop_dir: Path | None, today: date | None) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix="haru-eval-") as home:
        Path(home).chmod(0o711)  # under root, Postgres runs as another user
        settings = Settings(home=Path(home), redis_url="", database_url="", qdrant_url="")
        settings.today = today or settings.today
        environment = without_own_servers(os.environ)
        with temporary_stack(
            settings, shop_dir, CORE_SERVICES, environment=environment, scratch=True
        ) as running:
            yield running
            _show_errors(Path(home, WORKERS_LOG))


def _show_errors(log: Path) -> None:
    """The log goes with the scratch home, and holds the cause of a turn that got no reply."""
    lines = log.read_text(errors="replace").splitlines()
    for line in [line for line in lines if '"level": "error"' in line][:MOST_ERRORS_SHOWN]:
        print(line, file=sys.stderr)


def without_own_servers(environment: Mapping[str, str]) -> dict[str, str]:
    """The model's address stays: the engine in use is part of what is evaluated."""

    def names_a_server(name: str) -> bool:
        return name.startswith("HARU_") and "_URL" in name and name != "HARU_GEMINI_BASE_URL"

    return {name: value for name, value in environment.items() if not names_a_server(name.upper())}

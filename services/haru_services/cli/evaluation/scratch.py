"""A stack that shares nothing with the operator's own, and is thrown away."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from haru_services.cli.readiness import CORE_SERVICES
from haru_services.cli.stack import temporary_stack
from haru_shared.settings import Settings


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


def without_own_servers(environment: Mapping[str, str]) -> dict[str, str]:
    """The model's address stays: the engine in use is part of what is evaluated."""

    def names_a_server(name: str) -> bool:
        return name.startswith("HARU_") and "_URL" in name and name != "HARU_GEMINI_BASE_URL"

    return {name: value for name, value in environment.items() if not names_a_server(name.upper())}

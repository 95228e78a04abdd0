"""One `haru worker` child, started again whenever it ends."""

import sys
import time
from collections.abc import Mapping
from typing import IO

from haru_services.cli.launcher.children import Child

STEADY_SECONDS = 20.0
LONGEST_PAUSE_SECONDS = 10.0


class WorkerProcess:
    def __init__(self, service: str, environment: Mapping[str, str], log: IO[bytes] | None) -> None:
        self.service, self._environment, self._log = service, environment, log
        self.failures = 0  # in a row, each soon after a start
        self._restart_at: float | None = None
        self.start()

    def start(self) -> None:
        # -P: a folder in the working directory must not stand in for one of our packages.
        command = [sys.executable, "-P", "-m", "haru_services.cli", "worker", self.service]
        output = self._log or sys.stderr
        self.child = Child(command, env=self._environment, stdout=output, stderr=output)
        self._started_at, self._restart_at = time.monotonic(), None

    def just_ended(self) -> int | None:
        """Its exit code, once. One that keeps failing by itself waits longer each time."""
        if self._restart_at is not None or (code := self.child.exit_code()) is None:
            return None
        now = time.monotonic()
        failed_early = code > 0 and now - self._started_at < STEADY_SECONDS
        self.failures = self.failures + 1 if failed_early else 0
        self._restart_at = now + min(self.failures**2 / 4, LONGEST_PAUSE_SECONDS)
        return code

    def is_due(self) -> bool:
        return self._restart_at is not None and time.monotonic() >= self._restart_at

"""What the two servers have in common: start, wait until it answers, stop."""

import socket
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import IO

import click

from haru_services.cli.launcher.children import Child

START_SECONDS = 300  # recovery after a crash reads the whole log
STOP_SECONDS = 30
# Helpers of a server that was killed hold on to its data for a moment.
ATTEMPTS = 4


class Server(ABC):
    name: str
    url: str

    def __init__(self, home: Path, socket_path: Path) -> None:
        self.data = home / self.name
        self.log = home / "logs" / f"{self.name}.log"
        self.socket = socket_path
        self.child: Child | None = None

    @abstractmethod
    def _launch(self, log: IO[bytes]) -> Child: ...

    @abstractmethod
    def _answers(self) -> bool: ...

    @abstractmethod
    def _stop_orphan(self) -> None: ...

    def start(self) -> None:
        """The caller holds the home, so a server that still listens there was left by a crash."""
        deadline = time.monotonic() + START_SECONDS
        while self._listens() and time.monotonic() < deadline:
            self._stop_orphan()
            time.sleep(0.1)
        self.log.parent.mkdir(mode=0o700, exist_ok=True)
        for attempt in range(ATTEMPTS):
            time.sleep(attempt / 2)
            with self.log.open("ab") as log:
                self.child = self._launch(log)
            while self.is_running():
                if self._answers():
                    return
                if time.monotonic() > deadline:
                    self.stop()
                    raise self._failure()
                time.sleep(0.02)
        raise self._failure()

    def is_running(self) -> bool:
        return self.child is not None and self.child.exit_code() is None

    def stop(self) -> None:
        if self.child is not None:
            self.child.ask_to_stop()
            self.child.wait(STOP_SECONDS)

    def _listens(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.socket)) == 0

    def _failure(self) -> click.ClickException:
        last = "\n".join(self.log.read_text(errors="replace").splitlines()[-6:])
        return click.ClickException(f"{self.name} did not start. {self.log} ends:\n{last}")

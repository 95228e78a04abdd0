"""`haru up` in a temporary home."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import psutil

from haru_shared.public import Inquiry

HARU = [sys.executable, "-m", "haru_services.cli"]


@dataclass(frozen=True)
class Stack:
    redis_url: str
    database_url: str
    launcher: psutil.Process
    services: dict[int, str]  # by process id

    def cpu_seconds(self) -> Counter[str]:
        """By service or server, and for this process, which plays the customers."""
        used = Counter(customers=sum(os.times()[:2]))
        for process in self.launcher.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                part = self.services.get(process.pid) or process.name()
                used[part] += sum(process.cpu_times()[:4])
        return used


@contextmanager
def haru_up(*options: str, env: Mapping[str, str] = {}) -> Iterator[Stack]:
    """With the defaults, whatever this shell has set, but for `env` and the gateway."""
    ours = ("HARU_", "GEMINI_", "OTEL_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {**env}
    with tempfile.TemporaryDirectory(prefix="haru-") as home:
        env["HARU_HOME"], log = home, Path(home, "up.log")
        command = [*HARU, "up", "--scale", "gateway=0", *options]
        with (
            log.open("wb") as errors,
            subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors) as launcher,
        ):
            try:
                if not (
                    launcher.stdout and launcher.stdout.readline().startswith(b"Haru is ready")
                ):
                    raise SystemExit(f"`haru up` failed:\n{log.read_text()}")
                status = json.loads(subprocess.check_output([*HARU, "status", "--json"], env=env))
                services = {worker["pid"]: worker["service"] for worker in status["workers"]}
                urls = status["redis_url"], status["database_url"]
                yield Stack(*urls, psutil.Process(launcher.pid), services)
            finally:
                launcher.terminate()


def inquiry_of(customer: str, text: str) -> Inquiry:
    return Inquiry(
        inquiry_id=uuid4().hex, conversation_id=customer, customer_id=customer, text=text
    )

"""What each worker process of a run does: `haru worker`, with the seams wrapped."""

import multiprocessing
import os
import sys
import threading
from pathlib import Path

from benchmarks.chaos import seams
from haru_services.cli.main import main


def run_worker(
    service: str, variables: dict[str, str], log: Path, traps: Path | None, keyless: bool
) -> None:
    os.setsid()  # Ctrl-C is for the harness
    threading.Thread(target=_end_with_the_harness, daemon=True).start()
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    # Never the operator's own servers, key or collector.
    for name in list(os.environ):
        if name.startswith(("HARU_", "GEMINI_", "GOOGLE_", "OTEL_")):
            del os.environ[name]
    os.environ.update(variables)
    if traps:
        seams.install(service, traps)
    if keyless:
        seams.remove_idempotency_key()
    main(["worker", service])


def _end_with_the_harness() -> None:
    if harness := multiprocessing.parent_process():
        harness.join()
        os._exit(1)

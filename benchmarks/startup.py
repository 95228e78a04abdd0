"""How long `haru up` takes to be ready, and how much memory the whole stack then holds.

Run it as `python -m benchmarks.startup`.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HARU = [sys.executable, "-m", "haru_services.cli"]
EXAMPLES = Path(__file__).parents[1] / "examples" / "inquiries.jsonl"
MB = 2**20


@contextmanager
def up(env: dict[str, str]) -> Iterator[tuple[psutil.Process, float]]:
    began = time.monotonic()
    with subprocess.Popen(
        [*HARU, "up"], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            if not (process.stdout and process.stdout.readline().startswith(b"Haru is ready")):
                raise SystemExit("`haru up` failed; run it by itself to see why.")
            yield psutil.Process(process.pid), time.monotonic() - began
        finally:
            process.terminate()


def by_part(launcher: psutil.Process, env: dict[str, str]) -> dict[str, list[psutil.Process]]:
    status = json.loads(subprocess.check_output([*HARU, "status", "--json"], env=env))
    names = {worker["pid"]: worker["service"] for worker in status["workers"]}
    parts = defaultdict(list, launcher=[launcher])
    for process in launcher.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            parts[names.get(process.pid) or process.name()].append(process)
    return parts


def usage(processes: list[psutil.Process]) -> tuple[float, float, float]:
    rss = pss = cpu = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            rss += memory.rss / MB
            pss += getattr(memory, "pss", memory.uss) / MB
            cpu += sum(process.cpu_times()[:2])
    return rss, pss, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="warm starts to time")
    rounds = parser.parse_args().rounds
    env = {k: v for k, v in os.environ.items() if not k.startswith(("HARU_", "GEMINI_"))}
    with tempfile.TemporaryDirectory(prefix="haru-") as env["HARU_HOME"]:
        with up(env) as (launcher, seconds):
            print(f"first start of a home: {seconds:.1f} s\n\nAfter the example inquiries:")
            subprocess.run([*HARU, "run", EXAMPLES], env=env, check=True, capture_output=True)
            parts = by_part(launcher, env)
            parts["all"] = [process for part in parts.values() for process in part]
            print(f"{'':14}{'RSS MB':>8}{'PSS MB':>8}{'CPU s':>8}")
            for name, processes in parts.items():
                print("{:14}{:8.0f}{:8.0f}{:8.1f}".format(name, *usage(processes)))
        warm = []
        for _ in range(rounds):
            with up(env) as (_, seconds):
                warm.append(seconds)
    each = ", ".join(f"{seconds:.1f}" for seconds in warm)
    print(f"\nwarm start: {statistics.median(warm):.1f} s at the median ({each})")


if __name__ == "__main__":
    main()

"""`python -m benchmarks.soak`: with short retention, memory must level off. Exits 1 if not."""

import asyncio
import signal
import time
from collections import Counter

import click
import psutil

from benchmarks.chaos.cluster import Cluster, running
from benchmarks.chaos.workload import Workload
from haru_shared.public import DEAD, REPLIES

PERIODS = ("stream_days", "reply_days", "conversation_days", "memory_days")
BATCH, MOST_WAITING, ROWS = 50, 100, 10
# From the peak of the run's first half to that of its second.
GROWTH_ALLOWED, NOISE_MB = 1.05, 5.0


@click.command(context_settings={"show_default": True})
@click.option("--inquiries", default=100_000, type=click.IntRange(min=1000))
@click.option("--keep-seconds", default=10.0, help="For streams, replies and conversations.")
@click.option("--rate", default=150.0, help="At most, a second. Redis holds rate × keep-seconds.")
def main(inquiries: int, keep_seconds: float, rate: float) -> None:
    """Serve many inquiries on two of each worker, and print peak memory for each tenth."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    faults = asyncio.run(_soak(Workload.of(inquiries, seed=1), keep_seconds, rate))
    click.echo("\n".join(faults) or "Memory levelled off, and every inquiry was answered.")
    raise SystemExit(bool(faults))


async def _soak(workload: Workload, keep_seconds: float, rate: float) -> list[str]:
    requests, peaks = workload.requests, list[dict[str, float]]()
    async with running(workload, dict.fromkeys(PERIODS, str(keep_seconds / 86_400))) as cluster:
        click.echo(_row("entries", "a second", *(f"{name} MB" for name in await _memory(cluster))))
        for tenth in range(ROWS):
            start, end = (len(requests) * n // ROWS for n in (tenth, tenth + 1))
            began, peak = time.monotonic(), dict[str, float]()
            for at in range(start, end, BATCH):
                pause = asyncio.create_task(asyncio.sleep(BATCH / rate))
                await cluster.send(requests[at : min(at + BATCH, end)])
                now = await _memory(cluster)
                peak = {name: max(mb, peak.get(name, 0)) for name, mb in now.items()}
                await asyncio.gather(pause, cluster.drain_to(MOST_WAITING))
            peaks.append(peak)
            speed = (end - start) / (time.monotonic() - began)
            click.echo(_row(end, round(speed), *(f"{mb:.1f}" for mb in peak.values())))
        await cluster.drain_to(0)
        replies = (await cluster.client.xinfo_stream(REPLIES))["entries-added"]
        faults = [*cluster.crashes, *_grown(peaks)]
        if int(replies) < len(requests) or await cluster.client.exists(DEAD):
            faults.append(f"{len(requests)} entries had {int(replies)} replies, or some are dead")
        return faults


async def _memory(cluster: Cluster) -> dict[str, float]:
    """The resident size of each service's workers together, and what Redis has allocated."""
    used = Counter[str]()
    for pid, process in cluster.workers.items():
        used[process.name] += psutil.Process(pid).memory_info().rss
    used["redis"] = (await cluster.client.info("memory"))["used_memory"]
    return {name: size / 1e6 for name, size in used.items()}


def _grown(peaks: list[dict[str, float]]) -> list[str]:
    grown = []
    for name in peaks[0]:
        sizes = [peak[name] for peak in peaks]
        early, late = max(sizes[: ROWS // 2]), max(sizes[ROWS // 2 :])
        if late > max(early * GROWTH_ALLOWED, early + NOISE_MB):
            grown.append(f"{name} grew from {early:.1f} to {late:.1f} MB")
    return grown


def _row(*cells: object) -> str:
    return "".join(f"{cell:>15}" for cell in cells)


if __name__ == "__main__":
    main()

"""`python -m benchmarks.chaos`. Exits 1 on any breach."""

import asyncio
import json
import logging
import signal
import statistics
import time
from collections import Counter
from pathlib import Path

import click

from benchmarks.chaos import checker, evidence
from benchmarks.chaos.cluster import Stalled, running, until
from benchmarks.chaos.faults import Faults, Resumed
from benchmarks.chaos.seams import SEAMS
from benchmarks.chaos.workload import Workload

SHOWN = 5


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the inquiries and the faults, not their timing.")
@click.option("--inquiries", default=10_000, type=click.IntRange(min=500))
@click.option("--kills", default=100, type=click.IntRange(min=2), help="Besides those at seams.")
@click.option("--resume-seconds", default=10.0, help="The longest a killed worker's work may lie.")
@click.option("--short", is_flag=True, help="Kill at each seam, and do not also freeze there.")
@click.option("--without-key", is_flag=True, help="Take out the idempotency key: checks must fail.")
def main(resume_seconds: float, without_key: bool, **size: int) -> None:
    """Kill and freeze workers, Redis and Postgres under load; check that nothing went wrong."""
    logging.disable(logging.WARNING)  # of our own connection, whenever Redis is down
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    breaches, mishaps = asyncio.run(_run(resume_seconds, without_key, **size))
    for name, lines in (breaches | mishaps).items():
        click.echo(f"{f'FAILED ({len(lines)})' if lines else 'ok':<14}{name}")
        for line in lines[:SHOWN]:
            click.echo(f"{'':<16}{line}")
    if without_key:
        click.echo(
            f"Without the key, the checker {'fails' if any(breaches.values()) else 'passes'}."
        )
    raise SystemExit(any(breaches.values()) != without_key or any(mishaps.values()))


async def _run(
    resume_seconds: float, keyless: bool, seed: int, inquiries: int, kills: int, short: int
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    workload, stalls = Workload.of(inquiries, seed), []
    async with running(workload, {}, seams=True, keyless=keyless) as cluster:
        url, started = cluster.postgres.url, time.monotonic()
        stock, faults = evidence.stock_in(url), Faults(cluster, workload.requests, seed)
        try:
            for how in [signal.SIGKILL] if short else [signal.SIGKILL, signal.SIGSTOP]:
                for seam in SEAMS:
                    await faults.at_seam(seam, how)
            await faults.storm(kills)
            await until("the outbox", lambda: asyncio.to_thread(evidence.all_relayed, url))
        except* Stalled as stalled:
            stalls += map(str, stalled.exceptions)
        seen = await evidence.Evidence.gather(cluster.client, url, stock)
        click.echo(
            f"Seed {seed}: {inquiries:,} inquiries in {len(seen.inquiries):,} entries,"
            f" {len(seen.claims):,} ledger numbers, {time.monotonic() - started:.0f} s"
        )
        for name, counts in (("kills", faults.kills), ("freezes", faults.freezes)):
            click.echo(f"{counts.total()} {name}: {dict(sorted(counts.items()))}")
        for seam, seconds in faults.resumed_in.items():
            click.echo(f"Killed {seam}: its work was done {seconds:.1f} s later")
        for name, waits in zip(
            Resumed._fields, zip(*faults.resumed_in_storm, strict=True), strict=False
        ):
            click.echo(
                f"Killed amid other faults: the work of {len(waits)} was {name.replace('_', ' ')}"
                f" {statistics.median(waits):.1f} s later (median), {max(waits):.1f} s at worst,"
                f" {sum(wait > resume_seconds for wait in waits)} times past {resume_seconds:g} s"
            )
        for error, count in _errors_in(cluster.log).most_common():
            click.echo(f"Logged {count} times: {error}")
    slow = [seam for seam, seconds in faults.resumed_in.items() if seconds > resume_seconds]
    return checker.check(workload, seen), {
        f"work resumed within {resume_seconds:g} s": slow,
        "no worker ended by itself": cluster.crashes,
        "the run came to its end": stalls,
    }


def _errors_in(log: Path) -> Counter[str]:
    lines = (json.loads(line) for line in log.read_text().splitlines() if line.startswith("{"))
    return Counter(
        f"{line['service']}: {line['message']} {line.get('error')} {line.get('frames', [])[-1:]}"
        for line in lines
        if line["level"] == "error"
    )


if __name__ == "__main__":
    main()

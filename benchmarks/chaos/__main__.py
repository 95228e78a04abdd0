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
from benchmarks.chaos.cluster import Cluster, Stalled, running, until
from benchmarks.chaos.faults import Faults, Resumed
from benchmarks.chaos.seams import SEAMS
from benchmarks.chaos.workload import Workload

SHOWN = 5
HTTP_SHARE = 0.1  # of the conversations go through the gateway
PROGRESS_SECONDS = 10


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the inquiries and the faults, not their timing.")
@click.option("--inquiries", default=10_000, type=click.IntRange(min=500))
@click.option("--faults", default=100, type=click.IntRange(min=0), help="Besides those at seams.")
@click.option("--resume-seconds", default=10.0, help="The longest a killed worker's work may lie.")
@click.option("--short", is_flag=True, help="Kill at each seam, and do not also freeze there.")
@click.option("--without-key", is_flag=True, help="Take out the idempotency key: checks must fail.")
def main(resume_seconds: float, without_key: bool, **size: int) -> None:
    """Strike workers, Redis and Postgres under load; check that nothing went wrong."""
    logging.disable(logging.WARNING)  # of our own connection, whenever Redis is down
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    breaches, mishaps = asyncio.run(_run(resume_seconds, without_key, **size))
    _show(breaches | mishaps, "FAILED")
    if without_key:
        click.echo(
            f"Without the key, the checker {'fails' if any(breaches.values()) else 'passes'}."
        )
    raise SystemExit(any(breaches.values()) != without_key or any(mishaps.values()))


async def _run(
    resume_seconds: float, keyless: bool, seed: int, inquiries: int, faults: int, short: int
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    workload, stalls = Workload.of(inquiries, seed, HTTP_SHARE), []
    async with running(workload, {}, seams=True, keyless=keyless) as cluster:
        url, started = cluster.database_url, time.monotonic()
        stock, striker = evidence.stock_in(url), Faults(cluster, workload.requests, seed)
        progress = asyncio.create_task(_show_progress(cluster, striker, len(workload.requests)))
        try:
            for how in [signal.SIGKILL] if short else [signal.SIGKILL, signal.SIGSTOP]:
                for seam in SEAMS:
                    await striker.at_seam(seam, how)
            await striker.storm(faults)
            await until("the outbox", lambda: asyncio.to_thread(evidence.all_relayed, url))
            await cluster.drain_to(0)
        except* Stalled as stalled:
            stalls += map(str, stalled.exceptions)
        progress.cancel()
        seen = await evidence.Evidence.gather(cluster.client, url, stock)
        click.echo(
            f"Seed {seed}: {inquiries:,} inquiries in {len(seen.inquiries):,} entries,"
            f" {len(seen.claims):,} ledger numbers, {time.monotonic() - started:.0f} s"
        )
        struck = ", ".join(f"{name} {count}" for name, count in sorted(striker.struck.items()))
        click.echo(f"{striker.struck.total()} faults: {struck}")
        for seam, seconds in striker.resumed_in.items():
            click.echo(f"Killed {seam}: its work was done {seconds:.1f} s later")
        for name, waits in zip(
            Resumed._fields, zip(*striker.resumed_in_storm, strict=True), strict=False
        ):
            click.echo(
                f"Killed amid other faults: the work of {len(waits)} was {name.replace('_', ' ')}"
                f" {statistics.median(waits):.1f} s later (median), {max(waits):.1f} s at worst,"
                f" {sum(wait > resume_seconds for wait in waits)} times past {resume_seconds:g} s"
            )
        for error, count in _errors_in(cluster.log).most_common():
            click.echo(f"Logged {count} times: {error}")
    slow = [seam for seam, seconds in striker.resumed_in.items() if seconds > resume_seconds]
    if striker.exposed:
        click.echo(f"{len(striker.exposed)} conversations were under way while a replica lagged:")
        _show(checker.losses_in(striker.exposed, workload, seen), "lag")
        click.echo("All the others, and the whole ledger:")
    return checker.check(workload, seen, striker.exposed), {
        "the gateway took every inquiry": cluster.poster.refusals,
        f"work resumed within {resume_seconds:g} s": slow,
        "no worker ended by itself": cluster.crashes,
        "the run came to its end": stalls,
    }


def _show(findings: checker.Findings, verdict: str) -> None:
    for name, lines in findings.items():
        click.echo(f"{f'{verdict} ({len(lines)})' if lines else 'ok':<14}{name}")
        for line in lines[:SHOWN]:
            click.echo(f"{'':<16}{line}")


async def _show_progress(cluster: Cluster, striker: Faults, entries: int) -> None:
    started = time.monotonic()
    while True:
        await asyncio.sleep(PROGRESS_SECONDS)
        waiting = await cluster.waiting()
        starts = max(map(int, await cluster.client.hvals("haru:starts")), default=0)
        click.echo(
            f"{time.monotonic() - started:4.0f} s: {striker.struck.total()} faults,"
            f" {cluster.sent:,} of {entries:,} entries sent, {waiting:,} waiting,"
            f" a turn begun {starts} times at most"
        )


def _errors_in(log: Path) -> Counter[str]:
    lines = (json.loads(line) for line in log.read_text().splitlines() if line.startswith("{"))
    return Counter(
        f"{line['service']}: {line['message']} {line.get('error')} {line.get('frames', [])[-1:]}"
        for line in lines
        if line["level"] == "error"
    )


if __name__ == "__main__":
    main()

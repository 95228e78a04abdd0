import asyncio
from collections.abc import Iterator

import click

from haru_services.cli.launcher import checkup
from haru_services.cli.launcher.home import with_urls_of_home
from haru_services.cli.launcher.readiness import examine
from haru_shared.settings import Settings

Finding = tuple[str, list[str], str]  # what was tried, its problems, and what to say if it has none


@click.command()
def command() -> None:
    """Try each configured server and Gemini, and say what is wrong. Exits 1 if anything is."""
    healthy = True
    for tried in (_servers(with_urls_of_home(Settings())), _gemini()):
        for name, problems, verdict in tried:
            healthy &= not problems
            for line in problems or [verdict]:
                click.echo(f"{name:<12}{line}")
    raise SystemExit(not healthy)


def _servers(settings: Settings) -> Iterator[Finding]:
    embedded = "not tried: embedded, and not running"
    servers = (
        ("redis", settings.redis_url, checkup.redis_problems, embedded),
        ("postgres", settings.database_url, checkup.postgres_problems, embedded),
        ("qdrant", settings.qdrant_url, checkup.qdrant_problems, "not used"),
    )
    for name, url, problems_at, if_unset in servers:
        try:
            yield (name, problems_at(url), "ok") if url else (name, [], if_unset)
        except click.ClickException as refusal:  # of the URL
            yield name, [refusal.message], ""
    if settings.redis_url:
        yield from _workers(settings)


def _workers(settings: Settings) -> Iterator[Finding]:
    """It is no fault that none runs yet."""
    try:
        readiness = examine(settings)
    except click.ClickException:
        return
    if readiness.workers:
        yield "workers", readiness.problem.splitlines(), "ok"
    for rewind in readiness.rewinds:
        yield "warning", [], rewind


def _gemini() -> Iterator[Finding]:
    from haru_shared.gemini.checkup import check_up
    from haru_shared.gemini.settings import GeminiSettings

    if not (findings := asyncio.run(check_up(GeminiSettings()))):
        yield "gemini", [], "not used: GEMINI_API_KEY is not set"
    for each in findings:
        problems = [f"{each.model}: {each.problem}. {each.advice}"] if each.problem else []
        yield each.call, problems, f"ok: {each.model} answered in {each.seconds:.1f} s"

import json
import re
import socket
from dataclasses import replace

import click
from redis import RedisError

from haru_services.cli.launcher.connections import open_redis
from haru_services.cli.launcher.readiness import NO_WORKER, SERVICES, Readiness, examine
from haru_shared.presence import Presence
from haru_shared.settings import Settings
from haru_shared.streams import backlog

_PASSWORD = re.compile(r"(://[^:/@]*:)[^/]*(?=@)|(password=)[^&]*")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with whole URLs.")
@click.option(
    "--worker",
    "service",
    type=click.Choice(SERVICES),
    help="For a container's health check: exit 0 if this host has such a worker ready.",
)
def command(as_json: bool, service: str | None) -> None:
    """Say what is running. Exits 0 once inquiries can be answered."""
    readiness = examine(Settings())
    if service:
        here = (service, socket.gethostname())
        ready = {(w.service, w.host) for w in readiness.workers if not w.problem}
        raise SystemExit(0 if here in ready else 1)
    readiness = _explained(readiness)
    if as_json:
        click.echo(json.dumps(_for_programs(readiness)))
    elif readiness.settings.redis_url:
        click.echo(_for_people(readiness) + _streams(readiness.settings.redis_url))
    for rewind in readiness.rewinds:
        click.echo(f"Warning: {rewind}", err=True)
    if readiness.problem:
        click.echo(readiness.problem, err=True)
        raise SystemExit(1)


def _explained(readiness: Readiness) -> Readiness:
    """A worker that waits for Postgres in order to start cannot yet say so itself."""
    url = readiness.settings.database_url
    if not (url and readiness.problem.startswith(NO_WORKER)):
        return readiness
    from haru_services.cli.launcher.checkup import postgres_problems

    return replace(readiness, problem="\n".join([readiness.problem, *postgres_problems(url)]))


def _for_programs(readiness: Readiness) -> dict[str, object]:
    return {
        "ready": not readiness.problem,
        "redis_url": readiness.settings.redis_url,
        "database_url": readiness.settings.database_url,
        "workers": [worker.model_dump(exclude_none=True) for worker in readiness.workers],
        **({"http_url": readiness.http_url} if readiness.http_url else {}),
        **({"problem": readiness.problem} if readiness.problem else {}),
        **({"warnings": readiness.rewinds} if readiness.rewinds else {}),
    }


def _for_people(readiness: Readiness) -> str:
    settings = readiness.settings
    urls = {"redis": settings.redis_url, "postgres": settings.database_url}
    rows = [
        ("ready", "no" if readiness.problem else "yes"),
        ("http", readiness.http_url),
        *((name, _PASSWORD.sub(r"\1\2***", url)) for name, url in urls.items()),
        *((worker.service, _where(worker)) for worker in readiness.workers),
    ]
    return "\n".join(f"{name:<12}{value}" for name, value in rows if value)


def _where(worker: Presence) -> str:
    metrics = f", metrics on port {worker.metrics_port}" if worker.metrics_port else ""
    return f"pid {worker.pid} on {worker.host}{metrics}{', not ready' if worker.problem else ''}"


def _streams(redis_url: str) -> str:
    try:
        with open_redis(redis_url) as redis:
            survey = redis.eval(backlog.SURVEY, len(backlog.STREAMS), *backlog.STREAMS)
    except RedisError:
        return ""
    rows: list[tuple[object, ...]] = [("stream", "group", "entries", "lag", "pending", "oldest")]
    for each in backlog.backlogs_in(survey):
        rows += [
            (each.stream, group.name, each.entries, group.lag, group.pending, _age(group))
            for group in each.groups
        ] or [(each.stream, "-", each.entries, "-", "-", "-")]
    return "\n\n" + "\n".join("{:<25}{:<14}{:>9}{:>9}{:>9}{:>10}".format(*row) for row in rows)


def _age(group: backlog.Group) -> str:
    return f"{group.oldest_seconds:.1f} s" if group.lag or group.pending else "-"

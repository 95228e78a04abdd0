import json
import re
import socket

import click

from haru_services.cli.readiness import SERVICES, Readiness, examine
from haru_shared.settings import Settings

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
        raise SystemExit(0 if here in {(w.service, w.host) for w in readiness.workers} else 1)
    if as_json:
        click.echo(json.dumps(_for_programs(readiness)))
    elif readiness.settings.redis_url:
        click.echo(_for_people(readiness))
    if readiness.problem:
        click.echo(readiness.problem, err=True)
        raise SystemExit(1)


def _for_programs(readiness: Readiness) -> dict[str, object]:
    return {
        "ready": not readiness.problem,
        "redis_url": readiness.settings.redis_url,
        "database_url": readiness.settings.database_url,
        "workers": [worker.model_dump() for worker in readiness.workers],
        **({"http_url": readiness.http_url} if readiness.http_url else {}),
    }


def _for_people(readiness: Readiness) -> str:
    settings = readiness.settings
    urls = {"redis": settings.redis_url, "postgres": settings.database_url}
    rows = [
        ("ready", "no" if readiness.problem else "yes"),
        ("http", readiness.http_url),
        *((name, _PASSWORD.sub(r"\1\2***", url)) for name, url in urls.items()),
        *((worker.service, f"pid {worker.pid} on {worker.host}") for worker in readiness.workers),
    ]
    return "\n".join(f"{name:<12}{value}" for name, value in rows if value)

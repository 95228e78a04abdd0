import itertools
import os
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from haru_services.cli.launcher.ports import reserved_port
from haru_services.cli.launcher.readiness import CORE_SERVICES, SERVICES
from haru_services.cli.launcher.signals import interruptible
from haru_services.cli.options import shop_option
from haru_services.gateway.address import HttpSettings
from haru_shared.settings import Settings

MOST_OF_A_KIND = 16


def _to_launch(_ctx: object, _param: object, scales: tuple[str, ...]) -> list[str]:
    counts = dict.fromkeys(SERVICES, 1)
    for scale in scales:
        service, _, count = scale.partition("=")
        if service not in SERVICES:
            raise click.BadParameter(f"{service!r} is none of {', '.join(SERVICES)}.")
        fewest = int(service in CORE_SERVICES)
        if not count.isdecimal() or not fewest <= int(count) <= MOST_OF_A_KIND:
            raise click.BadParameter(f"write {service}=N, N from {fewest} to {MOST_OF_A_KIND}.")
        counts[service] = int(count)
    return [service for service, count in counts.items() for _ in range(count)]


@click.command()
@shop_option
@click.option(
    "--scale",
    "services",
    multiple=True,
    metavar="NAME=N",
    callback=_to_launch,
    help="Run N workers of this service. May be repeated; gateway=0 runs no gateway.",
)
def command(shop_dir: Path | None, services: list[str]) -> None:
    """Run the servers and the workers in the foreground."""
    from haru_services.cli.launcher.stack import TEND_SECONDS, Stack

    stack, http, environment = Stack(Settings()), HttpSettings(), dict(os.environ)
    with suppress(KeyboardInterrupt), interruptible(), stack.home.held(), ExitStack() as cleanup:
        if "gateway" in services:
            wanted = http.http_port if "http_port" in http.model_fields_set else None
            port = cleanup.enter_context(reserved_port(http.http_host, wanted))
            environment["HARU_HTTP_PORT"] = str(port)
        connectors = [service for service in services if service == "connector"]
        at_once = [service for service in services if service != "connector"]
        cleanup.enter_context(stack.running(shop_dir, at_once, environment))
        readiness = stack.wait_until_ready()
        where = f" at {readiness.http_url}" if readiness.http_url else ""
        click.echo(f"Haru is ready{where} (home: {stack.home.path}). Ctrl-C stops it.")
        for tick in itertools.count():
            if connectors and tick % 10 == 0 and stack.needs_connector():
                stack.launch(connectors)
                connectors = []
            time.sleep(TEND_SECONDS)
            stack.tend()

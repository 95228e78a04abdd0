"""Choosing the gateway's port."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from haru_services.gateway.address import HttpSettings, family_of

USUAL_PORT: int = HttpSettings.model_fields["http_port"].default
ANY_PORT = 0


@contextmanager
def reserved_port(host: str, wanted: int | None) -> Iterator[int]:
    """The wanted port; with none, the usual one if it is free, else any."""
    failure = None
    for candidate in [wanted] if wanted is not None else [USUAL_PORT, ANY_PORT, ANY_PORT]:
        with ExitStack() as cleanup:
            try:
                port = _reserve(host, candidate, cleanup)
            except OSError as error:
                failure = error.strerror
                continue
            yield port
            return
    raise click.ClickException(
        f"The gateway cannot listen on {host}:{wanted or USUAL_PORT} ({failure})."
        " Set HARU_HTTP_HOST or HARU_HTTP_PORT."
    )


def _reserve(host: str, port: int, cleanup: ExitStack) -> int:
    family = family_of(host)
    with socket.create_server((host, port), family=family) as probe:
        port = int(probe.getsockname()[1])
    # The gateway listens only seconds from now. Meanwhile the port's UDP twin tells another
    # home that is starting to choose a different one.
    cleanup.enter_context(socket.socket(family, socket.SOCK_DGRAM)).bind((host, port))
    return port

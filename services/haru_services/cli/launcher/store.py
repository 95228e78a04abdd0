"""How a command that needs only Postgres gets it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from haru_services.action.imports.errors import ImportRefused
from haru_services.cli.launcher.connections import postgres_at
from haru_services.cli.launcher.home import Home, with_urls_of_home
from haru_services.cli.launcher.signals import interruptible
from haru_shared.settings import Settings

if TYPE_CHECKING:
    from sqlalchemy import Connection


def running_database() -> str:
    """The URL from the environment or of this home's stack. Empty when there is neither."""
    return with_urls_of_home(Settings()).database_url


@contextmanager
def database_or_start() -> Iterator[str]:
    """The owner's URL. An embedded Postgres that had to be started stops when the block ends."""
    home = Home(Settings())
    with ExitStack() as cleanup:
        cleanup.enter_context(interruptible())
        if home.launched():
            cleanup.enter_context(home.visited())
        yield cleanup.enter_context(postgres_at(running_database() or _start(home, cleanup)))


@contextmanager
def transaction() -> Iterator["Connection"]:
    """Committed when the block ends well. A refusal or an outage ends the command with status 1."""
    from haru_shared.db.postgres import connect_blocking

    with refusals_told(), database_or_start() as url, connect_blocking(url).begin() as connection:
        yield connection


@contextmanager
def refusals_told() -> Iterator[None]:
    try:
        yield
    except ImportRefused as refusal:
        raise click.ClickException(str(refusal)) from None
    except OSError as error:
        if error.filename is None:
            raise
        raise click.ClickException(f"{error.filename}: {error.strerror}") from None


def _start(home: Home, cleanup: ExitStack) -> str:
    from haru_services.cli.launcher.embedded.folders import remove_socket_folder
    from haru_services.cli.launcher.embedded.postgres_server import PostgresServer

    cleanup.enter_context(home.held())
    cleanup.callback(remove_socket_folder, home.path)
    server = PostgresServer(home.path)
    cleanup.callback(server.stop)
    server.start()
    return server.url

"""How a command that needs only Postgres gets it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from haru_services.cli.home import Home
from haru_services.cli.readiness import with_urls_of_home
from haru_services.cli.signals import interruptible
from haru_shared.settings import Settings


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
        yield running_database() or _start(home, cleanup)


def _start(home: Home, cleanup: ExitStack) -> str:
    from haru_services.cli.embedded.folders import remove_socket_folder
    from haru_services.cli.embedded.postgres_server import PostgresServer

    cleanup.enter_context(home.held())
    cleanup.callback(remove_socket_folder, home.path)
    server = PostgresServer(home.path)
    cleanup.callback(server.stop)
    server.start()
    return server.url

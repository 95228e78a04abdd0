import importlib
import logging
import os

import click

from haru_services.cli.launcher.connections import libpq_url, open_redis
from haru_services.cli.launcher.readiness import SERVICES
from haru_services.cli.launcher.running import current_settings
from haru_services.cli.settings import bad_settings
from haru_shared import logs

log = logging.getLogger(__name__)

# Workers scale by process. BLAS threads would only spin against each other.
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


@click.command()
@click.argument("name", type=click.Choice(SERVICES))
def command(name: str) -> None:
    """Run one worker process. Any number of each may run."""
    settings = current_settings()
    if not settings.redis_url:
        raise click.ClickException("Set HARU_REDIS_URL.")
    open_redis(settings.redis_url).close()  # refuses one that is no URL
    if name != "supervisor":
        libpq_url(settings.database_url)  # refuses one that is unset or no URL
    for variable in THREAD_VARIABLES:
        os.environ.setdefault(variable, "1")

    import uvloop

    from haru_shared.monitoring import CannotListen, monitored
    from haru_shared.streams.worker import run_until_signalled

    wire = importlib.import_module(f"haru_services.{name}.service").wire
    logs.configure(name)
    try:
        uvloop.run(run_until_signalled(name, settings, monitored(wire)))
    except CannotListen as error:
        raise click.ClickException(str(error)) from None
    except Exception as error:
        if isinstance(error, click.ClickException) or bad_settings(error):
            raise
        # Python's own traceback would print the error's message, which may quote a customer.
        log.exception("The worker failed")
        raise SystemExit(1) from None

"""What must hold before a worker starts: a Redis that will do, and a shop in the database."""

from pathlib import Path

import click
from redis import RedisError

from haru_services.cli.launcher.connections import libpq_url, open_redis
from haru_services.cli.launcher.embedded.programs import OLDEST_REDIS


def check_redis(url: str) -> None:
    try:
        with open_redis(url) as redis:
            version = str(redis.info("server")["redis_version"])
    except RedisError as error:
        raise click.ClickException(f"Redis does not answer at HARU_REDIS_URL: {error}") from None
    if int(version.split(".")[0]) < OLDEST_REDIS:
        raise click.ClickException(f"Haru needs Redis {OLDEST_REDIS} or later; this is {version}.")


def load_shop(database_url: str, shop_dir: Path | None) -> None:
    from haru_services.action.setup import SetupError, set_up

    if not database_url:
        raise click.ClickException("Set HARU_DATABASE_URL to load a shop into this stack.")
    try:
        refused = set_up(libpq_url(database_url), shop_dir)
    except SetupError as error:
        raise click.ClickException(str(error)) from None
    for problem in refused:
        click.echo(f"Left out: {problem}", err=True)

"""Reaching Redis and Postgres from a command, which tells a failure in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from redis import Redis, RedisError, Sentinel

from haru_shared.outages import Outage, of_redis
from haru_shared.streams.sentinels import Sentinels


def open_redis(url: str, seconds: float = 5) -> Redis:
    try:
        options: dict[str, Any] = {
            "protocol": 2,
            "socket_connect_timeout": 3,
            "socket_timeout": seconds,
        }
        if named := Sentinels.named_in(url):
            manager = Sentinel(named.addresses, sentinel_kwargs=named.own_options)
            master: Redis = manager.master_for(
                named.master, ssl=named.tls, **named.options | options
            )
            return master
        return Redis.from_url(url, **options)
    except ValueError as error:
        raise click.ClickException(f"HARU_REDIS_URL: {error}") from None


def redis_problem(error: RedisError) -> str:
    outage = of_redis(error)
    if outage is None:
        return f"Redis cannot be used: {error}"
    return f"{outage.cause}: {error}" if outage is Outage.REDIS_SILENT else str(outage)


@contextmanager
def redis_at(url: str, seconds: float = 5) -> Iterator[Redis]:
    if not url:
        raise click.ClickException("Set HARU_REDIS_URL.")
    try:
        with open_redis(url, seconds) as redis:
            yield redis
    except RedisError as error:
        raise click.ClickException(f"Redis cannot be used: {error}") from None


def libpq_url(url: str) -> str:
    """Without the `+driver` that SQLAlchemy allows and libpq does not."""
    from sqlalchemy import exc, make_url

    if not url:
        raise click.ClickException("Set HARU_DATABASE_URL.")
    try:
        make_url(url)
    except (exc.ArgumentError, ValueError):
        raise click.ClickException("HARU_DATABASE_URL is not a URL.") from None
    return f"postgresql://{url.partition('://')[2]}"


@contextmanager
def postgres_at(url: str) -> Iterator[str]:
    """Gives the URL to connect to, in the form that Postgres's own tools take too."""
    import psycopg
    from sqlalchemy.exc import DBAPIError

    try:
        yield libpq_url(url)
    except (DBAPIError, psycopg.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, psycopg.errors.UndefinedTable):
            raise click.ClickException("The store is not set up. Run `haru setup` first.") from None
        raise click.ClickException(f"Postgres cannot be used: {cause}") from None

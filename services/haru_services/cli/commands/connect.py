import asyncio
from typing import Any
from uuid import uuid4

import click

from haru_services.cli.launcher.connections import redis_at
from haru_services.cli.launcher.home import with_urls_of_home
from haru_shared.messages.connector import Check, Fault, Handled, Problem
from haru_shared.messages.shop import SHOP_KEY, Shop
from haru_shared.settings import Settings

PATIENCE_SECONDS = 90
_MEANING: dict[Fault, str] = {
    "signed_out": "the platform refuses the credentials; connect again in the console",
    "forbidden": "not permitted; check the app's permissions and its registered IP address",
    "unanswered": "the platform does not answer",
    "rejected": "the platform rejected the request",
    "no_key": "HARU_SECRET_KEY is missing, or is not the one that the secrets were stored with",
}


@click.group()
def command() -> None:
    """Work with the platforms that were connected in the console."""


@command.command()
def check() -> None:
    """Try one read of each kind on each platform. Nothing is written. Exits 1 if one fails."""
    if not (redis_url := with_urls_of_home(Settings()).redis_url):
        raise click.ClickException("Haru is not running. Start it with `haru up`.")
    with redis_at(redis_url) as redis:
        published: Any = redis.get(SHOP_KEY)
    if not (names := Shop.model_validate_json(published).platforms if published else []):
        raise click.ClickException("No platform is connected. Connect one in the console.")
    failed = False
    for name in names:
        handled = asyncio.run(_ask(redis_url, name))
        for read, problem in (handled.reads or {"account": handled.problem}).items():
            click.echo(f"{name:<8}{read:<12}{_told(problem)}")
            failed |= problem is not None
    raise SystemExit(failed)


def _told(problem: Problem | None) -> str:
    if problem is None:
        return "works"
    detail = f" ({problem.detail})" if problem.detail else ""
    return f"FAILS: {_MEANING.get(problem.fault, problem.fault)}{detail}"


async def _ask(redis_url: str, name: str) -> Handled:
    from pydantic import TypeAdapter

    from haru_shared.streams.calls import Caller
    from haru_shared.streams.connection import cancel, connect
    from haru_shared.streams.names import CONNECTOR_REQUESTS

    async with connect(redis_url) as redis:
        caller = Caller(redis, redis_url, f"connect-{uuid4().hex}")
        listening = asyncio.create_task(caller.listen())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await caller.ask(
                    CONNECTOR_REQUESTS, Check(platform=name), TypeAdapter(Handled)
                )
        except TimeoutError:
            raise click.ClickException("No connector answered: see `haru status`.") from None
        finally:
            await cancel(listening)

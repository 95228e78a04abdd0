"""How a command finds the running stack, or gets one for as long as it needs it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from redis import Redis

from haru_services.cli.launcher.home import Home, HomeInUse, with_urls_of_home
from haru_services.cli.launcher.readiness import CORE_SERVICES, examine
from haru_shared.messages.shop import SHOP_KEY, Shop
from haru_shared.settings import Settings

WAIT_SECONDS = 300  # for a stack that another command is starting, which may download servers


def current_settings() -> Settings:
    """With the URLs from the environment, else those of the stack running in this home.

    An operator may have set only one of the two: check the one that you use.
    """
    settings = with_urls_of_home(Settings())
    if not settings.redis_url and not settings.database_url:
        raise click.ClickException(
            f"Haru is not running in {Home(settings).path}. Start it with `haru up`,"
            " or set HARU_REDIS_URL and HARU_DATABASE_URL."
        )
    return settings


def published_shop(redis: Redis) -> Shop | None:
    """The shop that is being served."""
    published = redis.get(SHOP_KEY)
    return Shop.model_validate_json(published) if published else None


@contextmanager
def stack_or_start(shop_dir: Path | None = None) -> Iterator[Settings]:
    """Settings for a stack that answers. One that had to be started stops when the block ends."""
    settings, deadline = Settings(), time.monotonic() + WAIT_SECONDS
    while True:
        with ExitStack() as cleanup:
            if found := _join(settings, shop_dir, cleanup) or _start(settings, shop_dir, cleanup):
                yield found
                return
        if time.monotonic() > deadline:
            raise click.ClickException(examine(settings).problem)
        time.sleep(0.2)


def _join(settings: Settings, shop_dir: Path | None, cleanup: ExitStack) -> Settings | None:
    if (home := Home(settings)).launched():
        cleanup.enter_context(home.visited())
    if (readiness := examine(settings)).problem:
        return None
    if shop_dir is not None:
        from haru_services.cli.launcher.preparation import load_shop

        load_shop(readiness.settings.database_url, shop_dir)
    return readiness.settings


def _start(settings: Settings, shop_dir: Path | None, cleanup: ExitStack) -> Settings | None:
    if Home(settings).is_held():
        return None
    from haru_services.cli.launcher.stack import temporary_stack

    try:
        return cleanup.enter_context(temporary_stack(settings, shop_dir, CORE_SERVICES))
    except HomeInUse:
        return None

"""Where `haru prompt` finds the shop and a customer's memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from redis import Redis, RedisError

from haru_services.action.imports.shop_file import read_shop
from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.readiness import with_urls_of_home
from haru_services.cli.running import current_settings
from haru_services.cli.store import refusals_told
from haru_services.supervisor import keys
from haru_shared.settings import Settings
from haru_shared.shop import SHOP_KEY, Shop


def shop_in(folder: Path | None) -> Shop:
    """With no folder, the shop that is being served, or else the demo."""
    if folder is None and (url := with_urls_of_home(Settings()).redis_url):
        with _redis(url) as redis:
            if published := redis.get(SHOP_KEY):
                return Shop.model_validate_json(published)
    with refusals_told():
        return read_shop((folder or DEMO_SHOP) / "shop.toml")


def memory_of(customer_id: str) -> list[str]:
    with _redis(current_settings().redis_url) as redis:
        return [note.decode() for note in redis.lrange(keys.memory(customer_id), 0, -1)]


@contextmanager
def _redis(url: str) -> Iterator[Any]:
    try:
        with Redis.from_url(url, protocol=2, socket_connect_timeout=5) as redis:
            yield redis
    except (RedisError, ValueError) as error:
        raise click.ClickException(f"Redis cannot be used: {error}") from None

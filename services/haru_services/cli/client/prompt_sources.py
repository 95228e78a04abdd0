"""Where `haru prompt` finds the shop and a customer's memory."""

from pathlib import Path
from typing import Any

from haru_services.action.imports.shop_file import read_shop
from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.launcher.connections import redis_at
from haru_services.cli.launcher.home import with_urls_of_home
from haru_services.cli.launcher.running import current_settings, published_shop
from haru_services.cli.launcher.store import refusals_told
from haru_services.supervisor import keys
from haru_shared.messages.shop import Shop
from haru_shared.settings import Settings


def shop_in(folder: Path | None) -> Shop:
    """With no folder, the shop that is being served, or else the demo."""
    if folder is None and (url := with_urls_of_home(Settings()).redis_url):
        with redis_at(url) as redis:
            if shop := published_shop(redis):
                return shop
    with refusals_told():
        return read_shop((folder or DEMO_SHOP) / "shop.toml")


def memory_of(customer_id: str) -> list[str]:
    with redis_at(current_settings().redis_url) as redis:
        notes: Any = redis.lrange(keys.memory(customer_id), 0, -1)
    return [note.decode() for note in notes]

"""Reading orders and products into the ledger, a page at a time. The cursor moves only after."""

from typing import Any

from haru_services.connector.context import Connector
from haru_services.connector.core.platform import Order, Page, Platform, now
from haru_services.connector.core.schedule import Job
from haru_shared.messages.platforms import Synced

PRODUCTS_EVERY = 15  # polls of the orders
MOST_LISTED = 20


async def sync_orders(connector: Connector, platform: Platform, job: Job) -> float:
    page = await platform.orders(job.state.get("cursor", {}))
    synced = await store(connector, job.platform, page)
    await connector.schedule.prompt(job.platform, "order", synced.claimed)
    # Each gets a job of its own, which shows the cause and tries again.
    await connector.schedule.prompt(job.platform, "order", synced.left_out, only_new=True)
    return _advance(job, page, connector.settings.platform_poll_seconds)


async def store(connector: Connector, name: str, page: Page[Order]) -> Synced:
    """An order that another connected platform has first-hand is left to that one."""
    own = [order for order in page.rows if order.sold_at not in connector.shop.value.platforms]
    synced = await connector.ledger.store_orders(name, own)
    return synced.model_copy(update={"left_out": page.unreadable | synced.left_out})


async def sync_products(connector: Connector, platform: Platform, job: Job) -> float:
    page = await platform.products(job.state.get("cursor", {}))
    synced = await connector.ledger.store_products(job.platform, page.rows)
    earlier = job.state.get("left_out", {}) if job.state.get("done", 1) < 1 else {}
    left_out = earlier | page.unreadable | synced.left_out
    job.state["left_out"] = dict(list(left_out.items())[:MOST_LISTED])
    return _advance(job, page, PRODUCTS_EVERY * connector.settings.platform_poll_seconds)


def _advance(job: Job, page: Page[Any], rest_seconds: float) -> float:
    read = job.state.get("read", 0) if job.state.get("done", 1) < 1 else 0
    job.state |= {"cursor": page.cursor, "done": page.done, "read": read + len(page.rows)}
    if page.done < 1:
        return 0
    job.state["synced_at"] = now().isoformat()
    return rest_seconds

"""Having a connected platform's orders read afresh, while the customer waits."""

import asyncio
import time
from contextlib import suppress

from haru_services.supervisor.state.conversation import Task
from haru_services.supervisor.workers import Workers
from haru_shared.guests import is_guest
from haru_shared.messages.connector import Refresh
from haru_shared.messages.orders import CLOSED, OrderReport, order_id_of
from haru_shared.messages.shop import Shop
from haru_shared.messages.topics import Family, Reads
from haru_shared.streams.calls import WorkerFailed

PATIENCE_SECONDS = 4.0  # after which the ledger's word stands
MOST_ORDERS = 2


async def refresh(
    tasks: list[Task], customer_id: str, report: OrderReport, shop: Shop, workers: Workers
) -> bool:
    """Whether the ledger changed, so that the report is out of date."""
    traits = [task.need.topic.traits for task in tasks]
    about_orders = any(t.family is Family.CHANGE or t.reads is Reads.ORDERS for t in traits)
    if not (shop.platforms and about_orders) or is_guest(customer_id):
        return False
    targets = [target for match in report.matches for target in match.targets]
    keys = [key for target in targets for key in target.items]
    keys += [key for match in report.matches for key in match.dated_or_numbered or []]
    named = {order_id_of(key) for key in keys}
    live = [i for i in report.items if i.platform in shop.platforms and i.stage not in CLOSED]
    meant = [item for item in live if item.order_id in named] or live
    orders = list({item.order_id: item.platform for item in meant}.items())[:MOST_ORDERS]
    request = Refresh(
        customer_id=customer_id,
        orders=dict(orders),
        lacking=not named or any(not target.items for target in targets),
        until=time.time() + PATIENCE_SECONDS,
    )
    with suppress(TimeoutError, WorkerFailed):
        async with asyncio.timeout(PATIENCE_SECONDS):
            return (await workers.connector(request)).changed
    return True  # a part may have been read

"""Running the jobs that are due, and prompting them from the streams and from webhooks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from pydantic import ValidationError

from haru_services.connector.context import Connector
from haru_services.connector.core.faults import MISSHAPEN, PlatformError, cause_of
from haru_services.connector.core.platform import Platform
from haru_services.connector.core.schedule import Job, LeaseLost
from haru_services.connector.jobs import boards, entering, syncing
from haru_shared.db.postgres import is_outage
from haru_shared.messages.connector import Problem, nudge_key
from haru_shared.public import EVENTS, REPLIES, Event, Reply
from haru_shared.streams.connection import cancel
from haru_shared.streams.entries import pages
from haru_shared.vault import NoKey

log = logging.getLogger(__name__)

Result = TypeVar("Result")

JOBS_AT_ONCE = 4
REST_SECONDS = 0.5
NUDGE_SECONDS = 10  # webhooks bring a read forward at most this often
LONGEST_PAUSE_SECONDS, UNREADABLE_PAUSE_SECONDS = 600, 6 * 3600

JOBS: dict[str, Callable[[Connector, Platform, Job], Awaitable[float | None]]] = {
    "orders": syncing.sync_orders,
    "products": syncing.sync_products,
    "boards": boards.read_boards,
    "order": entering.enter,
    "post": boards.post_answer,
}


async def keep_following(connector: Connector) -> None:
    while True:
        if connector.shop.value.platforms:
            await _unless_outage(_follow(connector))
        await asyncio.sleep(REST_SECONDS)


async def keep_working(connector: Connector) -> None:
    running: set[asyncio.Task[None]] = set()
    try:
        while True:
            has_room = connector.shop.value.platforms and len(running) < JOBS_AT_ONCE
            if has_room and (job := await _unless_outage(connector.schedule.take())):
                running.add(asyncio.create_task(_unless_outage(_hold(connector, job))))
            elif running:
                ended, running = await asyncio.wait(
                    running, timeout=REST_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                await asyncio.gather(*ended)
            else:
                await asyncio.sleep(REST_SECONDS)
    finally:
        await cancel(*running)


async def _unless_outage(work: Awaitable[Result]) -> Result | None:
    try:
        return await work
    except Exception as error:
        if not is_outage(error):
            raise
        log.warning("The connector waits out an outage (%s)", type(error).__name__)
        return None


async def _hold(connector: Connector, job: Job) -> None:
    tasks = [asyncio.create_task(step(connector, job)) for step in (_run, _keep_lease)]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel(*tasks)
    for task in ended:
        with suppress(LeaseLost):
            task.result()


async def _keep_lease(connector: Connector, job: Job) -> None:
    """When it cannot be renewed in time, the job is cut short before another worker may start."""
    seconds = connector.schedule.lease.total_seconds()
    while True:
        await asyncio.sleep(seconds / 4)
        async with asyncio.timeout(seconds / 2):
            await connector.schedule.renew(job)


async def _run(connector: Connector, job: Job) -> None:
    try:
        platform = await connector.accounts.open(job.platform)
        again_in = await JOBS[job.kind](connector, platform, job)
    except Exception as error:
        if isinstance(error, LeaseLost) or is_outage(error):
            raise
        problem = problem_of(error)
        log.warning("A job failed: %s %s, %s", job.platform, job.kind, problem.fault)
        is_hopeless = job.kind == "order" and problem.fault in ("unreadable", "rejected")
        longest = UNREADABLE_PAUSE_SECONDS if is_hopeless else LONGEST_PAUSE_SECONDS
        await connector.schedule.fail(job, problem, min(2 ** min(job.failures, 20), longest))
    else:
        await connector.schedule.finish(job, again_in)


def problem_of(error: Exception) -> Problem:
    if isinstance(error, PlatformError):
        return error.problem
    if isinstance(error, NoKey):
        return Problem(fault="no_key")
    log.error("Unexpected, while working with a platform", exc_info=error)
    if isinstance(error, MISSHAPEN):
        return PlatformError("unreadable", cause_of(error)).problem
    return Problem(fault="failed", detail=type(error).__name__)


async def _follow(connector: Connector) -> None:
    """By a cursor, not a group: one left behind by a disconnection would stop all trimming."""
    for stream, handle in ((EVENTS, _on_events), (REPLIES, _on_replies)):
        key = f"haru:connector:read:{stream}"
        after = await connector.redis.get(key)
        async for page in pages(connector.redis, stream, 500, after or b"0"):  # type: ignore[arg-type]
            await handle(connector, [entry.data for entry in page])
            await connector.redis.set(key, page[-1].id)
    for name in connector.shop.value.platforms:
        key = nudge_key(name)
        if await connector.redis.exists(key) and await connector.redis.set(
            f"{key}:taken", 1, nx=True, ex=NUDGE_SECONDS
        ):
            await connector.redis.delete(key)
            for kind in ("orders", "boards"):
                await connector.schedule.prompt(name, kind)


async def _on_events(connector: Connector, entries: list[bytes]) -> None:
    orders: dict[str, list[str]] = {}
    for data in entries:
        with suppress(ValidationError):
            event = Event.model_validate_json(data)
            name = event.detail.get("platform")
            if name and event.order_id and "platform_state" not in event.detail:
                orders.setdefault(name, []).append(event.order_id)
    for name, order_ids in orders.items():
        await connector.schedule.prompt(name, "order", order_ids)


async def _on_replies(connector: Connector, entries: list[bytes]) -> None:
    for data in entries:
        if boards.PREFIX.encode() in data:
            with suppress(ValidationError):
                await boards.on_reply(connector, Reply.model_validate_json(data))

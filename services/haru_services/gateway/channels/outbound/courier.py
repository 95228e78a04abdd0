"""Sends what is queued in `deliveries`: at least once, in order within a lane, with back-off."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import deliveries, from_now
from haru_services.gateway.channels.core.wakeups import nap
from haru_services.gateway.channels.outbound.outgoing import Undelivered

log = logging.getLogger(__name__)

LEASE_SECONDS = 5
LOOK_SECONDS = 1.0
BATCH = 16  # a target with this many in hand is given no more, so a slow one delays no other

# The state is written out, or a prepared statement could not use the partial indexes.
_PENDING = sa.literal_column("'pending'", sa.Text)
_EARLIER = deliveries.alias("earlier")
_NEXT = (
    sa.select(deliveries.c.id)
    .where(
        deliveries.c.state == _PENDING,
        deliveries.c.due_at <= sa.func.now(),
        deliveries.c.leased_until <= sa.func.now(),
        deliveries.c.target.not_in(sa.bindparam("busy", expanding=True)),
        ~sa.exists().where(
            _EARLIER.c.state == _PENDING,
            _EARLIER.c.target == deliveries.c.target,
            _EARLIER.c.lane == deliveries.c.lane,
            _EARLIER.c.id < deliveries.c.id,
        ),
    )
    .order_by(deliveries.c.due_at)
    .limit(BATCH)
    .with_for_update(skip_locked=True)
    .cte("next")
)
_LEASE = sa.update(deliveries).values(leased_until=from_now(LEASE_SECONDS))
_CLAIM = _LEASE.where(deliveries.c.id == _NEXT.c.id).returning(deliveries)
_SENT = (
    sa.update(deliveries)
    .where(deliveries.c.id == sa.bindparam("sent"))
    .values(state="sent", body="", error="", attempts=deliveries.c.attempts + 1)
)


@dataclass(frozen=True)
class Parcel:
    target: str
    key: str  # one that this target already has is not queued again
    lane: str
    customer_id: str
    body: str


class NotYet(Exception):
    """There is nothing to send so far. It does not count as an attempt."""


class GiveUp(Undelivered):
    """Another attempt cannot help."""


Sender = Callable[[Parcel], Awaitable[None]]


async def queue(connection: AsyncConnection, parcels: list[Parcel], delay: float = 0) -> bool:
    if parcels:
        new = insert(deliveries).values(due_at=from_now(delay)).on_conflict_do_nothing()
        await connection.execute(new, [asdict(parcel) for parcel in parcels])
    return bool(parcels)


class Courier:
    def __init__(self, channels: Channels, senders: Mapping[str, Sender]) -> None:
        """A target's sender is found under the part of its name before any colon."""
        self._channels, self._senders = channels, senders
        self._in_hand: dict[asyncio.Task[None], sa.Row[Any]] = {}
        self._renewed_at = 0.0

    async def dispatch(self) -> None:
        held = [row.id for row in self._in_hand.values()]
        if held and time.monotonic() - self._renewed_at > LOOK_SECONDS:
            self._renewed_at = time.monotonic()
            leased = deliveries.c.leased_until > sa.func.now()
            await self._channels.run(_LEASE.where(deliveries.c.id.in_(held), leased))
        load = Counter(row.target for row in self._in_hand.values())
        busy = [target for target, count in load.items() if count >= BATCH]
        claimed = await self._channels.run(_CLAIM, busy=busy)
        for row in claimed:
            if row.id not in (other.id for other in self._in_hand.values()):
                self._in_hand[asyncio.create_task(self._attempt(row))] = row
        if len(claimed) < BATCH:
            await nap(self._channels.deliveries_due, LOOK_SECONDS)

    async def finish(self) -> None:
        """A request that is cut short goes again when its lease ends."""
        if self._in_hand:
            _, unfinished = await asyncio.wait(self._in_hand, timeout=2)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _attempt(self, row: sa.Row[Any]) -> None:
        try:
            await self._send(row)
        except Exception:
            log.exception("Delivery %d could not be recorded, and will be sent again", row.id)
        finally:
            self._in_hand = {task: each for task, each in self._in_hand.items() if each is not row}
            self._channels.deliveries_due.set()

    async def _send(self, row: sa.Row[Any]) -> None:
        parcel = Parcel(row.target, row.key, row.lane, row.customer_id, row.body)
        try:
            await self._senders[row.target.partition(":")[0]](parcel)
        except NotYet:
            await self._put_off(row, LOOK_SECONDS / 2)
        except Undelivered as failure:
            await self._failed(row, failure)
        except Exception as error:
            log.exception("Delivery %d failed", row.id)
            await self._failed(row, Undelivered(type(error).__name__))
        else:
            await self._channels.run(_SENT, sent=row.id)

    async def _failed(self, row: sa.Row[Any], failure: Undelivered) -> None:
        pauses = self._channels.settings.retry_seconds
        this = sa.update(deliveries).where(
            deliveries.c.id == row.id, deliveries.c.state == _PENDING
        )
        counted = this.values(attempts=row.attempts + 1, error=failure.cause)
        if isinstance(failure, GiveUp) or row.attempts >= len(pauses):
            log.warning("Gave up delivery %d to %s: %s", row.id, row.target, failure.cause)
            await self._channels.run(counted.values(state="failed", leased_until=sa.func.now()))
        else:
            await self._channels.run(counted)
            pause = pauses[row.attempts] * random.uniform(0.9, 1.1)
            await self._put_off(row, max(pause, failure.retry_after))

    async def _put_off(self, row: sa.Row[Any], seconds: float) -> None:
        """With those behind it, so that looking for what is due does not pass over them."""
        lane = sa.update(deliveries).where(
            deliveries.c.state == _PENDING,
            deliveries.c.target == row.target,
            deliveries.c.lane == row.lane,
            deliveries.c.id >= row.id,
        )
        await self._channels.run(lane.values(due_at=from_now(seconds), leased_until=sa.func.now()))
        if seconds < LOOK_SECONDS:
            asyncio.get_running_loop().call_later(seconds, self._channels.deliveries_due.set)

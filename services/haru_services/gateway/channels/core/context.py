"""What every channel is given to work with."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.core.publisher import Door
from haru_services.gateway.channels.core.settings import ChannelSettings
from haru_services.gateway.channels.core.wakeups import Bell
from haru_services.gateway.context import Gateway
from haru_shared.db.postgres import is_outage
from haru_shared.outages import cause_of, of_redis

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.5


@dataclass(frozen=True)
class Channels:
    gateway: Gateway
    settings: ChannelSettings
    door: Door
    bell: Bell
    bursts_due: asyncio.Event = field(default_factory=asyncio.Event)
    deliveries_due: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self, statement: sa.Executable, **values: Any) -> Sequence[sa.Row[Any]]:
        """One statement in one round trip, and its rows."""
        async with self.gateway.engine.connect() as connection:
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            result = await connection.execute(statement, values)
            return result.all() if result.returns_rows else []

    @property
    def widget_origins(self) -> set[str]:
        return {*self.settings.widget_origins, *self.gateway.shop.value.widget_origins}

    def greeting(self) -> str:
        shop = self.gateway.shop.value
        return wording.GREETING.format(shop=shop.name, agent=shop.agent)


async def take_turns(connection: AsyncConnection, name: str) -> None:
    """Locks `name` until the transaction ends. A gateway that freezes with it is cut off."""
    limit = sa.func.set_config("idle_in_transaction_session_timeout", "5s", True)
    lock = sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(name, 0))
    await connection.execute(sa.select(limit, lock))


async def persistently(step: Callable[[], Awaitable[None]]) -> None:
    """Repeats a step that keeps its place in a store, and so can wait out any failure."""
    failing = False
    while True:
        try:
            await step()
            failing = False
        except Exception as error:
            if not failing and (is_outage(error) or of_redis(error)):
                log.warning("The channels wait out an outage (%s)", cause_of(error))
            elif not failing:
                log.exception("Background work of the channels failed; retrying")
            failing = True
            await asyncio.sleep(PAUSE_SECONDS)

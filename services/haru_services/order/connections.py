"""A few connections kept checked out. Going through the pool each time doubles a read's CPU."""

import asyncio
from collections.abc import Mapping
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

MOST_CONNECTIONS = 4


class Connections:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._idle: list[tuple[AsyncConnection, Any]] = []
        self._free = asyncio.Semaphore(MOST_CONNECTIONS)

    async def row(self, statement: str, values: Mapping[str, Any]) -> tuple[Any, ...] | None:
        async with self._free:
            held, driver = self._idle.pop() if self._idle else await self._open()
            try:
                row: tuple[Any, ...] | None = await (
                    await driver.execute(statement, values)
                ).fetchone()
            except BaseException:
                # After a restart of Postgres the idle ones are dead too.
                self._idle.append((held, driver))
                await self.close()
                raise
            self._idle.append((held, driver))
            return row

    async def close(self) -> None:
        idle, self._idle = self._idle, []
        for held, _ in idle:
            await held.invalidate()
            await held.close()

    async def _open(self) -> tuple[AsyncConnection, Any]:
        held = await self._engine.connect()
        # The planner takes every batch for a large one, and would compile it each time.
        await held.exec_driver_sql("SET jit = off")
        return held, (await held.get_raw_connection()).driver_connection

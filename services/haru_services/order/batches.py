"""Reads that arrive together go to Postgres as one. None waits for company."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")


class Batches(Generic[In, Out]):
    def __init__(self, read_all: Callable[[list[In]], Awaitable[list[Out]]]) -> None:
        self._read_all = read_all
        self._next: tuple[list[In], asyncio.Task[list[Out]]] | None = None

    async def read(self, wanted: In) -> Out:
        if self._next is None:
            fresh: list[In] = []
            self._next = fresh, asyncio.create_task(self._send(fresh))
        batch, sending = self._next
        position = len(batch)
        batch.append(wanted)
        return (await asyncio.shield(sending))[position]

    async def _send(self, batch: list[In]) -> list[Out]:
        self._next = None
        return await self._read_all(batch)

"""Requests that arrive together are served as one. None waits for company."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")


class Batches(Generic[In, Out]):
    """One batch runs at a time, and what arrives meanwhile makes the next.

    So a request never joins work that began before it. A failure is the whole batch's.
    """

    def __init__(
        self,
        serve_all: Callable[[list[In]], Awaitable[list[Out]]],
        apart_by: Callable[[In], Iterable[object]] = lambda _: (),
    ) -> None:
        """Requests that have a mark of `apart_by` in common get a batch each, in their order."""
        self._serve_all, self._apart_by = serve_all, apart_by
        self._waiting: list[tuple[In, asyncio.Future[Out]]] = []
        self._serving: asyncio.Task[None] | None = None

    def ask(self, request: In) -> Awaitable[Out]:
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Out] = loop.create_future()
        self._waiting.append((request, answer))
        if self._serving is None or self._serving.done():
            self._serving = loop.create_task(self._serve_waiting())
        return answer

    async def _serve_waiting(self) -> None:
        while batch := self._take():
            try:
                results = await self._serve_all([request for request, _ in batch])
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.done():
                        answer.set_result(result)
            except Exception as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)

    def _take(self) -> list[tuple[In, asyncio.Future[Out]]]:
        waiting, self._waiting = self._waiting, []
        batch: list[tuple[In, asyncio.Future[Out]]] = []
        seen: set[object] = set()
        for request, answer in waiting:
            if not answer.cancelled():
                marks = tuple(self._apart_by(request))
                (batch if seen.isdisjoint(marks) else self._waiting).append((request, answer))
                seen.update(marks)
        return batch

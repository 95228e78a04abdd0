"""Requests that arrive together are served as one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")


class Batches(Generic[In, Out]):
    """One batch runs at a time, and what arrives meanwhile makes the next.

    So a request never joins work that began before it. A failure is the whole batch's.
    """

    def __init__(
        self, serve_all: Callable[[list[In]], Awaitable[list[Out]]], rest_seconds: float = 0
    ) -> None:
        """A rest after each batch makes the next one larger."""
        self._serve_all, self._rest_seconds = serve_all, rest_seconds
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
            if self._rest_seconds:
                await asyncio.sleep(self._rest_seconds)

    def _take(self) -> list[tuple[In, asyncio.Future[Out]]]:
        waiting, self._waiting = self._waiting, []
        return [(request, answer) for request, answer in waiting if not answer.cancelled()]

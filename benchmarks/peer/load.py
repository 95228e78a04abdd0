"""Customers who each wait for a reply before they write again."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field

from benchmarks.peer.mix import Turn, conversation_of

Ask = Callable[[str, Turn], Awaitable[str]]  # a customer's id and words, to the reply's text


@dataclass
class Round:
    seconds: float = 0.0
    waits: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    @property
    def median_ms(self) -> float:
        return statistics.median(self.waits) * 1000


async def play(ask: Ask, customers: Iterator[int], at_once: int, seconds: float) -> Round:
    """No conversation starts after `seconds`, and the round lasts until the last one ends."""
    played, began = Round(), time.perf_counter()

    async def one_after_another() -> None:
        for customer in customers:
            for turn in conversation_of(customer):
                asked = time.perf_counter()
                reply = await ask(f"B{customer}", turn)
                played.waits.append(time.perf_counter() - asked)
                if turn.expected not in reply:
                    raise RuntimeError(f"Wrong reply to B{customer}'s {turn.text!r}: {reply}")
            if time.perf_counter() - began > seconds:
                return
        raise RuntimeError("The shop ran out of customers.")

    await asyncio.gather(*(one_after_another() for _ in range(at_once)))
    played.seconds = time.perf_counter() - began
    return played

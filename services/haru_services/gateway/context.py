"""What the console and the channels are given to work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from haru_shared.streams.calls import Caller
from haru_shared.streams.current_shop import CurrentShop
from haru_shared.streams.worker import Worker

# Removes what its owner keeps about one customer, in the transaction that it is given.
Eraser = Callable[[AsyncConnection, str], Awaitable[None]]


@dataclass(frozen=True)
class Gateway:
    worker: Worker
    engine: AsyncEngine
    caller: Caller
    shop: CurrentShop
    erasers: list[Eraser] = field(default_factory=list)

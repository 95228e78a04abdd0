"""The ledger, as the connector asks it."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from haru_shared.messages.actions import Claim, Claims
from haru_shared.messages.platforms import (
    ClaimsOn,
    PlatformSays,
    SoldOrder,
    SoldProduct,
    Synced,
    SyncOrders,
    SyncProducts,
)
from haru_shared.messages.staff import Controls, ControlsSet, Moved, SetControls, Unchanged
from haru_shared.streams.calls import Caller
from haru_shared.streams.names import PLATFORM_REQUESTS, STAFF_REQUESTS

_SYNCED, _CLAIMS, _SET = TypeAdapter(Synced), TypeAdapter(Claims), TypeAdapter(ControlsSet)
_DECISION: TypeAdapter[Moved | Unchanged] = TypeAdapter(Moved | Unchanged)


class Ledger:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller

    async def store_orders(self, platform: str, orders: Sequence[SoldOrder]) -> Synced:
        request = SyncOrders(platform=platform, orders=list(orders))
        return await self._caller.ask(PLATFORM_REQUESTS, request, _SYNCED) if orders else Synced()

    async def store_products(self, platform: str, products: list[SoldProduct]) -> Synced:
        request = SyncProducts(platform=platform, products=products)
        return await self._caller.ask(PLATFORM_REQUESTS, request, _SYNCED) if products else Synced()

    async def claims_on(self, order_id: str) -> list[Claim]:
        request = ClaimsOn(order_id=order_id)
        return (await self._caller.ask(PLATFORM_REQUESTS, request, _CLAIMS)).claims

    async def tell(self, news: PlatformSays) -> None:
        await self._caller.ask(PLATFORM_REQUESTS, news, _DECISION)

    async def set_platforms(self, actor: str, names: list[str]) -> None:
        request = SetControls(actor=actor, controls=Controls(platforms=names))
        await self._caller.ask(STAFF_REQUESTS, request, _SET)

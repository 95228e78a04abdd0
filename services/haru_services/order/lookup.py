"""Answers one request: read the words, fetch the customer's rows, match."""

import asyncio
from dataclasses import dataclass
from datetime import date

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.korean.text import squeeze
from haru_services.order.reading import Description, read
from haru_services.order.references.order_numbers import plain
from haru_services.order.reports import report_on
from haru_services.order.store import RECENT_ORDERS, Snapshot, Store, Versions
from haru_shared.messages.orders import OrderReport, OrderRequest
from haru_shared.messages.shop import Shop


@dataclass(frozen=True)
class _Cached:
    versions: Versions
    shop: Shop
    catalogue: Catalogue


class Lookup:
    def __init__(self, store: Store, today: date | None = None) -> None:
        self._store, self._today = store, today
        self._cached: _Cached | None = None
        self._loading = asyncio.Lock()

    async def report(self, request: OrderRequest) -> OrderReport:
        cached = self._cached or await self._reload(None)
        readings, snapshot = await self._fetch(request, cached)
        if snapshot.versions != cached.versions:
            cached = await self._reload(cached)
            readings, snapshot = await self._fetch(request, cached)
        items, stock = snapshot.items, snapshot.stock
        if len(items) >= RECENT_ORDERS and len({item.order_id for item in items}) == RECENT_ORDERS:
            older = await self._older(request, readings)
            known = {row[0] for row in stock}
            items, stock = (
                items + older.items,
                stock + [r for r in older.stock if r[0] not in known],
            )
        today = cached.shop.now(self._today).date()
        found = snapshot.model_copy(update={"items": items, "stock": stock})
        return report_on(request, readings, found, cached.catalogue, today)

    async def _fetch(
        self, request: OrderRequest, cached: _Cached
    ) -> tuple[list[Description], Snapshot]:
        today = cached.shop.now(self._today).date()
        focus = [request.page_product_id] if request.page_product_id else request.focus_product_ids
        readings = [read(mention, cached.catalogue, today, focus) for mention in request.mentions]
        shown = {p for reading in readings for naming in reading.namings for p in naming.shown}
        shown.update(filter(None, [*request.focus_product_ids, request.page_product_id]))
        shown.update(request.picked_product_ids)
        snapshot = await self._store.recent(request.customer_id, shown)
        return readings, snapshot

    async def _older(self, request: OrderRequest, readings: list[Description]) -> Snapshot:
        namings = [naming for reading in readings for naming in reading.namings]
        typed = [reading.text.tight for reading in readings]
        discussed = set(filter(None, [*request.focus_product_ids, request.page_product_id]))
        return await self._store.older(
            request.customer_id,
            words=" ".join(map(plain, [*typed, squeeze(request.page_order_id or "")])),
            named=discussed.union(*(n.best | n.near for n in namings)),
            days=[day for r in readings for p in r.periods for day in (p.first, p.last)],
        )

    async def _reload(self, stale: _Cached | None) -> _Cached:
        async with self._loading:
            if self._cached is None or self._cached is stale:
                versions, shop, listings = await self._store.shop()
                # A large catalogue takes a while, and the worker must keep its claims alive.
                catalogue = await asyncio.to_thread(Catalogue, listings, shop.words)
                self._cached = _Cached(versions, shop, catalogue)
            return self._cached

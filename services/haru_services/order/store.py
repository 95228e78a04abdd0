"""The worker's reads. Requests that arrive together share one statement."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from haru_services.order.catalogue.index import Listing
from haru_shared.db.batches import Batches
from haru_shared.db.postgres import Reader, json_rows
from haru_shared.db.tables import (
    addresses,
    claims,
    customers,
    is_order_of,
    order_items,
    orders,
    products,
    shop,
    stock,
)
from haru_shared.guests import ORDER_GUEST_PREFIX, order_opened_by
from haru_shared.message import Message
from haru_shared.messages.orders import Customer, Item
from haru_shared.messages.shop import Shop

RECENT_ORDERS = 50

Versions = tuple[int, int]
StockRow = tuple[str, str, int | None, int | None, date | None]
Asked = tuple[str, list[str]]  # a customer, and products whose stock is wanted besides their own

_CUSTOMER_IDS = sa.bindparam("customer_ids", type_=ARRAY(sa.Text))
_ASKED = sa.func.unnest(_CUSTOMER_IDS).table_valued("customer_id").render_derived("asked")
_THEIR_ORDERS = (
    sa.select(orders)
    .where(is_order_of(_ASKED.c.customer_id))
    .order_by(orders.c.ordered_on.desc(), orders.c.order_id.desc())
    .correlate(_ASKED)
)
_OPENED_ORDER = (
    sa.select(orders)
    .where(orders.c.order_id == sa.func.substr(_ASKED.c.customer_id, len(ORDER_GUEST_PREFIX) + 1))
    .correlate(_ASKED)
)


def _older_and_named() -> "sa.Select[*tuple[Any, ...]]":
    older = _THEIR_ORDERS.offset(RECENT_ORDERS).lateral()
    days = sa.bindparam("first", type_=sa.Date), sa.bindparam("last", type_=sa.Date)
    number = sa.func.regexp_replace(sa.func.lower(older.c.order_id), "[^[:alnum:]]", "", "g")
    by_an_item = sa.exists().where(
        order_items.c.order_id == older.c.order_id,
        order_items.c.product_id.in_(sa.bindparam("named"))
        | order_items.c.open_claim_id.is_not(None)
        | order_items.c.delivered_on.between(*days),
    )
    by_number = sa.func.strpos(sa.bindparam("words", type_=sa.Text), number) > 0
    return (
        sa.select(older)
        .where(by_number | older.c.ordered_on.between(*days) | by_an_item)
        .order_by(older.c.ordered_on.desc(), older.c.order_id.desc())
    )


def _snapshots_of(some_orders: "sa.Select[*tuple[Any, ...]]") -> sa.Executable:
    """One row: the shop's versions, then the customers, their items and the stock of those."""
    chosen = some_orders.limit(RECENT_ORDERS).lateral()
    name = sa.select(products.c.name).where(products.c.product_id == order_items.c.product_id)
    claim = sa.func.json_build_object(
        "id", claims.c.id, "kind", claims.c.kind, "status", claims.c.status
    )
    items = (
        sa.select(
            _ASKED.c.customer_id,
            chosen.c.platform,
            chosen.c.ordered_on,
            chosen.c.address,
            order_items,
            sa.func.coalesce(name.scalar_subquery(), order_items.c.product_id).label("name"),
            sa.select(claim).where(claims.c.id == order_items.c.open_claim_id).label("claim"),
        )
        .select_from(_ASKED.join(chosen, sa.true()))
        .join(order_items, order_items.c.order_id == chosen.c.order_id)
        .order_by(chosen.c.ordered_on.desc(), chosen.c.order_id.desc(), order_items.c.line)
        .cte("items")
    )
    saved = (
        sa.select(sa.func.to_json(addresses.table_valued()))
        .where(addresses.c.customer_id == customers.c.customer_id)
        .order_by(addresses.c.label)
    )
    known = sa.select(
        customers.c.customer_id,
        customers.c.name,
        customers.c.tier,
        customers.c.points,
        sa.func.array(saved.scalar_subquery()).label("addresses"),
    ).where(customers.c.customer_id == sa.any_(_CUSTOMER_IDS))
    held = sa.func.array(sa.select(items.c.product_id).scalar_subquery())
    wanted = sa.func.array_cat(held, sa.bindparam("shown", type_=ARRAY(sa.Text)))
    in_stock = (
        sa.select(stock)
        .where(stock.c.product_id == sa.any_(wanted))
        .order_by(stock.c.product_id, stock.c.position, stock.c.options)
    )
    versions = sa.select(sa.func.json_build_array(*_VERSIONS)).scalar_subquery()
    return sa.select(versions, json_rows(known), json_rows(sa.select(items)), json_rows(in_stock))


_VERSIONS = shop.c.settings_version, shop.c.catalogue_version
_RECENT = _snapshots_of(_THEIR_ORDERS)
_OPENED = _snapshots_of(_OPENED_ORDER)
_OLDER = _snapshots_of(_older_and_named())
_SHOP = sa.select(*_VERSIONS, shop.c.settings, json_rows(sa.select(products)))
_LISTING = itemgetter("product_id", "name", "category", "description")
_STOCK_ROW = itemgetter("product_id", "options", "price", "units", "restock_on")


class ShopNotSetUp(ConnectionError):
    """An outage of sorts: requests wait until `haru setup` has run."""


class Snapshot(Message):
    versions: Versions | None
    customer: Customer | None
    items: list[Item]
    stock: list[StockRow]  # product, options, price, units, restock date


class Store:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._recent = Batches(partial(self._read, _RECENT))
        self._opened = Batches(partial(self._read, _OPENED))

    async def shop(self) -> tuple[Versions, Shop, list[Listing]]:
        if not (rows := await self._reader.rows(_SHOP)):
            raise ShopNotSetUp("The store holds no shop yet. Run `haru setup`.")
        [[settings_version, catalogue_version, settings, listed]] = rows
        listings = [Listing(*_LISTING(product)) for product in listed]
        return (settings_version, catalogue_version), Shop.model_validate(settings), listings

    async def recent(self, customer_id: str, shown: Iterable[str]) -> Snapshot:
        """A guest has the one order that they opened, and nothing of its customer's."""
        batches = self._opened if order_opened_by(customer_id) else self._recent
        return await batches.ask((customer_id, list(shown)))

    async def older(
        self, customer_id: str, words: str, named: Iterable[str], days: list[date]
    ) -> Snapshot:
        """Orders before the recent ones: those named by number, product or date, or under claim."""
        [snapshot] = await self._read(
            _OLDER,
            [(customer_id, [])],
            words=words,
            named=list(named),
            first=min(days, default=date.max),
            last=max(days, default=date.min),
        )
        return snapshot

    async def _read(
        self, query: sa.Executable, asked: list[Asked], **values: object
    ) -> list[Snapshot]:
        items_of: dict[str, list[Item]] = {customer_id: [] for customer_id, _ in asked}
        [[versions, known, items, in_stock]] = await self._reader.rows(
            query,
            customer_ids=list(items_of),
            shown=[product_id for _, shown in asked for product_id in shown],
            **values,
        )
        customer_of = {customer["customer_id"]: customer for customer in known}
        for item in items:
            items_of[item["customer_id"]].append(Item.model_validate(item))

        def snapshot(customer_id: str, shown: list[str]) -> Snapshot:
            wanted = {*shown, *(item.product_id for item in items_of[customer_id])}
            return Snapshot(
                versions=versions,
                customer=customer_of.get(
                    customer_id, Customer() if items_of[customer_id] else None
                ),
                items=items_of[customer_id],
                stock=[_STOCK_ROW(row) for row in in_stock if row["product_id"] in wanted],
            )

        return [snapshot(*one) for one in asked]

"""The worker's reads. Requests share their statements, and Postgres builds its rows as JSON."""

from collections.abc import Awaitable, Iterable
from datetime import date
from functools import partial

from pydantic import TypeAdapter
from pydantic_core import to_json

from haru_services.order.catalogue.index import Listing
from haru_shared.db.batches import Batches
from haru_shared.db.pipelines import Pipelines, Row
from haru_shared.message import Message
from haru_shared.messages.orders import Customer, Item
from haru_shared.messages.shop import Shop

RECENT_ORDERS = 50

_NEWEST_FIRST = "ORDER BY ordered_on DESC, order_id DESC"
_RECENT = f"""
    SELECT * FROM orders WHERE customer_id = asked.customer {_NEWEST_FIRST} LIMIT {RECENT_ORDERS}
"""
# $2 is the words, $3 the products that they name, $4 and $5 their first and last day.
_OLDER_AND_NAMED = f"""
    SELECT * FROM (
        SELECT * FROM orders WHERE customer_id = asked.customer
        {_NEWEST_FIRST} OFFSET {RECENT_ORDERS}
    ) o
    WHERE strpos($2, regexp_replace(lower(o.order_id), '[^[:alnum:]]', '', 'g')) > 0
       OR o.ordered_on BETWEEN $4 AND $5
       OR EXISTS (
            SELECT FROM order_items i WHERE i.order_id = o.order_id
            AND (CAST($3 AS jsonb) ? i.product_id OR i.open_claim_id IS NOT NULL
                 OR i.delivered_on BETWEEN $4 AND $5)
       )
    {_NEWEST_FIRST} LIMIT {RECENT_ORDERS}
"""
_STOCK = """ARRAY(
    SELECT json_build_array(product_id, options, price, units, restock_on)
    FROM stock WHERE product_id = ANY ({}) ORDER BY product_id, position, options
)"""
_STOCKS = f"""
    SELECT to_json({_STOCK.format("asked.shown")})
    FROM json_to_recordset($1) AS asked (shown text[])
"""
_ITS_STOCK = _STOCK.format("held.product_ids || asked.shown")
# One row for each customer asked about, in their order. The lateral join keeps each step on its
# index, whatever the planner believes of the tables.
_SNAPSHOTS = """
    SELECT (
        SELECT to_json(snapshot) FROM (
            SELECT held.items,
                (SELECT ARRAY[settings_version, catalogue_version] FROM shop) AS versions,
                (
                    SELECT known FROM (
                        SELECT tier, points, ARRAY(
                            SELECT saved FROM addresses saved
                            WHERE customer_id = asked.customer ORDER BY label
                        ) AS addresses
                        FROM customers WHERE customer_id = asked.customer
                    ) known
                ) AS customer,
                {stock} AS stock
            FROM (
                SELECT COALESCE(array_agg(item), '{{}}') AS items,
                       array_agg(product_id) AS product_ids
                FROM (
                    SELECT o.ordered_on, o.address, i.*,
                        COALESCE(
                            (SELECT name FROM products WHERE product_id = i.product_id),
                            i.product_id
                        ) AS name,
                        (
                            SELECT json_build_object('id', id, 'kind', kind, 'status', status)
                            FROM claims WHERE i.open_claim_id IS NOT NULL AND id = i.open_claim_id
                        ) AS claim
                    FROM ({orders}) o,
                         LATERAL (SELECT * FROM order_items WHERE order_id = o.order_id OFFSET 0) i
                    ORDER BY o.ordered_on DESC, o.order_id DESC, i.line
                ) item
            ) held
        ) snapshot
    )
    FROM json_to_recordset($1) AS asked (customer text, shown text[])
"""
_RECENT_SNAPSHOTS = _SNAPSHOTS.format(orders=_RECENT, stock=_ITS_STOCK)
_OLDER_SNAPSHOTS = _SNAPSHOTS.format(orders=_OLDER_AND_NAMED, stock=_ITS_STOCK)
_SHOP = """
    SELECT settings_version, catalogue_version, settings,
           (SELECT coalesce(json_agg(json_build_array(product_id, name, category, description)),
                            '[]') FROM products)
    FROM shop
"""
_LISTINGS = TypeAdapter(list[tuple[str, str, str, str]])

Versions = tuple[int, int]
StockRow = tuple[str, str, int | None, int | None, date | None]
_STOCK_ROWS = TypeAdapter(list[StockRow])


class ShopNotSetUp(ConnectionError):
    """An outage of sorts: requests wait until `haru setup` has run."""


class Snapshot(Message):
    versions: Versions | None
    customer: Customer | None
    items: list[Item]
    stock: list[StockRow]  # product, options, price, units, restock date


class Store:
    def __init__(self, reader: Pipelines) -> None:
        self._reader = reader
        self._recent = Batches(partial(self._read, _RECENT_SNAPSHOTS))
        self._stock = Batches(partial(self._read, _STOCKS))

    async def shop(self) -> tuple[Versions, Shop, list[Listing]]:
        if not (rows := await self._reader.rows(_SHOP)):
            raise ShopNotSetUp("The store holds no shop yet. Run `haru setup`.")
        [[settings_version, catalogue_version, settings, products]] = rows
        versions = int(settings_version), int(catalogue_version)
        listings = [Listing(*fields) for fields in _LISTINGS.validate_json(products)]
        return versions, Shop.model_validate_json(settings), listings

    def recent(self, customer_id: str, shown: Iterable[str]) -> Awaitable[Snapshot]:
        """Asked for at once, whenever it is awaited."""
        return _snapshot_in(self._recent.ask({"customer": customer_id, "shown": list(shown)}))

    async def stock_of(self, product_ids: Iterable[str]) -> list[StockRow]:
        [document] = await self._stock.ask({"shown": list(product_ids)})
        return _STOCK_ROWS.validate_json(document)

    async def older(
        self, customer_id: str, words: str, named: Iterable[str], days: list[date]
    ) -> Snapshot:
        """Orders before the recent ones: those named by number, product or date, or under claim."""
        [[document]] = await self._reader.rows(
            _OLDER_SNAPSHOTS,
            to_json([{"customer": customer_id, "shown": []}]),
            words.encode(),
            to_json(list(named)),
            min(days, default=date.max).isoformat().encode(),
            max(days, default=date.min).isoformat().encode(),
        )
        return Snapshot.model_validate_json(document)

    async def _read(self, statement: str, asked: list[object]) -> list[Row]:
        return await self._reader.rows(statement, to_json(asked))


async def _snapshot_in(row: Awaitable[Row]) -> Snapshot:
    [document] = await row
    return Snapshot.model_validate_json(document)

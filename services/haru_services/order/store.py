"""The worker's reads. Requests share one statement, and Postgres builds its rows as JSON."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from pydantic import TypeAdapter
from pydantic_core import to_json

from haru_services.order.batches import Batches
from haru_services.order.catalogue import Listing
from haru_services.order.connections import Connections
from haru_shared.message import Message
from haru_shared.orders import Customer, Item
from haru_shared.shop import Shop

RECENT_ORDERS = 50

_NEWEST_FIRST = "ORDER BY ordered_on DESC, order_id DESC"
_RECENT = f"""
    SELECT * FROM orders WHERE customer_id = asked.customer {_NEWEST_FIRST} LIMIT {RECENT_ORDERS}
"""
_OLDER_AND_NAMED = f"""
    SELECT * FROM (
        SELECT * FROM orders WHERE customer_id = asked.customer
        {_NEWEST_FIRST} OFFSET {RECENT_ORDERS}
    ) o
    WHERE strpos(%(words)s, regexp_replace(lower(o.order_id), '[^[:alnum:]]', '', 'g')) > 0
       OR o.ordered_on BETWEEN %(first)s AND %(last)s
       OR EXISTS (
            SELECT FROM order_items i WHERE i.order_id = o.order_id
            AND (i.product_id = ANY(CAST(%(named)s AS text[])) OR i.open_claim_id IS NOT NULL
                 OR i.delivered_on BETWEEN %(first)s AND %(last)s)
       )
    {_NEWEST_FIRST} LIMIT {RECENT_ORDERS}
"""
# The lateral joins keep each step on its index, whatever the planner believes of the tables.
_SNAPSHOT = """
    WITH items AS (
        SELECT o.order_id, i.line, o.ordered_on, i.stage, i.product_id, i.option, i.quantity,
               i.paid, o.address, i.carrier, i.tracking_no, i.expected_on, i.delivered_on,
               coalesce((SELECT name FROM products p WHERE p.product_id = i.product_id),
                        i.product_id) AS name,
               (SELECT json_build_object('id', c.id, 'kind', c.kind, 'status', c.status)
                FROM claims c WHERE c.id = i.open_claim_id) AS claim
        FROM ({orders}) o,
             LATERAL (SELECT * FROM order_items WHERE order_id = o.order_id OFFSET 0) i
    )
    SELECT json_build_object(
        'versions', (SELECT json_build_array(settings_version, catalogue_version) FROM shop),
        'customer', (
            SELECT json_build_object('tier', tier, 'points', points, 'addresses', ARRAY(
                SELECT json_build_object('label', label, 'address', address)
                FROM addresses WHERE customer_id = asked.customer ORDER BY label))
            FROM customers WHERE customer_id = asked.customer),
        'items', ARRAY(SELECT to_json(items) FROM items {newest_first}, line),
        'stock', ARRAY(
            SELECT json_build_array(s.product_id, s.options, s.price, s.units, s.restock_on)
            FROM (SELECT product_id FROM items UNION SELECT unnest(asked.shown)) p,
                 LATERAL (SELECT * FROM stock WHERE product_id = p.product_id OFFSET 0) s
            ORDER BY s.product_id, s.position, s.options)
    )::text
"""
_SNAPSHOTS = f"""
    SELECT ARRAY(
        SELECT ({_SNAPSHOT})
        FROM ROWS FROM (json_to_recordset(CAST(%(asked)s AS json)) AS (customer text, shown text[]))
             WITH ORDINALITY asked
        ORDER BY ordinality
    )
"""
_RECENT_SNAPSHOTS = _SNAPSHOTS.format(orders=_RECENT, newest_first=_NEWEST_FIRST)
_OLDER_SNAPSHOTS = _SNAPSHOTS.format(orders=_OLDER_AND_NAMED, newest_first=_NEWEST_FIRST)
_SHOP = """
    SELECT settings_version, catalogue_version, settings::text,
           (SELECT coalesce(json_agg(json_build_array(product_id, name, category, description)),
                            '[]') FROM products)::text
    FROM shop
"""
_LISTINGS = TypeAdapter(list[tuple[str, str, str, str]])

Versions = tuple[int, int]
StockRow = tuple[str, str, int | None, int | None, date | None]


class ShopNotSetUp(ConnectionError):
    """An outage of sorts: requests wait until `haru setup` has run."""


class Snapshot(Message):
    versions: Versions | None
    customer: Customer | None
    items: list[Item]
    stock: list[StockRow]  # product, options, price, units, restock date


class Store:
    def __init__(self, connections: Connections) -> None:
        self.connections = connections
        self._recent = Batches(partial(self._snapshots, _RECENT_SNAPSHOTS))

    async def shop(self) -> tuple[Versions, Shop, list[Listing]]:
        row = await self.connections.row(_SHOP, {})
        if row is None:
            raise ShopNotSetUp("The store holds no shop yet. Run `haru setup`.")
        listings = [Listing(*fields) for fields in _LISTINGS.validate_json(row[3])]
        return (row[0], row[1]), Shop.model_validate_json(row[2]), listings

    async def recent(self, customer_id: str, shown: Iterable[str]) -> Snapshot:
        document = await self._recent.read({"customer": customer_id, "shown": list(shown)})
        return Snapshot.model_validate_json(document)

    async def older(
        self, customer_id: str, words: str, named: Iterable[str], days: list[date]
    ) -> Snapshot:
        """Orders before the recent ones: those named by number, product or date, or under claim."""
        [document] = await self._snapshots(
            _OLDER_SNAPSHOTS,
            [{"customer": customer_id, "shown": []}],
            words=words,
            named=list(named),
            first=min(days, default=date.max),
            last=max(days, default=date.min),
        )
        return Snapshot.model_validate_json(document)

    async def _snapshots(self, statement: str, asked: list[object], **values: object) -> list[str]:
        values["asked"] = to_json(asked).decode()
        [documents] = await self.connections.row(statement, values) or ()
        return list(documents)

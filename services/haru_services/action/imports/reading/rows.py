"""Rows as read: the columns of a shop folder's tables. None is what the file does not say."""

from datetime import date
from typing import NamedTuple

from haru_shared.messages.orders import Stage


class OrderRow(NamedTuple):
    order_id: str
    customer_id: str
    ordered_on: date
    status: Stage
    product_id: str
    option: str | None
    quantity: int
    paid: int
    address: str | None = None
    carrier: str | None = None
    tracking_no: str | None = None
    expected_on: date | None = None
    delivered_on: date | None = None
    shipping_paid: int | None = None
    product_name: str | None = None
    customer_name: str | None = None
    item_id: str | None = None
    line: int | None = None  # when it is known which of the ledger's items the row is about
    row: int = 0  # in its source
    phone_hash: str | None = None
    amounts: str | None = None  # an `Amounts`, of the whole order
    refunded: int | None = None  # of the whole order, by the platform
    platform_claim: str | None = None  # the kind of the claim that is open there; "" for none
    is_replaced: bool | None = None  # exchanged, and its replacement is a row of its own


class ProductRow(NamedTuple):
    product_id: str
    name: str | None
    category: str | None
    price: int | None
    option: str
    stock: int | None
    restock_on: date | None
    description: str | None
    row: int
    # Of `stock` and `restock_on`, those that the source has a column for: there, empty is unknown.
    # Also `on_sale`, when it says that the product is for sale.
    stated: frozenset[str]


class CustomerRow(NamedTuple):
    customer_id: str
    name: str | None
    tier: str | None
    points: int | None


class AddressRow(NamedTuple):
    customer_id: str
    label: str
    address: str

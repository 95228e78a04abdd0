"""Reading a case, in one statement."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules.case import Case, Record
from haru_services.action.store.tables import idempotency_keys
from haru_shared.db.postgres import Reader, json_rows
from haru_shared.db.tables import (
    claim_numbers,
    claims,
    customers,
    is_order_of,
    item_ids,
    order_items,
    orders,
    products,
    shop,
    stock,
)

MAX_HISTORY = 200


@dataclass
class Subject:
    """What a request names. Anything that is not this customer's reads as missing."""

    customer_id: str
    order_id: str | None = None
    claim_id: str | None = None
    ticket_conversation_id: str | None = None
    with_stock: bool = False  # without it the case has no stock, to look at or to move
    new_product_id: str | None = None  # whose stock is wanted too
    key: str | None = None  # the request's idempotency key
    numbered: bool = False  # it may file a claim
    only_order_id: str | None = None  # a guest's: all else reads as missing, the tier too


class UsedKey(BaseModel):
    customer_id: str
    report: str  # JSON


class Snapshot(Case):
    settings_version: int
    policy_version: int
    used_key: UsedKey | None = None
    number: int = 0  # a fresh claim number, if the subject is `numbered`


# The statements here and in `locks` take the fields of a Subject as their parameters.
CUSTOMER_ID = sa.bindparam("customer_id", type_=sa.Text)
KEY = sa.bindparam("key", type_=sa.Text)
_CLAIM_ID = sa.bindparam("claim_id", type_=sa.Text)
_ONLY_ORDER_ID = sa.bindparam("only_order_id", type_=sa.Text)
_IS_MEMBER = _ONLY_ORDER_ID.is_(None)

_ORDER_OF_CLAIM = sa.select(claims.c.order_id).where(claims.c.id == _CLAIM_ID).correlate(None)
THE_ORDER = sa.and_(
    is_order_of(CUSTOMER_ID),
    _IS_MEMBER | (orders.c.order_id == _ONLY_ORDER_ID),
    orders.c.order_id
    == sa.func.coalesce(sa.bindparam("order_id", type_=sa.Text), _ORDER_OF_CLAIM.scalar_subquery()),
)
_ORDER = sa.select(orders).where(THE_ORDER).cte("the_order")
_ORDER_ID = sa.select(_ORDER.c.order_id).scalar_subquery()

_ITEMS = (
    sa.select(
        order_items,
        sa.func.coalesce(products.c.name, order_items.c.product_id).label("name"),
        sa.func.coalesce(products.c.category, "").label("category"),
        sa.select(item_ids.c.item_id)
        .where(item_ids.c.order_id == order_items.c.order_id, item_ids.c.line == order_items.c.line)
        .label("item_id"),
    )
    .outerjoin(products, products.c.product_id == order_items.c.product_id)
    .where(order_items.c.order_id == _ORDER_ID)
    .order_by(order_items.c.line)
    .cte("items")
)
_ORDER_WITH_ITEMS = (
    sa.select(_ORDER, json_rows(sa.select(_ITEMS)).label("items"))
    .where(sa.exists(_ITEMS.select()))
    .subquery()
)
PRODUCTS_AT_STAKE: sa.CompoundSelect[Any] = sa.union_all(
    sa.select(_ITEMS.c.product_id),
    sa.select(sa.bindparam("new_product_id", type_=sa.Text)),
    sa.select(claims.c.terms["product_id"].astext).where(claims.c.order_id == _ORDER_ID),
)
_NAME = sa.select(products.c.name).where(products.c.product_id == stock.c.product_id)
_STOCK = sa.select(stock, sa.func.coalesce(_NAME.scalar_subquery(), "").label("name")).where(
    sa.bindparam("with_stock", type_=sa.Boolean),
    stock.c.product_id == sa.any_(sa.func.array(PRODUCTS_AT_STAKE.scalar_subquery())),
)
_IS_THEIRS = sa.and_(
    claims.c.customer_id == CUSTOMER_ID, _IS_MEMBER | (claims.c.order_id == _ONLY_ORDER_ID)
)
_THEIR_CLAIMS = sa.select(claims).where(_IS_THEIRS)
_NAMED = (claims.c.id == _CLAIM_ID) | (claims.c.status == "open") & (
    claims.c.conversation_id == sa.bindparam("ticket_conversation_id")
)
# An order's claims all count, also those that its buyer filed under another id.
_CLAIMS = (
    sa.select(claims)
    .where((claims.c.kind != "ticket") & (claims.c.order_id == _ORDER_ID) | _IS_THEIRS & _NAMED)
    .order_by(claims.c.number)
)
_WAIVER_MONTHS = _THEIR_CLAIMS.with_only_columns(claims.c.waiver_month).where(
    claims.c.waiver_month.is_not(None)
)
_TIER = sa.select(customers.c.tier).where(customers.c.customer_id == CUSTOMER_ID, _IS_MEMBER)
_USED_KEY = (
    sa.select(
        idempotency_keys.c.customer_id, idempotency_keys.c.report.cast(sa.Text).label("report")
    )
    .where(idempotency_keys.c.key == KEY)
    .subquery()
)

# A column for each field of a Snapshot.
_TO_QUOTE = sa.select(
    CUSTOMER_ID.label("customer_id"),
    shop.c.settings_version,
    shop.c.policy_version,
    _TIER.label("tier"),
    sa.func.array(_WAIVER_MONTHS.scalar_subquery()).label("waiver_months"),
    sa.select(sa.func.to_json(_ORDER_WITH_ITEMS.table_valued())).label("order"),
    json_rows(_STOCK).label("stock"),
    json_rows(_CLAIMS).label("claims"),
)
_TO_WRITE = _TO_QUOTE.add_columns(
    sa.select(sa.func.to_json(_USED_KEY.table_valued())).label("used_key"),
    sa.case(
        (sa.bindparam("numbered", type_=sa.Boolean), claim_numbers.next_value()), else_=0
    ).label("number"),
)
_BUYER = sa.select(orders.c.customer_id).where(orders.c.order_id == _ONLY_ORDER_ID)
_HISTORY = sa.select(
    json_rows(
        _THEIR_CLAIMS.order_by(claims.c.is_open.desc(), claims.c.number.desc()).limit(MAX_HISTORY)
    )
)


async def to_quote(reader: Reader, subject: Subject) -> Snapshot:
    """Without locks, so it may be out of date at once."""
    [found] = await reader.rows(_TO_QUOTE, **vars(subject))
    return Snapshot.model_validate(found, from_attributes=True)


async def to_write(connection: AsyncConnection, subject: Subject) -> Snapshot:
    found = await connection.execute(_TO_WRITE, vars(subject))
    return Snapshot.model_validate(found.one(), from_attributes=True)


async def buyer_of(reader: Reader, order_id: str) -> str | None:
    found = await reader.rows(_BUYER, only_order_id=order_id)
    return found[0][0] if found else None


async def history(reader: Reader, subject: Subject) -> list[Record]:
    """Newest first. Past the limit, old closed claims give way to open ones."""
    [[found]] = await reader.rows(_HISTORY, **vars(subject))
    return sorted(map(Record.model_validate, found), key=lambda claim: -claim.number)

"""Erasing one customer's personal data, while the legal record of their claims stays."""

from datetime import date

import sqlalchemy as sa
from pydantic import ValidationError
from pydantic_core import to_json
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.store import audit, locks
from haru_shared.messages.staff import EraseCustomer, Erased
from haru_shared.public import EVENTS, Event
from haru_shared.streams.entries import pages

_PERSONAL_DETAIL = ("address", "summary", "note", "tracking_no")
_PAGE = 1000

_ERASE = sa.text("""
    WITH named AS (
        UPDATE customers SET name = '', verified_phone = NULL WHERE customer_id = :customer_id
    ),
    saved AS (DELETE FROM addresses WHERE customer_id = :customer_id),
    ordered AS (
        UPDATE orders SET address = '', phone_hash = NULL WHERE customer_id = :customer_id
        RETURNING order_id, ordered_on
    ),
    marked AS (
        INSERT INTO erased_customers
        SELECT :customer_id, GREATEST(:today, max(ordered_on)) FROM ordered
        ON CONFLICT (customer_id) DO UPDATE SET erased_on = excluded.erased_on
    ),
    replaced AS (DELETE FROM former_values WHERE order_id IN (SELECT order_id FROM ordered)),
    sent AS (
        UPDATE order_items SET tracking_no = '' WHERE order_id IN (SELECT order_id FROM ordered)
    ),
    disputed AS (
        DELETE FROM import_conflicts
        WHERE subject IN ('address', 'tracking_no') AND order_id IN (SELECT order_id FROM ordered)
    ),
    claimed AS (
        UPDATE claims SET words = '', address = NULL, summary = '', looked_up = '[]', note = '',
            tracking_no = ''
        WHERE customer_id = :customer_id RETURNING id
    ),
    followed AS (DELETE FROM follow_ups WHERE claim_id IN (SELECT id FROM claimed)),
    noted AS (DELETE FROM claim_notes WHERE claim_id IN (SELECT id FROM claimed)),
    announced AS (
        UPDATE outbox
        SET event = jsonb_set(event, '{detail}', (event -> 'detail') - CAST(:personal AS text[]))
        WHERE customer_id = :customer_id
    ),
    reported AS (
        UPDATE idempotency_keys
        SET report = jsonb_set(
            report #- '{claim,terms,address}' #- '{claim,note}' #- '{terms,address}'
                #- '{claim,tracking_no}',
            '{refusal,value}', '""', false
        )
        WHERE customer_id = :customer_id
    )
    SELECT (SELECT count(*) FROM ordered) AS orders, (SELECT count(*) FROM claimed) AS claims
""")


async def erase_rows(connection: AsyncConnection, request: EraseCustomer, today: date) -> Erased:
    # An import that began earlier has not heard of this erasure, so it must end first.
    await connection.execute(sa.select(locks.IMPORT_TURN))
    await locks.lock_customer(connection, request.customer_id)
    values = {
        "customer_id": request.customer_id,
        "today": today,
        "personal": list(_PERSONAL_DETAIL),
    }
    counts = (await connection.execute(_ERASE, values)).one()
    await connection.execute(audit.row_for(request, customer_id=request.customer_id))
    return Erased(orders=counts.orders, claims=counts.claims)


async def erase_events(redis: Redis, customer_id: str) -> None:
    """A stream entry cannot be edited, so those that hold personal text are deleted."""
    mark = to_json(customer_id)
    async for page in pages(redis, EVENTS, _PAGE):
        if ids := [e.id for e in page if mark in e.data and _is_personal(e.data, customer_id)]:
            await redis.xdel(EVENTS, *ids)


def _is_personal(data: bytes, customer_id: str) -> bool:
    try:
        event = Event.model_validate_json(data)
    except ValidationError:
        return False
    return event.customer_id == customer_id and any(map(event.detail.get, _PERSONAL_DETAIL))

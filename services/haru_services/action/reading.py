"""Locking and reading a case, in one statement each."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.action.rules.case import Case, Record
from haru_shared import database

MAX_HISTORY = 200


@dataclass(frozen=True)
class Subject:
    """What a request names. Anything that is not this customer's reads as missing."""

    customer_id: str
    order_id: str | None = None
    claim_id: str | None = None
    ticket_conversation_id: str | None = None


class Snapshot(Case):
    settings_version: int
    policy_version: int


_ORDER = """
    SELECT order_id, address, shipping_paid FROM orders
    WHERE customer_id = %(customer_id)s AND order_id = COALESCE(
        CAST(%(order_id)s AS text), (SELECT order_id FROM claims WHERE id = %(claim_id)s))
"""

# Locks are always taken in this order: key, customer, order, items, stock. The customer's lock
# settles what spans orders (waivers, tickets) and keeps a claim's events in order.
# The timeout frees them all from a worker that freezes.
_LOCK = f"""
    SELECT
        set_config('idle_in_transaction_session_timeout', '15s', true),
        pg_advisory_xact_lock(1, hashtext(%(key)s)),
        pg_advisory_xact_lock(2, hashtext(%(customer_id)s)),
        (
            WITH the_order AS ({_ORDER} FOR UPDATE),
            items AS (
                SELECT product_id FROM order_items
                WHERE order_id = (SELECT order_id FROM the_order) ORDER BY line FOR UPDATE
            )
            SELECT (SELECT count(*) FROM items) + (
                SELECT count(*) FROM (
                    SELECT FROM stock
                    WHERE %(moves_stock)s
                      AND product_id = ANY (ARRAY(SELECT product_id FROM items))
                    ORDER BY product_id, options FOR UPDATE
                ) locked
            )
        ),
        CASE WHEN %(numbered)s THEN nextval('claim_numbers') ELSE 0 END
"""

_SNAPSHOT = f"""
    WITH the_order AS ({_ORDER}),
    items AS (
        SELECT i.*, COALESCE(p.name, i.product_id) AS name, COALESCE(p.category, '') AS category
        FROM order_items i LEFT JOIN products p USING (product_id)
        WHERE i.order_id = (SELECT order_id FROM the_order)
    )
    SELECT json_build_object(
        'customer_id', CAST(%(customer_id)s AS text),
        'settings_version', settings_version,
        'policy_version', policy_version,
        'tier', (SELECT tier FROM customers WHERE customer_id = %(customer_id)s),
        'waiver_months', ARRAY(
            SELECT waiver_month FROM claims
            WHERE customer_id = %(customer_id)s AND waiver_month IS NOT NULL
        ),
        'order', (
            SELECT json_build_object(
                'order_id', order_id, 'address', address, 'shipping_paid', shipping_paid,
                'items', ARRAY(SELECT items FROM items ORDER BY line)
            )
            FROM the_order WHERE EXISTS (SELECT FROM items)
        ),
        'stock', ARRAY(
            SELECT stock FROM stock WHERE product_id = ANY (ARRAY(SELECT product_id FROM items))
        ),
        'claims', ARRAY(
            SELECT claims FROM claims
            WHERE customer_id = %(customer_id)s AND (
                id = %(claim_id)s
                OR kind <> 'ticket' AND order_id = (SELECT order_id FROM the_order)
                OR status = 'open' AND conversation_id = %(ticket_conversation_id)s
            )
            ORDER BY number
        )
    )::text
"""
_READ = f"{_SNAPSHOT} FROM shop"
_READ_WITH_KEY = f"""
    {_SNAPSHOT}, used.customer_id, used.report::text
    FROM shop LEFT JOIN idempotency_keys used ON used.key = %(key)s
"""

_HISTORY = f"""
    SELECT to_json(ARRAY(
        SELECT claims FROM claims WHERE customer_id = %(customer_id)s
        ORDER BY is_open DESC, number DESC LIMIT {MAX_HISTORY}
    ))::text
"""
_RECORDS = TypeAdapter(list[Record])


@dataclass(frozen=True, slots=True)
class UsedKey:
    customer_id: str
    report: str  # JSON


async def lock(
    connection: AsyncConnection,
    subject: Subject,
    key: str | None = None,
    *,
    moves_stock: bool = False,
    numbered: bool = False,
) -> int:
    """Hold the subject until the transaction ends. Returns a fresh claim number if `numbered`."""
    values = vars(subject) | {"key": key, "moves_stock": moves_stock, "numbered": numbered}
    *_, number = await database.row(connection, _LOCK, values)
    return int(number)


async def read(connection: AsyncConnection, subject: Subject) -> Snapshot:
    [snapshot] = await database.row(connection, _READ, vars(subject))
    return Snapshot.model_validate_json(snapshot)


async def read_with_key(
    connection: AsyncConnection, subject: Subject, key: str | None
) -> tuple[Snapshot, UsedKey | None]:
    values = vars(subject) | {"key": key}
    snapshot, customer_id, report = await database.row(connection, _READ_WITH_KEY, values)
    return Snapshot.model_validate_json(snapshot), UsedKey(customer_id, report) if report else None


async def history(connection: AsyncConnection, customer_id: str) -> list[Record]:
    """Newest first. Past the limit, old closed claims give way to open ones."""
    [found] = await database.row(connection, _HISTORY, {"customer_id": customer_id})
    return sorted(_RECORDS.validate_json(found), key=lambda claim: -claim.number)

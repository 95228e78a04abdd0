"""Reading cases, any number in one statement."""

from dataclasses import dataclass

from pydantic import BaseModel, TypeAdapter

from haru_services.action.rules.case import Case, Record
from haru_shared.db.pipelines import Pipelines

MAX_HISTORY = 200


@dataclass
class Subject:
    """What a request names. Anything that is not this customer's reads as missing."""

    customer_id: str
    order_id: str | None = None
    claim_id: str | None = None
    ticket_conversation_id: str | None = None
    with_stock: bool = False  # without it the case has no stock, to look at or to move
    key: str | None = None  # the request's idempotency key
    numbered: bool = False  # it may file a claim


class UsedKey(BaseModel):
    customer_id: str
    report: str  # JSON


class Snapshot(Case):
    settings_version: int
    policy_version: int
    used_key: UsedKey | None = None
    number: int = 0  # a fresh claim number, if the subject is `numbered`


SUBJECTS = TypeAdapter(list[Subject])

# The statements here and in `locking` take SUBJECTS as JSON, and call each one `asked`.
ASKED = """
    json_to_recordset($1) AS asked (
        customer_id text, order_id text, claim_id text, ticket_conversation_id text,
        with_stock boolean, key text, numbered boolean
    )
"""
ITS_ORDER = "COALESCE(asked.order_id, (SELECT order_id FROM claims WHERE id = asked.claim_id))"

# One row for each subject, in their order.
_SNAPSHOTS = f"""
    SELECT (
        SELECT to_json(snapshot) FROM (
            SELECT asked.customer_id, shop.settings_version, shop.policy_version,
                (SELECT tier FROM customers WHERE customer_id = asked.customer_id),
                ARRAY(
                    SELECT waiver_month FROM claims
                    WHERE customer_id = asked.customer_id AND waiver_month IS NOT NULL
                ) AS waiver_months,
                CASE WHEN cardinality(the_order.items) > 0 THEN the_order END AS "order",
                ARRAY(
                    SELECT stock FROM stock WHERE asked.with_stock AND product_id = ANY (ARRAY(
                        SELECT product_id FROM order_items WHERE order_id = the_order.order_id
                    ))
                ) AS stock,
                ARRAY(
                    SELECT claims FROM claims
                    WHERE customer_id = asked.customer_id AND (
                        id = asked.claim_id
                        OR kind <> 'ticket' AND order_id = the_order.order_id
                        OR status = 'open' AND conversation_id = asked.ticket_conversation_id
                    )
                    ORDER BY number + 0  -- or an empty ledger is planned as a walk along `number`
                ) AS claims
                {{more}}
            FROM shop LEFT JOIN (
                SELECT order_id, address, shipping_paid, ARRAY(
                    SELECT item FROM (
                        SELECT i.*, COALESCE(p.name, i.product_id) AS name,
                               COALESCE(p.category, '') AS category
                        FROM order_items i LEFT JOIN products p USING (product_id)
                        WHERE i.order_id = orders.order_id ORDER BY line
                    ) item
                ) AS items
                FROM orders WHERE order_id = {ITS_ORDER} AND customer_id = asked.customer_id
                OFFSET 0
            ) the_order ON true
        ) snapshot
    )
    FROM {ASKED}
"""
_KEY_AND_NUMBER = """,
    (
        SELECT json_build_object('customer_id', customer_id, 'report', report::text)
        FROM idempotency_keys WHERE key = asked.key
    ) AS used_key,
    CASE WHEN asked.numbered THEN nextval('claim_numbers') ELSE 0 END AS number
"""
_TO_QUOTE = _SNAPSHOTS.format(more="")
TO_WRITE = _SNAPSHOTS.format(more=_KEY_AND_NUMBER)

_HISTORY = f"""
    SELECT to_json(ARRAY(
        SELECT claims FROM claims WHERE customer_id = $1
        ORDER BY is_open DESC, number DESC LIMIT {MAX_HISTORY}
    ))
"""
_RECORDS = TypeAdapter(list[Record])


async def snapshot(reader: Pipelines, subject: Subject) -> Snapshot:
    """Without locks, so good for a quote only."""
    [[found]] = await reader.rows(_TO_QUOTE, SUBJECTS.dump_json([subject]))
    return Snapshot.model_validate_json(found)


async def history(reader: Pipelines, customer_id: str) -> list[Record]:
    """Newest first. Past the limit, old closed claims give way to open ones."""
    [[found]] = await reader.rows(_HISTORY, customer_id.encode())
    return sorted(_RECORDS.validate_json(found), key=lambda claim: -claim.number)

"""Finding a caller's order, a customer or a turn, and the trace of one."""

import re

from fastapi import APIRouter, Response

from haru_services.gateway.console import listings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.people import phone_hash
from haru_services.gateway.console.problems import Missing
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.traces import Trace

router = APIRouter()

MOST_FOUND = 30
SHORTEST_NAME, SHORTEST_NUMBER = 2, 3

# Everything is found through its customer, whose few rows an index then gives.
_OWNERS = """
    SELECT customer_id, id AS mention FROM claims
        WHERE id IN (upper(:q), 'A-' || :q, 'T-' || :q)
    UNION SELECT customer_id, inquiry_id FROM turns WHERE inquiry_id = :q
    UNION SELECT customer_id, conversation_id FROM conversations WHERE conversation_id = :q
    UNION SELECT customer_id, NULL FROM customers WHERE customer_id IN (:q, upper(:q), :phone)
    UNION SELECT customer_id, NULL FROM conversations WHERE customer_id = :q
"""
_NAMESAKES = f"""
    SELECT customer_id, NULL AS mention FROM customers WHERE name ILIKE :like
    ORDER BY name <> :q, name LIMIT {MOST_FOUND}
"""
# Numbers are read out without their hyphens, so they are compared without them.
_BARE = "upper(translate({}, '- ', ''))"
_ORDERS = f"""
    SELECT o.*, name AS customer_name FROM orders o LEFT JOIN customers USING (customer_id)
    WHERE order_id IN (
        SELECT order_id FROM orders WHERE phone_hash = :phone OR order_id = :q
        UNION ALL SELECT order_id FROM orders WHERE customer_id = ANY(:whole)
        UNION ALL SELECT order_id FROM orders
            WHERE :is_number AND {_BARE.format("order_id")} LIKE :part
        UNION ALL SELECT order_id FROM order_items
            WHERE :is_number AND {_BARE.format("tracking_no")} = :bare
        UNION ALL SELECT order_id FROM claims
            WHERE :is_number AND {_BARE.format("tracking_no")} = :bare
    )
    ORDER BY {_BARE.format("order_id")} <> :bare, ordered_on DESC, order_id DESC
    LIMIT {MOST_FOUND + 1}
"""
_THEIRS = "customer_id = ANY(:owners) AND (customer_id = ANY(:whole) OR {})"


@router.get("/search")
async def search(visit: Visiting, q: str = "") -> Response:
    if not (q := q.strip()):
        return await visit.page("search", q="", turns=await listings.TURNS.page(visit))
    phone, bare = await phone_hash(visit, q), re.sub("[- ]", "", q).upper()
    found = await visit.rows(_OWNERS, q=q, phone=phone)
    if len(q) >= SHORTEST_NAME:
        found += await visit.rows(_NAMESAKES, q=q, like=listings.containing(q))
    whole = [row.customer_id for row in found if row.mention is None]
    number = {"bare": bare, "part": listings.containing(bare)}
    is_number = len(bare) >= SHORTEST_NUMBER and bare.isascii()
    orders = await visit.rows(_ORDERS, q=q, phone=phone, whole=whole, is_number=is_number, **number)
    values = {
        "owners": [row.customer_id for row in (*found, *orders)],
        "whole": whole,
        "named": [row.mention for row in found if row.mention] + [row.order_id for row in orders],
    }
    in_turn = "(mentions || inquiry_id || conversation_id) && CAST(:named AS text[])"
    in_claim = "ARRAY[id, order_id, inquiry_id, conversation_id] && CAST(:named AS text[])"
    return await visit.page(
        "search",
        q=q,
        orders=await listings.with_lines(visit, orders[:MOST_FOUND]),
        has_more=len(orders) > MOST_FOUND,
        customers=await visit.rows(
            """
            SELECT DISTINCT customer_id, name AS customer_name
            FROM unnest(CAST(:owners AS text[])) customer_id LEFT JOIN customers USING (customer_id)
            """,
            **values,
        ),
        claims=await listings.A_FEW_CLAIMS.page(visit, _THEIRS.format(in_claim), **values),
        turns=await listings.TURNS.page(visit, _THEIRS.format(in_turn), **values),
    )


@router.get("/trace")
async def show_trace(visit: Visiting, id: str) -> Response:
    if (trace := await trace_of(visit, id)) is None:
        raise Missing
    return await visit.page("trace", trace=trace)


async def trace_of(visit: Visit, inquiry_id: str) -> Trace | None:
    found = await visit.rows("SELECT body FROM traces WHERE inquiry_id = :id", id=inquiry_id)
    return Trace.model_validate_json(found[0].body) if found else None

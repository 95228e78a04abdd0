"""Finding turns, and the trace of one."""

from fastapi import APIRouter, Response

from haru_services.gateway.console import listings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.problems import Missing
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.traces import Trace

router = APIRouter()

# Everything is found through its customer, whose few rows an index then gives.
_OWNERS = """
    SELECT customer_id, id AS mention FROM claims
        WHERE id IN (upper(:q), 'A-' || :q, 'T-' || :q)
    UNION SELECT customer_id, order_id FROM orders WHERE order_id IN (:q, upper(:q))
    UNION SELECT customer_id, inquiry_id FROM turns WHERE inquiry_id = :q
    UNION SELECT customer_id, conversation_id FROM conversations WHERE conversation_id = :q
    UNION SELECT customer_id, NULL FROM customers WHERE customer_id IN (:q, upper(:q))
    UNION SELECT customer_id, NULL FROM conversations WHERE customer_id = :q
"""
_NAMESAKES = "SELECT customer_id, NULL AS mention FROM customers WHERE name = :q LIMIT 30"
_THEIRS = "customer_id = ANY(:owners) AND (customer_id = ANY(:whole) OR {})"


@router.get("/search")
async def search(visit: Visiting, q: str = "") -> Response:
    if not (q := q.strip()):
        return await visit.page("search", q="", turns=await listings.TURNS.page(visit))
    found = await visit.rows(_OWNERS, q=q) or await visit.rows(_NAMESAKES, q=q)
    values = {
        "owners": [row.customer_id for row in found],
        "whole": [row.customer_id for row in found if row.mention is None],
        "named": [row.mention for row in found if row.mention],
    }
    in_turn = "(mentions || inquiry_id || conversation_id) && CAST(:named AS text[])"
    in_claim = "ARRAY[id, order_id, inquiry_id, conversation_id] && CAST(:named AS text[])"
    return await visit.page(
        "search",
        q=q,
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

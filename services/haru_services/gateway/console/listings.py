"""The lists that more than one page shows."""

import re
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from haru_services.gateway.console.paging import Listing, Page
from haru_services.gateway.console.visit import Visit
from haru_services.gateway.console.workload import AWAITS_REPLY


def _with_name(table: str) -> str:
    name = f"SELECT name FROM customers c WHERE c.customer_id = {table}.customer_id"
    return f"{table}.*, ({name}) AS customer_name"


CLAIM_COLUMNS = _with_name("claims")
NEWEST_CLAIMS = Listing(CLAIM_COLUMNS, "claims", {"number": "bigint"}, descending=True)
A_FEW_CLAIMS = replace(NEWEST_CLAIMS, cursor="claims_after", size=10)  # beside another list
TURNS = Listing(
    _with_name("turns"), "turns", {"at": "timestamptz", "inquiry_id": "text"}, descending=True
)
CONVERSATIONS = Listing(
    f"{_with_name('conversations')}, {AWAITS_REPLY} AS awaits_reply",
    "conversations",
    {"at": "timestamptz", "conversation_id": "text"},
    descending=True,
)
AUDIT = Listing("*", "audit", {"id": "bigint"}, descending=True)

_MESSAGES = Listing(
    "*",
    """(
        SELECT 'turn' AS author, inquiry_id AS id, conversation_id, at, said, answer AS text,
            outcome, attachments, NULL AS staff, (
                SELECT CAST(body AS json) ->> 'suggestion' FROM traces t
                WHERE outcome = 'held' AND t.inquiry_id = turns.inquiry_id
            ) AS suggestion
        FROM turns
        UNION ALL
        SELECT author, notice_id, conversation_id, at, NULL, text, NULL, NULL, staff, NULL
        FROM notices
    ) messages""",
    {"at": "timestamptz", "id": "text"},
    descending=True,
    cursor="before",
    size=50,
)


async def transcript(visit: Visit, conversation_id: str) -> Page:
    """The latest messages, oldest first. Its next page is the earlier ones."""
    page = await _MESSAGES.page(visit, "conversation_id = :id", id=conversation_id)
    return replace(page, rows=page.rows[::-1])


@dataclass(frozen=True)
class OrderShown:
    order: sa.RowMapping
    lines: list[sa.RowMapping]


async def with_lines(visit: Visit, orders: list[Any]) -> list[OrderShown]:
    lines = await visit.rows(
        """
        SELECT i.*, COALESCE(p.name, i.product_id) AS name
        FROM order_items i LEFT JOIN products p USING (product_id)
        WHERE order_id = ANY(:ids) ORDER BY line
        """,
        ids=[order.order_id for order in orders],
    )
    return [OrderShown(o, [line for line in lines if line.order_id == o.order_id]) for o in orders]


async def options_of(visit: Visit, product_ids: list[str]) -> list[sa.RowMapping]:
    return await visit.rows(
        """
        SELECT product_id, name, trim(option) AS option, price, units
        FROM stock JOIN products USING (product_id), regexp_split_to_table(options, '[|]') option
        WHERE product_id = ANY(:ids) ORDER BY product_id, position
        """,
        ids=product_ids,
    )


def containing(text: str) -> str:
    """A pattern for LIKE in which the text is only text."""
    return "%" + re.sub(r"([\\%_])", r"\\\1", text) + "%"

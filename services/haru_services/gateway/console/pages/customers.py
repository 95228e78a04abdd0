"""All that is held about one customer, and erasing it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Response

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import listings
from haru_services.gateway.console.connector import ask_connector
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.paging import Listing
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import GLANCE_SECONDS
from haru_services.gateway.records import erasure
from haru_shared.guests import ORDER_GUEST_PREFIX
from haru_shared.messages import desk
from haru_shared.messages.connector import ForgetPosts
from haru_shared.messages.staff import EraseCustomer, Erased

router = APIRouter(prefix="/customer")

ERASE_SECONDS = 120

_THEIRS = "customer_id = :id"
_CONVERSATIONS = replace(listings.CONVERSATIONS, size=10)
_ORDERS = Listing(
    "*", "orders", {"ordered_on": "date", "order_id": "text"}, True, "orders_after", size=10
)
# Someone who has written in need not be in the shop's list of customers.
_CUSTOMER = f"""
    SELECT customer_id, name AS customer_name, tier, points, verified_phone,
        erasures.at AS erased_at
    FROM (
        SELECT customer_id FROM customers WHERE {_THEIRS}
        UNION SELECT customer_id FROM conversations WHERE {_THEIRS}
        UNION SELECT customer_id FROM claims WHERE {_THEIRS}
        UNION SELECT customer_id FROM erasures WHERE {_THEIRS}
    ) known LEFT JOIN customers USING (customer_id) LEFT JOIN erasures USING (customer_id)
"""
# A buyer's number is only typed, so it makes an order likely theirs and no more.
_LIKELY = """
    SELECT *, platform <> '' AND phone_hash IN (:id, :verified) AS is_shared FROM orders
    WHERE customer_id <> :id AND phone_hash = ANY (ARRAY[:id, :verified] || ARRAY(
        SELECT DISTINCT phone_hash FROM orders WHERE customer_id = :id
    ))
    ORDER BY ordered_on DESC, order_id DESC LIMIT 10
"""
_GUESTS_OF_THEIR_ORDERS = f"""
    SELECT customer_id FROM (
        SELECT customer_id FROM conversations UNION ALL SELECT customer_id FROM chats
        UNION ALL SELECT customer_id FROM order_passes
    ) known
    WHERE customer_id IN (SELECT :prefix || order_id FROM orders WHERE {_THEIRS})
    GROUP BY customer_id
"""


@router.get("")
async def show(visit: Visiting, id: str) -> Response:
    customer, memory = await visit.row(_CUSTOMER, id=id), None
    if not visit.is_scripted:
        with suppress(Problem):
            memory = (await visit.ask_desk(desk.Recall(customer_id=id), GLANCE_SECONDS)).memory
    orders = await _ORDERS.page(visit, _THEIRS, id=id)
    unfinished = f"SELECT count(*) AS n FROM claims WHERE {_THEIRS} AND is_open"
    likely = await visit.rows(_LIKELY, id=id, verified=customer.verified_phone or "")
    return await visit.page(
        "customer",
        customer=customer,
        memory=memory,
        likely=await listings.with_lines(visit, likely),
        orders_page=orders,
        orders=await listings.with_lines(visit, orders.rows),
        claims=await listings.A_FEW_CLAIMS.page(visit, _THEIRS, id=id),
        conversations=await _CONVERSATIONS.page(visit, _THEIRS, id=id),
        unfinished=(await visit.row(unfinished, id=id)).n,
    )


@router.post("/forget")
async def forget(visit: Visiting, id: str) -> Response:
    await visit.ask_desk(desk.Forget(customer_id=id))
    return visit.done(link("customer", id=id), says.FORGOTTEN)


@router.post("/erase")
async def erase(visit: Visiting, id: str) -> Response:
    """Three owners each erase their own. Every step can be repeated, so a failure says to."""
    visit.must_manage()
    if visit.text("confirm").strip() != id.strip():
        raise Problem(says.TYPE_THE_ID)
    try:
        erased = await visit.ask_ledger(EraseCustomer(actor=visit.name, customer_id=id))
        guests = await visit.rows(_GUESTS_OF_THEIR_ORDERS, id=id, prefix=ORDER_GUEST_PREFIX)
        for who in (id, *(guest.customer_id for guest in guests)):
            everything = desk.Forget(customer_id=who, conversations=True, replies=True)
            blanked = (await visit.ask_desk(everything, ERASE_SECONDS)).replies_blanked
            if visit.shop.platforms:
                await ask_connector(visit, ForgetPosts(customer_id=who))
            async with asyncio.timeout(ERASE_SECONDS):
                await erasure.erase(visit.console.gateway, who, replies_blanked=blanked)
    except (Problem, TimeoutError):
        raise Problem(says.ERASED_IN_PART, 504) from None
    assert isinstance(erased, Erased)
    return visit.done(link("customer", id=id), says.ERASED.format(**erased.model_dump()))

"""Trying Haru out as one of the shop's customers. What is said here takes effect."""

import asyncio
import secrets

from fastapi import APIRouter, Response

from haru_prompts.modes import find_mode, mode_names
from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import digest
from haru_services.gateway.console import listings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.pages.search import trace_of
from haru_services.gateway.console.people import customers_meant
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.desk import TRIAL_CHANNEL
from haru_shared.messages.shop import Shop
from haru_shared.public import INQUIRIES, MAX_TEXT_LENGTH, Inquiry

router = APIRouter(prefix="/chat")

ANSWER_SECONDS = 10
POLL_SECONDS = 0.05


@router.get("")
async def show(
    visit: Visiting, customer: str = "", thread: str = "", mode: str = "", turn: str = ""
) -> Response:
    some = await visit.rows("SELECT * FROM customers ORDER BY customer_id LIMIT 30")
    customer = customer.strip() or (some[0].customer_id if some else "")
    meant = await customers_meant(visit, customer)
    if not thread:
        customer = meant[0].customer_id if len(meant) == 1 else customer
        fresh = link("chat", customer=customer, thread=secrets.token_hex(6), mode=mode)
        return visit.done(fresh)
    conversation_id = _conversation_id(customer, thread)
    transcript = await listings.transcript(visit, conversation_id)
    turns = [message.id for message in transcript.rows if message.author == "turn"]
    shown = turn if turn in turns else turns[-1] if turns else None
    modes = mode_names(visit.shop.modes)
    return await visit.page(
        "chat",
        customer=customer,
        known=next((row for row in meant if row.customer_id == customer), None),
        meant=meant,
        some=some,
        thread=thread,
        conversation_id=conversation_id,
        transcript=transcript,
        trace=await trace_of(visit, shown) if shown else None,
        is_latest=bool(turns) and shown == turns[-1],
        modes=modes,
        mode=mode if mode in modes else first_mode(visit.shop),
    )


@router.post("")
async def say(visit: Visiting, customer: str, thread: str) -> Response:
    mode = visit.text("mode") or first_mode(visit.shop)
    text = (visit.text("choice", MAX_TEXT_LENGTH) or visit.text("text", MAX_TEXT_LENGTH)).strip()
    if not text:
        raise Problem(says.EMPTY)
    if mode not in mode_names(visit.shop.modes):
        raise Problem(says.DESK_PROBLEMS["no_mode"])
    if not await _is_customer(visit, customer):
        raise Problem(says.NO_CUSTOMER, 404)
    conversation_id = _conversation_id(customer, thread)
    once = digest(visit.text("nonce"), conversation_id, text)[:16]
    inquiry = Inquiry(
        # The audit log keeps this id, and so shows who spoke in the customer's name.
        inquiry_id=f"{TRIAL_CHANNEL}:{visit.name}:{once}",
        conversation_id=conversation_id,
        customer_id=customer,
        text=text,
        mode=mode,
        channel=TRIAL_CHANNEL,
    )
    redis = visit.console.gateway.worker.redis
    await visit.in_time(redis.xadd(INQUIRIES, {"data": inquiry.model_dump_json()}))
    message = "" if await _is_answered(visit, inquiry) else says.STILL_WAITING
    return visit.done(link("chat", customer=customer, thread=thread, mode=mode), message)


def first_mode(shop: Shop) -> str:
    """A real shop's orders are real, so there the chat starts in a mode that only looks."""
    looking = (n for n in mode_names(shop.modes) if find_mode(n, shop.modes).requests == "look")
    return shop.mode if shop.is_demo else next(looking, "direct")


def _conversation_id(customer: str, thread: str) -> str:
    """Derived, so that nothing typed here can name a real customer's conversation."""
    return f"{TRIAL_CHANNEL}:{digest(customer, thread)[:16]}"


async def _is_customer(visit: Visit, customer: str) -> bool:
    return bool(await visit.rows("SELECT 1 FROM customers WHERE customer_id = :id", id=customer))


async def _is_answered(visit: Visit, inquiry: Inquiry) -> bool:
    for _ in range(int(ANSWER_SECONDS / POLL_SECONDS)):
        await asyncio.sleep(POLL_SECONDS)
        if await visit.rows("SELECT 1 FROM turns WHERE inquiry_id = :id", id=inquiry.inquiry_id):
            return True
    return False

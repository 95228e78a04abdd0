"""The first-run guide: from the demo to a shop of one's own, as a checklist."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response

from haru_prompts.screens import shopkeeping as says
from haru_services.gateway.address import HttpSettings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.pages.customers import ERASE_SECONDS
from haru_services.gateway.console.pages.rules import stored_shop
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.shop import forms
from haru_services.gateway.console.visit import ASK_SECONDS, Visit
from haru_services.gateway.records import erasure
from haru_shared.messages.desk import Forget
from haru_shared.messages.shopkeeping import CloseGuide, EditShop, LeaveDemo, stamp_of

router = APIRouter(prefix="/guide")

HERE = link("guide")
POLL_SECONDS = 0.05

_HOLDINGS = """
    SELECT EXISTS (SELECT FROM listed_stock) AS products, EXISTS (SELECT FROM orders) AS orders,
        ARRAY(SELECT title FROM policy_documents ORDER BY title) AS policies
"""


@router.get("")
async def show(visit: Visiting) -> Response:
    shop = await stored_shop(visit)
    address = HttpSettings().public_url or str(visit.request.base_url.replace(path=""))
    return await visit.page(
        "shop/guide",
        current=shop,
        has=await visit.row(_HOLDINGS),
        address=address.rstrip("/"),
        seen=stamp_of(shop, "widget_origins"),
    )


@router.post("/start")
async def leave_demo(visit: Visiting) -> Response:
    """The conversations go first: while the demo's ledger stands, this can be asked again."""
    visit.must_manage()
    asked = {"actor": visit.name, "name": forms.typed_name(visit), "trust": visit.text("trust")}
    request = LeaveDemo.model_validate(asked | {"manual_entry": "manual_entry" in visit.form})
    if "confirmed" not in visit.form:
        raise Problem(says.NOT_CONFIRMED)
    shop = await stored_shop(visit)
    if is_demo := shop.is_demo and not shop.platforms:
        await _forget_conversations(visit)
    await forms.save(visit, request)
    if is_demo:
        await visit.rows("DELETE FROM erasures")  # a real customer may have a demo customer's id
    with suppress(TimeoutError):
        async with asyncio.timeout(ASK_SECONDS):
            while visit.shop.is_demo:  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
    return visit.done(HERE, says.STARTED.format(name=request.name))


@router.post("/widget")
async def allow_widget(visit: Visiting, seen: str) -> Response:
    visit.must_manage()
    changes = {"widget_origins": forms.typed_origins(visit)}
    request = EditShop(actor=visit.name, changes=changes, seen={"widget_origins": seen})
    await forms.save(visit, request)
    return visit.done(HERE, says.SAVED)


@router.post("/close")
async def close(visit: Visiting) -> Response:
    visit.must_manage()
    await forms.save(visit, CloseGuide())
    return visit.done(link("claims"), says.GUIDE_CLOSED)


async def _forget_conversations(visit: Visit) -> None:
    for row in await visit.rows("SELECT DISTINCT customer_id FROM conversations"):
        everything = Forget(customer_id=row.customer_id, conversations=True, replies=True)
        blanked = (await visit.ask_desk(everything, ERASE_SECONDS)).replies_blanked
        await erasure.erase(visit.console.gateway, row.customer_id, replies_blanked=blanked)

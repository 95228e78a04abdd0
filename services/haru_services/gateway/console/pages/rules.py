"""The shop's rules beside its documents, its own details, and all of it as a folder."""

from fastapi import APIRouter, Response

from haru_prompts.screens import shopkeeping as says
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.rendering import download, link
from haru_services.gateway.console.shop import folder, forms
from haru_services.gateway.console.visit import Visit
from haru_services.gateway.tables import audit_row
from haru_shared.messages.shop import Shop
from haru_shared.messages.shopkeeping import EditShop, stamp_of

router = APIRouter(prefix="/rules")

DETAILS = ("name", "agent", "tiers", "hours", "persona")


@router.get("")
async def show(visit: Visiting) -> Response:
    sheet = await visit.review_rules()
    return await visit.page(
        "shop/rules",
        sheet=sheet,
        stored=sheet.shop.rules.model_dump(mode="json"),
        numbers=forms.NUMBERS,
        seen=stamp_of(sheet.shop, "rules"),
    )


@router.post("")
async def confirm(visit: Visiting, seen: str) -> Response:
    visit.must_manage()
    changes = forms.typed_rules(visit, await stored_shop(visit))
    await forms.save(visit, EditShop(actor=visit.name, changes=changes, seen={"rules": seen}))
    return visit.done(link("rules"), says.RULES_SAVED)


@router.get("/details")
async def details(visit: Visiting) -> Response:
    shop = await stored_shop(visit)
    seen = "-".join(stamp_of(shop, key) for key in DETAILS)
    return await visit.page("shop/details", current=shop, seen=seen, most=folder.MOST_ROWS)


@router.post("/details")
async def edit_details(visit: Visiting, seen: str) -> Response:
    visit.must_manage()
    changes = forms.typed_details(visit, await stored_shop(visit))
    stamps = dict(zip(DETAILS, seen.split("-"), strict=False))
    await forms.save(visit, EditShop(actor=visit.name, changes=changes, seen=stamps))
    return visit.done(link("rules/details"), says.SAVED)


@router.get("/shop.zip")
async def shop_folder(visit: Visiting, orders: bool = False) -> Response:
    visit.must_manage()
    content = await folder.zipped(visit, with_orders=orders)
    async with visit.console.database.connect() as connection:
        await connection.execute(audit_row(visit.name, "download_shop", kind="orders" * orders))
    return download("shop.zip", "application/zip", content)


async def stored_shop(visit: Visit) -> Shop:
    """The published settings trail a change by a second."""
    return Shop.model_validate((await visit.row("SELECT settings FROM shop")).settings)

"""How far Haru is trusted, the switch that stops it, and the audit log."""

from typing import Literal

from fastapi import APIRouter, Response

from haru_prompts.screens import console_messages as says
from haru_services.gateway.console import listings
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.rendering import link
from haru_services.gateway.records.retention import RecordSettings
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Controls, SetControls
from haru_shared.public import Kind

router = APIRouter()

HERE = link("settings")
KINDS = [kind for kind in Kind if kind is not Kind.TICKET]


@router.get("/settings")
async def show(visit: Visiting) -> Response:
    row = await visit.row("SELECT settings, overrides FROM shop")
    chosen = Controls.model_validate(row.overrides)
    return await visit.page(
        "settings",
        kinds=KINDS,
        current=chosen.applied_to(Shop.model_validate(row.settings)),
        days=RecordSettings().transcript_days,
    )


@router.post("/settings")
async def save(visit: Visiting) -> Response:
    """Only what was changed on the form is sent, so a colleague's other changes stand."""
    visit.must_manage()
    changed = {
        name: value
        for name in (*KINDS, "manual_entry")
        if (value := visit.text(name)) and value != visit.text(f"was_{name}")
    }
    if changed:
        manual_entry = changed.pop("manual_entry", None)
        controls = Controls.model_validate({"manual_entry": manual_entry, "trust": changed})
        await visit.ask_ledger(SetControls(actor=visit.name, controls=controls))
    return visit.done(HERE, says.SAVED)


@router.post("/settings/pause")
async def pause(visit: Visiting) -> Response:
    """Anyone may pull the brake."""
    await visit.ask_ledger(SetControls(actor=visit.name, controls=Controls(paused=True)))
    return visit.done(HERE, says.PAUSED)


@router.post("/settings/resume")
async def resume(visit: Visiting) -> Response:
    visit.must_manage()
    await visit.ask_ledger(SetControls(actor=visit.name, controls=Controls(paused=False)))
    return visit.done(HERE, says.RESUMED)


@router.get("/audit")
async def audit(visit: Visiting, view: Literal["staff", "all"] = "staff") -> Response:
    page = await listings.AUDIT.page(visit, "\"by\" = 'staff'" if view == "staff" else "TRUE")
    return await visit.page("audit", view=view, page=page)

"""Connecting the shop's platforms, how their syncs are going, and sending a claim there."""

import json

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from haru_prompts.screens import console as console_words
from haru_prompts.screens import console_messages as says
from haru_prompts.screens import platforms as words
from haru_services.gateway.address import HttpSettings
from haru_services.gateway.console.connector import ask_connector, sealed
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.problems import Missing, Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import IMPORT_SECONDS, Visit
from haru_shared.messages import connector as asked
from haru_shared.messages.platforms import PhoneVerified, SendToPlatform, VerifyPhone
from haru_shared.messages.staff import Moved, Unchanged
from haru_shared.streams.names import PLATFORM_REQUESTS

router = APIRouter()
HERE = link("platforms")

_DECISION: TypeAdapter[Moved | Unchanged] = TypeAdapter(Moved | Unchanged)
_VERIFIED = TypeAdapter(PhoneVerified)
_ACCOUNTS = "SELECT platform, account, posting, connected_at FROM platform_accounts"
_SYNCS = """
    SELECT platform, kind, fault, detail, state - 'cursor' AS state,
        CAST(state ->> 'synced_at' AS timestamptz) AS synced_at
    FROM platform_jobs WHERE key = '' ORDER BY kind DESC
"""
_FAILURES = """
    SELECT * FROM (
        SELECT platform, kind, key, fault, detail, count(*) OVER (PARTITION BY platform) AS total,
            row_number() OVER (PARTITION BY platform ORDER BY key DESC) AS place
        FROM platform_jobs WHERE key <> '' AND fault IS NOT NULL
    ) failed WHERE place <= 20
"""


@router.get("/platforms")
async def show(visit: Visiting) -> Response:
    return await _page(visit)


@router.get("/platforms/consented")
async def consented(visit: Visiting, state: str = "", code: str = "") -> Response:
    """`state` is known only to whoever began connecting, and is good once."""
    visit.must_manage()
    if not code:
        raise Problem(words.FAULTS["consent_lapsed"])
    request = asked.Consented(actor=visit.name, state=state, sealed_code=sealed(code))
    await ask_connector(visit, request)
    return visit.done(HERE, words.CONNECTED)


@router.post("/platforms/{name}/connect")
async def connect(visit: Visiting, name: str) -> Response:
    fields = _listing(visit, name).fields
    typed = {key: visit.text(key).strip() for key in fields}
    if empty := [f.label for key, f in fields.items() if f.default is None and not typed[key]]:
        raise Problem(says.BAD_INPUT.format(fields=", ".join(empty)))
    request = asked.Connect(
        actor=visit.name,
        platform=name,
        sealed_fields=sealed(json.dumps(typed)),
        redirect_uri=_address(visit, link("platforms/consented")),
    )
    consent_url = (await ask_connector(visit, request)).consent_url
    return visit.done(consent_url) if consent_url else visit.done(HERE, words.CONNECTED)


@router.post("/platforms/{name}/check")
async def check(visit: Visiting, name: str) -> Response:
    _listing(visit, name)
    return await _page(visit, name, (await ask_connector(visit, asked.Check(platform=name))).reads)


@router.post("/platforms/{name}/posting")
async def set_posting(visit: Visiting, name: str) -> Response:
    _listing(visit, name)
    await ask_connector(visit, asked.SetPosting(platform=name, posting=visit.text("on") == "1"))
    return visit.done(HERE, says.SAVED)


@router.post("/platforms/{name}/disconnect")
async def disconnect(visit: Visiting, name: str) -> Response:
    _listing(visit, name)
    await ask_connector(visit, asked.Disconnect(actor=visit.name, platform=name))
    return visit.done(HERE, words.DISCONNECTED)


@router.post("/claims/{claim_id}/platform")
async def send(visit: Visiting, claim_id: str) -> Response:
    fields = {"actor": visit.name, "claim_id": claim_id, "expected": visit.text("expected")}
    fields["revision"] = visit.text("revision") or "0"
    request = SendToPlatform.model_validate(fields | {"pay": visit.text("pay") == "1"})
    report = await visit.ask(PLATFORM_REQUESTS, request, _DECISION, IMPORT_SECONDS)
    if isinstance(report, Unchanged):
        raise Problem(says.UNCHANGED.format(why=console_words.OBSTACLES[report.code]), 409)
    return visit.done(link(f"claims/{claim_id}"), words.SENT.format(id=claim_id))


@router.post("/customer/phone")
async def verify_phone(visit: Visiting, id: str) -> Response:
    visit.must_manage()
    request = VerifyPhone(actor=visit.name, customer_id=id, phone=visit.text("phone", 40).strip())
    if fault := (await visit.ask(PLATFORM_REQUESTS, request, _VERIFIED, IMPORT_SECONDS)).fault:
        raise Problem(words.PHONE_FAULTS[fault])
    return visit.done(link("customer", id=id), says.SAVED)


def _listing(visit: Visit, name: str) -> words.Listing:
    visit.must_manage()
    if name not in words.PLATFORMS:
        raise Missing
    return words.PLATFORMS[name]


def _address(visit: Visit, path: str) -> str:
    asked_at = str(visit.request.url.replace(path="", query=""))
    return (HttpSettings().public_url or asked_at).rstrip("/") + path


async def _page(
    visit: Visit, checked: str = "", reads: dict[str, asked.Problem | None] | None = None
) -> Response:
    return await visit.page(
        "platforms",
        accounts={row.platform: row for row in await visit.rows(_ACCOUNTS)},
        syncs=await visit.rows(_SYNCS),
        failures=await visit.rows(_FAILURES),
        origin=_address(visit, ""),
        checked=checked,
        reads=reads,
    )

"""Reading the forms of the rules and of the shop's details, as changes to its settings."""

import re
import unicodedata
from datetime import time
from typing import Any

from pydantic import HttpUrl, ValidationError

from haru_prompts.screens import shopkeeping as says
from haru_prompts.screens.policy_check import RULES, UNITS
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.teaching.saving import typed
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.shop import Shop
from haru_shared.messages.shopkeeping import ShopEdit

LONGEST_NAME = 40
LONGEST_LIST = 2000
LONGEST_PERSONA = 4000
LONGEST_LEAD_TIME = 365

_SPAN = re.compile(r"([0-9]+)(?: ?[~∼-] ?([0-9]+))? ?(?:(?:영업)?일)?")

# Each rule's number: its field, the least and the most.
NUMBERS = {
    "change_of_mind": ("days", 1, 365),
    "defect": ("months", 1, 120),
    "return_fee": ("won", 0, 10_000_000),
    "exchange_fee": ("won", 0, 10_000_000),
    "refund": ("business_days", 1, 365),
    "return_fee_waiver": ("per_month", 1, 100),
}


async def save(visit: Visit, request: ShopEdit) -> None:
    edited = await visit.ask_shop(request)
    if edited.refusal:
        message = " ".join([says.REFUSALS[edited.refusal], *edited.causes])
        raise Problem(message, 400 if edited.refusal == "unlawful" else 409)


def typed_rules(visit: Visit, shop: Shop) -> dict[str, Any]:
    rules: dict[str, Any] = {
        name: {"cite": visit.text(f"{name}.cite", 500)} for name in says.RULE_HINTS
    }
    if tier := _line(visit, "return_fee_waiver.tier"):
        if shop.tiers and tier not in shop.tiers:
            raise Problem(says.UNKNOWN_TIER.format(tier=tier, tiers=", ".join(shop.tiers)))
        rules["return_fee_waiver"]["tier"] = tier
    else:
        rules["return_fee_waiver"] = None
    for name, (field, least, most) in NUMBERS.items():
        if rules[name] is not None:
            rules[name][field] = _number(visit.text(f"{name}.{field}"), name, least, most)
    for choice in ("refund_shipping", "both_ways_if_free"):
        rules["return_fee"][choice] = choice in visit.form
    rules["exchange_fee"]["how_to_pay"] = _line(visit, "how_to_pay", 500)
    rules["not_returnable"]["categories"] = _listed(visit, "not_returnable.categories")
    timing = _lead_time(visit)
    rules["lead_time"] = timing and rules["lead_time"] | timing
    return {"rules": rules}


def typed_details(visit: Visit, shop: Shop) -> dict[str, Any]:
    tiers, waiver = _listed(visit, "tiers"), shop.rules.return_fee_waiver
    if waiver and tiers and waiver.tier not in tiers:
        raise Problem(says.TIER_IN_USE.format(tier=waiver.tier))
    if not (agent := _line(visit, "agent")):
        raise Problem(says.NO_AGENT)
    if (persona := typed(visit, "persona")) != shop.persona:  # a folder's may be longer
        visit.text("persona", LONGEST_PERSONA)
    return {
        "name": typed_name(visit),
        "agent": agent,
        "tiers": tiers,
        "hours": _hours(visit),
        "persona": persona,
    }


def typed_name(visit: Visit) -> str:
    if not (name := _line(visit, "name")):
        raise Problem(says.NO_NAME)
    return name


def typed_origins(visit: Visit) -> list[str]:
    """As a browser names them, from any address on the site."""
    origins = []
    for site in visit.text("sites", LONGEST_LIST).replace(",", " ").split():
        try:
            url = HttpUrl(site if "://" in site else f"https://{site}")
        except ValidationError:
            raise Problem(says.BAD_SITE.format(site=site)) from None
        port = "" if url.port == {"http": 80, "https": 443}[url.scheme] else f":{url.port}"
        origins.append(f"{url.scheme}://{url.host}{port}")
    return list(dict.fromkeys(origins))


def _line(visit: Visit, name: str, most: int = LONGEST_NAME) -> str:
    return unicodedata.normalize("NFC", " ".join(visit.text(name, most).split()))


def _listed(visit: Visit, name: str) -> list[str]:
    parts = map(str.strip, _line(visit, name, LONGEST_LIST).split(","))
    return list(dict.fromkeys(filter(None, parts)))


def _number(written: str, name: str, least: int, most: int) -> int:
    rule = RULES[name]
    if not (written := unicodedata.normalize("NFKC", written).strip()):
        raise Problem(says.NO_NUMBER.format(rule=rule))
    digits = written.replace(",", "").removesuffix(UNITS[name]).strip()
    if not re.fullmatch(r"[0-9]+", digits) or not least <= int(digits) <= most:
        raise Problem(says.BAD_NUMBER.format(rule=rule, typed=written, least=least, most=most))
    return int(digits)


def _lead_time(visit: Visit) -> dict[str, Any] | None:
    written = {name: _line(visit, f"lead_time.{name}") for name in ("cutoff", *says.LEAD_TIME_DAYS)}
    if not any(written.values()):
        return None
    try:
        cutoff = f"{time.fromisoformat(written['cutoff']):%H:%M}" if written["cutoff"] else None
    except ValueError:
        raise Problem(says.BAD_CUTOFF) from None
    spans = {name: _span(written[name], label) for name, label in says.LEAD_TIME_DAYS.items()}
    return {"cutoff": cutoff, **spans}


def _span(written: str, label: str) -> list[int]:
    found = _SPAN.fullmatch(unicodedata.normalize("NFKC", written))
    days = [int(found[1]), int(found[2] or found[1])] if found else []
    if not days or not days[0] <= days[1] <= LONGEST_LEAD_TIME:
        raise Problem(says.BAD_SPAN.format(rule=label))
    return days


def _hours(visit: Visit) -> dict[str, Any] | None:
    written = visit.text("opens"), visit.text("closes")
    if not any(written):
        return None
    try:
        opens, closes = (time.fromisoformat(each).replace(tzinfo=None) for each in written)
    except ValueError:
        raise Problem(says.BAD_HOURS) from None
    if closes <= opens:
        raise Problem(says.HOURS_OUT_OF_ORDER)
    if not (days := [day for day in says.DAYS if day in visit.form]):
        raise Problem(says.NO_DAYS)
    return {"opens": opens.isoformat(), "closes": closes.isoformat(), "days": days}

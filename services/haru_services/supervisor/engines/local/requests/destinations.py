"""A new address loses nothing that was typed with it."""

import re

from haru_shared.korean.address import find_addresses
from haru_shared.korean.addressees import names_a_recipient, opens_with_a_name, unit_in
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.topics import TALK, Topic

_CONTRAST = re.compile("말고|아니[라고]|잘못|예전|기존|원래")


def with_whole_addresses(needs: list[Need], text: str) -> list[Need]:
    """A unit typed apart joins the address. Haru cannot store a recipient, so staff are told."""
    moving = [need for need in needs if _moves_a_parcel(need)]
    if not moving:
        return needs
    rest, after = text, ""
    for start, end in reversed(find_addresses(text)):
        rest, after = f"{rest[:start]} {rest[end:]}", after or text[end:]
    unit, address = unit_in(rest), moving[0].address
    unplaced = bool(unit)
    if unit and address and len(moving) == 1 and not (unit_in(address) or _CONTRAST.search(rest)):
        whole = moving[0].model_copy(update={"address": f"{address} {unit}"})
        needs = [whole if n is moving[0] else n for n in needs if not _is_only(unit, n)]
        unplaced = False
    named = names_a_recipient(rest) or (after[:1] in tuple(" ,/\n(") and opens_with_a_name(after))
    told = any(need.topic is Topic.STAFF_REQUEST for need in needs)
    if (named or (unplaced and address)) and not told:
        return [*needs, Need(topic=Topic.STAFF_REQUEST, act=Act.REQUEST, span=text)]
    return needs


def _moves_a_parcel(need: Need) -> bool:
    if need.topic is Topic.DETAIL:
        return bool(need.address)
    return need.topic is Topic.ADDRESS_CHANGE and need.is_request


def _is_only(unit: str, need: Need) -> bool:
    return need.topic in TALK and unit in need.span

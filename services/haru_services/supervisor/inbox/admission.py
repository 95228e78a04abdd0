"""Whether an entry is an inquiry that may be served, and the reason when it is not."""

from itertools import chain

from pydantic import ValidationError

from haru_prompts.modes import Mode, ModeError, find_mode, mode_names
from haru_services.supervisor.inbox.mailbox import Letter, fingerprint
from haru_shared.messages.shop import Shop
from haru_shared.public import Dead, Inquiry

MAX_ENTRY_BYTES = 256 * 1024
KEPT_BYTES = 4096  # of a larger entry, on haru:dead


class Inadmissible(Exception):
    pass


def inquiry_in(letter: Letter) -> Inquiry:
    data = letter.fields.get(b"data")
    if data is None:
        raise Inadmissible("the entry has no `data` field")
    if len(data) > MAX_ENTRY_BYTES:
        raise Inadmissible(f"the entry is larger than {MAX_ENTRY_BYTES} bytes")
    try:
        inquiry = Inquiry.model_validate_json(data)
    except ValidationError as error:
        faults = [": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors()]
        raise Inadmissible("; ".join(faults[:5])) from None
    if letter.box != b"=" + inquiry.conversation_id.encode():
        raise Inadmissible("the entry is not strict JSON")
    if (known := letter.record.get(b"fingerprint")) and known != fingerprint(inquiry):
        raise Inadmissible(
            "inquiry_id was already used with another customer, conversation or text"
        )
    if letter.conversation.get(b"customer") not in (None, inquiry.customer_id.encode()):
        raise Inadmissible("the conversation belongs to another customer")
    return inquiry


def mode_for(inquiry: Inquiry, letter: Letter, shop: Shop) -> Mode:
    """Staff may replace the shop's mode for a conversation; a publisher can only tighten it."""
    chosen = letter.conversation.get(b"mode", b"").decode()
    name = chosen if chosen and chosen in mode_names(shop.modes) else shop.mode
    try:
        mode = find_mode(name, shop.modes)
        return mode.tightened_by(find_mode(inquiry.mode, shop.modes)) if inquiry.mode else mode
    except ModeError as error:
        raise Inadmissible(str(error)) from None


def dead_entry(letter: Letter, reason: str) -> str:
    """What arrived is kept as text: the `data` field, or every field when there is none."""
    fields = letter.fields
    arrived = [fields[b"data"]] if b"data" in fields else [*chain(*fields.items())]
    if (size := sum(map(len, arrived))) > MAX_ENTRY_BYTES:
        start = _text(b" ".join(arrived)[:KEPT_BYTES])
        reason += f" (the first {KEPT_BYTES} of its {size} bytes are kept)"
        return Dead(reason=reason, entry=start).model_dump_json()
    text = {_text(name): _text(value) for name, value in fields.items()}
    return Dead(reason=reason, entry=text.get("data", text)).model_dump_json()


def _text(raw: bytes) -> str:
    return raw.decode(errors="backslashreplace")

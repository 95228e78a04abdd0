"""Reading a message while Redis is still filing it, which saves its customer that round trip."""

import asyncio
from dataclasses import dataclass

from haru_services.supervisor.admission import MAX_ENTRY_BYTES
from haru_services.supervisor.local.engine import LocalEngine
from haru_shared.plan import Plan
from haru_shared.public import Inquiry
from haru_shared.streams.consumer import Entry


@dataclass(frozen=True, slots=True)
class ReadAhead:
    entry_id: bytes
    plan: Plan  # holds only if no question of ours turns out to be open


async def read_ahead(engine: LocalEngine, entry: Entry) -> ReadAhead | None:
    # An entry that kills its reader must come to a turn, which counts its starts.
    if entry.reclaimed or len(data := entry.fields.get(b"data", b"")) > MAX_ENTRY_BYTES:
        return None
    await asyncio.sleep(0)  # lets the command that files it go out
    try:
        return ReadAhead(entry.id, engine.understand(Inquiry.model_validate_json(data).text))
    except Exception:
        return None  # the turn meets the same fault, and reports it

"""The retention period, and erasing one customer."""

import asyncio
import json
import logging
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import Field
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_prompts.console_messages import ERASED_REPLY
from haru_services.gateway import tables
from haru_services.gateway.context import Gateway
from haru_services.gateway.records.copying import ERASURE_LOCK
from haru_shared.database import is_outage
from haru_shared.public import DEAD, INQUIRIES, REPLIES, Reply
from haru_shared.settings import EnvSettings
from haru_shared.streams.bus import Bus, Script, fields_of

log = logging.getLogger(__name__)

PRUNE_SECONDS = 3600
AT_A_TIME = 1000

_TRANSCRIPTS = (tables.turns, tables.notices, tables.conversations)
_REPLACE_REPLY = Script("""
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'reply', ARGV[1]) end
""")


class RecordSettings(EnvSettings):
    transcript_days: float = Field(180, gt=0, le=36500)


async def keep_pruning(engine: AsyncEngine, days: float) -> None:
    while True:
        try:
            await prune(engine, days)
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("Old transcripts stay for now (%s)", type(error).__name__)
        await asyncio.sleep(PRUNE_SECONDS)


async def prune(engine: AsyncEngine, days: float) -> None:
    now = datetime.now(UTC)
    for table in _TRANSCRIPTS:
        [key] = table.primary_key
        old = sa.select(key).where(table.c.at < now - timedelta(days=days)).limit(AT_A_TIME)
        deleted = AT_A_TIME
        while deleted == AT_A_TIME:
            async with engine.begin() as connection:
                deleted = (await connection.execute(table.delete().where(key.in_(old)))).rowcount
    sessions = tables.staff_sessions
    async with engine.begin() as connection:
        await connection.execute(sessions.delete().where(sessions.c.expires_at < now))


async def erase(gateway: Gateway, customer_id: str) -> None:
    """All that the gateway keeps of this customer, and their words on the public streams."""
    turns, now = tables.turns, datetime.now(UTC)
    async with gateway.engine.connect() as connection:
        theirs = sa.select(turns.c.inquiry_id).where(turns.c.customer_id == customer_id)
        answered = set(await connection.scalars(theirs))
    bus = gateway.worker.bus
    # An inquiry that has yet to be answered stays: erasing must not lose a request.
    await _erase_entries(bus, INQUIRIES, customer_id, only=answered)
    await _erase_entries(bus, REPLIES, customer_id)
    await asyncio.gather(*(_blank_stored_reply(bus, inquiry_id) for inquiry_id in answered))
    await _erase_entries(bus, DEAD, customer_id)

    erased = insert(tables.erasures).values(customer_id=customer_id, at=now)
    async with gateway.engine.begin() as connection:
        await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(ERASURE_LOCK)))
        await connection.execute(erased.on_conflict_do_update("erasures_pkey", set_={"at": now}))
        for table in _TRANSCRIPTS:
            await connection.execute(table.delete().where(table.c.customer_id == customer_id))
        for eraser in gateway.erasers:
            await eraser(connection, customer_id)


async def _blank_stored_reply(bus: Bus, inquiry_id: str) -> None:
    """The supervisor keeps it for a repeat of the inquiry, which would run again without one."""
    key = f"haru:inquiry:{inquiry_id}"
    if stored := await bus.call("HGET", key, "reply"):
        blank = {"text": ERASED_REPLY, "choices": []}
        reply = Reply.model_validate_json(stored).model_copy(update=blank)
        await bus.run(_REPLACE_REPLY, [key], reply.model_dump_json())


async def _erase_entries(
    bus: Bus, stream: str, customer_id: str, only: set[str] | None = None
) -> None:
    start = b"-"
    while page := await bus.call("XRANGE", stream, start, "+", "COUNT", AT_A_TIME):
        doomed = []
        for entry_id, flat in page:
            entry = _object_in(fields_of(flat).get(b"data"))
            entry = _object_in(entry.get("entry")) if stream == DEAD else entry
            if entry.get("customer_id") == customer_id and (
                only is None or str(entry.get("inquiry_id")) in only
            ):
                doomed.append(entry_id)
        if doomed:
            await bus.call("XDEL", stream, *doomed)
        start = b"(" + page[-1][0]


def _object_in(data: Any) -> dict[str, Any]:
    try:
        found = json.loads(data) if isinstance(data, str | bytes) else data
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}

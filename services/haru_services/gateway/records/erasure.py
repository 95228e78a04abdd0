"""Erasing one customer from the gateway's tables and from the public streams."""

import asyncio
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.dialects.postgresql import insert

from haru_prompts.screens.console_messages import ERASED_REPLY
from haru_services.gateway import tables
from haru_services.gateway.context import Gateway
from haru_services.gateway.records.copying import ERASURE_LOCK
from haru_shared.public import DEAD, INQUIRIES, REPLIES, Reply
from haru_shared.streams.entries import pages

AT_A_TIME = 1000

_REPLACE_REPLY = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'reply', ARGV[1]) end
"""

Found = dict[bytes, dict[str, Any]]  # by entry id


async def erase(gateway: Gateway, customer_id: str, *, replies_blanked: bool) -> None:
    """`replies_blanked` is from the supervisor's report on `Forget`."""
    redis, turns, now = gateway.worker.redis, tables.turns, datetime.now(UTC)
    async with gateway.engine.connect() as connection:
        theirs = sa.select(turns.c.inquiry_id).where(turns.c.customer_id == customer_id)
        answered = set(await connection.scalars(theirs))
    # The stream can be ahead of the transcripts, and can outlast them.
    replies = await _entries_of(redis, REPLIES, customer_id)
    answered |= {str(r.get("inquiry_id")) for r in replies.values() if r.get("kind") == "answer"}
    if not replies_blanked:
        await asyncio.gather(*(_blank_for_old_supervisor(redis, each) for each in answered))

    # An inquiry that has yet to be answered stays: erasing must not lose a request.
    inquiries = await _entries_of(redis, INQUIRIES, customer_id)
    served = [at for at, each in inquiries.items() if str(each.get("inquiry_id")) in answered]
    await _delete(redis, INQUIRIES, served)
    await _delete(redis, REPLIES, replies)
    await _delete(redis, DEAD, await _entries_of(redis, DEAD, customer_id))

    erased = insert(tables.erasures).values(customer_id=customer_id, at=now)
    async with gateway.engine.begin() as connection:
        await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(ERASURE_LOCK)))
        await connection.execute(erased.on_conflict_do_update("erasures_pkey", set_={"at": now}))
        for table in tables.TRANSCRIPTS:
            await connection.execute(table.delete().where(table.c.customer_id == customer_id))
        for eraser in gateway.erasers:
            await eraser(connection, customer_id)


async def _blank_for_old_supervisor(redis: Redis, inquiry_id: str) -> None:
    """Needed for as long as a supervisor that ignores `Forget.replies` may run beside us."""
    key = f"haru:inquiry:{inquiry_id}"
    if stored := await redis.hget(key, "reply"):
        blank = {"text": ERASED_REPLY, "choices": []}
        reply = Reply.model_validate_json(stored).model_copy(update=blank)
        await redis.register_script(_REPLACE_REPLY)([key], [reply.model_dump_json()])


async def _entries_of(redis: Redis, stream: str, customer_id: str) -> Found:
    found = {}
    async for page in pages(redis, stream, AT_A_TIME):
        for entry_id, fields in page:
            entry = _object_in(fields.get(b"data"))
            entry = _object_in(entry.get("entry")) if stream == DEAD else entry
            if entry.get("customer_id") == customer_id:
                found[entry_id] = entry
    return found


async def _delete(redis: Redis, stream: str, entry_ids: Iterable[bytes]) -> None:
    await asyncio.gather(*(redis.xdel(stream, entry_id) for entry_id in entry_ids))


def _object_in(data: Any) -> dict[str, Any]:
    try:
        found = json.loads(data) if isinstance(data, str | bytes) else data
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}

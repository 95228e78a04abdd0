"""Copying traces and notices into the tables: many to a statement, and safe to repeat."""

import logging
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError
from pydantic_core import to_json
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.gateway import tables
from haru_services.gateway.context import Gateway
from haru_services.gateway.records.rows import notice_row, turn_row
from haru_shared.db.batches import Batches
from haru_shared.db.postgres import is_outage
from haru_shared.messages.traces import Trace
from haru_shared.outages import cause_of
from haru_shared.public import REPLIES, Reply
from haru_shared.streams.entries import Entry
from haru_shared.streams.names import TRACES

log = logging.getLogger(__name__)

GROUP = "transcripts"
IN_HAND = 256
GATHER_SECONDS = 0.05
# Copying shares this advisory lock and erasing takes it alone, so neither misses the other.
ERASURE_LOCK = 0x4552_4153

Row = dict[str, Any]

_SHARE_LOCK = sa.select(sa.func.pg_advisory_xact_lock_shared(ERASURE_LOCK))
_NOT_ERASED = """
    NOT EXISTS (SELECT FROM erasures e WHERE e.customer_id = r.customer_id AND e.at >= r.at)
"""
_COLUMNS = ", ".join(column.name for column in tables.turns.c)
_COPY_TURNS = sa.text(f"""
    WITH given AS (
        SELECT * FROM json_to_recordset(CAST(:rows AS json)) AS r(
            inquiry_id text, conversation_id text, customer_id text, at timestamptz, said text,
            answer text, outcome text, attachments jsonb, mentions text[], ending text,
            topics text[], subjects text[], no_article boolean, checklist jsonb, body text,
            picked boolean, taught boolean, cause text, question text, product_id text
        ) WHERE {_NOT_ERASED}
    ), added AS (
        INSERT INTO turns ({_COLUMNS}) SELECT {_COLUMNS} FROM given ORDER BY inquiry_id
        ON CONFLICT DO NOTHING RETURNING inquiry_id
    ), traced AS (
        INSERT INTO traces SELECT inquiry_id, body FROM given JOIN added USING (inquiry_id)
        ON CONFLICT DO NOTHING
    ), to_teach AS (
        INSERT INTO lessons (inquiry_id, cause, question, product_id)
        SELECT inquiry_id, cause, question, product_id FROM given JOIN added USING (inquiry_id)
        WHERE cause IS NOT NULL ON CONFLICT DO NOTHING
    )
    INSERT INTO conversations (conversation_id, customer_id, at, said, checklist)
    SELECT DISTINCT ON (conversation_id) conversation_id, customer_id, at, said, checklist
    FROM given JOIN added USING (inquiry_id) ORDER BY conversation_id, at DESC
    ON CONFLICT (conversation_id) DO UPDATE SET
        customer_id = excluded.customer_id, at = excluded.at, said = excluded.said,
        checklist = CASE WHEN excluded.checklist = '[]' THEN conversations.checklist
            ELSE excluded.checklist END
    WHERE excluded.at > conversations.at
""")
_COPY_NOTICES = sa.text(f"""
    INSERT INTO notices SELECT * FROM json_populate_recordset(NULL::notices, CAST(:rows AS json)) r
    WHERE {_NOT_ERASED} ORDER BY notice_id ON CONFLICT DO NOTHING
""")


class _Copier:
    """Rows that arrive within a moment of each other share a transaction."""

    def __init__(self, engine: AsyncEngine, statement: sa.TextClause) -> None:
        self._engine, self._statement = engine, statement
        self._batches = Batches(self._store_all, rest_seconds=GATHER_SECONDS)

    async def store(self, row: Row) -> bool:
        """False in an outage: the entry stays pending and comes again."""
        return await self._batches.ask(row)

    async def _store_all(self, rows: list[Row]) -> list[bool]:
        try:
            await self._write(rows)
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("Transcripts wait out an outage (%s)", cause_of(error))
            return [False] * len(rows)
        return [True] * len(rows)

    async def _write(self, rows: list[Row]) -> None:
        try:
            async with self._engine.begin() as connection:
                await connection.execute(_SHARE_LOCK)
                await connection.execute(self._statement, {"rows": to_json(rows).decode()})
        except sa.exc.DataError:
            if len(rows) == 1:
                log.exception("Passed over an entry that Postgres cannot hold")
                return
            for row in rows:
                await self._write([row])


def register(gateway: Gateway) -> None:
    worker, redis = gateway.worker, gateway.worker.redis
    turns, notices = _Copier(gateway.engine, _COPY_TURNS), _Copier(gateway.engine, _COPY_NOTICES)

    async def on_trace(entry: Entry) -> None:
        data = entry.fields.get(b"data", b"")
        try:
            trace = Trace.model_validate_json(data)
        except ValidationError:
            log.warning("Passed over entry %s of %s: not valid", entry.id.decode(), TRACES)
        else:
            row = turn_row(trace, demo=gateway.shop.value.is_demo)
            if not await turns.store(row | {"body": data.decode()}):
                return
        # The table is now the one copy, and so the one that retention and erasure must reach.
        async with redis.pipeline() as together:
            together.xdel(TRACES, entry.id)
            together.xack(TRACES, GROUP, entry.id)
            await together.execute()

    async def on_reply(entry: Entry) -> None:
        notice = _notice_in(entry.fields.get(b"data", b""))
        if notice is None or await notices.store(notice_row(notice, entry.id.decode())):
            await redis.xack(REPLIES, GROUP, entry.id)

    worker.consume(TRACES, on_trace, group=GROUP, capacity=IN_HAND)
    worker.consume(REPLIES, on_reply, group=GROUP, capacity=IN_HAND)


def _notice_in(data: bytes) -> Reply | None:
    if b'"notice"' not in data:  # an answer, which its trace holds
        return None
    try:
        reply = Reply.model_validate_json(data)
    except ValidationError:
        return None
    return reply if reply.kind == "notice" else None

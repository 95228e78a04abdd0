"""Deleting transcripts and traces that are past their period, and sessions that have ended."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.gateway import tables
from haru_shared.db.postgres import is_outage
from haru_shared.outages import cause_of
from haru_shared.settings import EnvSettings

log = logging.getLogger(__name__)

PRUNE_SECONDS = 3600
AT_A_TIME = 1000


class RecordSettings(EnvSettings):
    transcript_days: float = Field(180, gt=0, le=36500)


async def keep_pruning(engine: AsyncEngine, days: float) -> None:
    while True:
        try:
            await prune(engine, days)
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("Old transcripts stay for now (%s)", cause_of(error))
        await asyncio.sleep(PRUNE_SECONDS)


async def prune(engine: AsyncEngine, days: float) -> None:
    now = datetime.now(UTC)
    for table in tables.TRANSCRIPTS:
        [key] = table.primary_key
        old = sa.select(key).where(table.c.at < now - timedelta(days=days)).limit(AT_A_TIME)
        deleted = AT_A_TIME
        while deleted == AT_A_TIME:
            async with engine.begin() as connection:
                deleted = (await connection.execute(table.delete().where(key.in_(old)))).rowcount
    sessions = tables.staff_sessions
    async with engine.begin() as connection:
        await connection.execute(sessions.delete().where(sessions.c.expires_at < now))

"""Giving back to Haru the conversations whose holder is disabled, or has long been silent."""

import asyncio
import logging

import sqlalchemy as sa
from pydantic import PositiveFloat, TypeAdapter

from haru_services.gateway.console.visit import ASK_SECONDS, Console
from haru_services.gateway.tables import audit_row, conversations, staff
from haru_shared.db.postgres import is_outage
from haru_shared.messages.desk import DeskReport, Lapse
from haru_shared.settings import EnvSettings
from haru_shared.streams.calls import WorkerFailed
from haru_shared.streams.names import DESK_REQUESTS

log = logging.getLogger(__name__)

SWEEP_SECONDS = 60

_REPORT = TypeAdapter(DeskReport)
_HELD = sa.select(conversations.c.conversation_id, staff.c.name, staff.c.disabled).join(
    staff, staff.c.name == conversations.c.held_by
)


class HoldSettings(EnvSettings):
    hold_hours: PositiveFloat = 4  # since the holder took the conversation, or last replied


async def keep_sweeping(console: Console) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        try:
            await end_abandoned(console)
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("Held conversations stay for now (%s)", type(error).__name__)


async def end_abandoned(console: Console) -> None:
    patience = HoldSettings().hold_hours * 3600
    async with console.database.connect() as connection:
        held = (await connection.execute(_HELD)).all()
    for conversation_id, holder, disabled in held:
        idle = 0 if disabled else patience
        request = Lapse(conversation_id=conversation_id, staff=holder, idle_seconds=idle)
        try:
            async with asyncio.timeout(ASK_SECONDS):
                report = await console.gateway.caller.ask(DESK_REQUESTS, request, _REPORT)
        except (TimeoutError, WorkerFailed):
            return  # the next sweep tries again
        if report.held_by is None:
            await _note_lapse(console, conversation_id, holder)


async def _note_lapse(console: Console, conversation_id: str, holder: str) -> None:
    as_seen = conversations.update().filter_by(conversation_id=conversation_id, held_by=holder)
    async with console.gateway.engine.begin() as connection:
        if (await connection.execute(as_seen.values(held_by=None))).rowcount:
            row = audit_row("", "hand_back", conversation_id=conversation_id, account=holder)
            await connection.execute(row)

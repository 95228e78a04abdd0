"""What every import's transaction shares: its turn, the shop and its audit row."""

from collections.abc import Mapping

import sqlalchemy as sa

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.rules import stored_settings
from haru_services.action.store import tables
from haru_services.action.store.locks import IMPORT_TURN
from haru_shared.messages.shop import Shop


def take_turn(connection: sa.Connection) -> None:
    connection.execute(sa.select(IMPORT_TURN, sa.func.set_config("work_mem", "32MB", True)))


def held_shop(connection: sa.Connection) -> Shop:
    has_tables = connection.scalar(sa.text("SELECT to_regclass('import_conflicts') IS NOT NULL"))
    if not has_tables or (settings := stored_settings(connection)) is None:
        raise ImportRefused(on_files.NO_SHOP)
    return Shop.model_validate(settings)


def audit(
    connection: sa.Connection, actor: str, action: str, verdict: str, detail: Mapping[str, object]
) -> None:
    row = {"by": "staff", "actor": actor, "action": action, "verdict": verdict, "detail": detail}
    connection.execute(tables.audit.insert().values(row))

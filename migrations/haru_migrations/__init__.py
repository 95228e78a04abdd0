"""Alembic migrations. Each owner of tables has a branch that starts from `ledger_0001`."""

import threading
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from haru_shared.db.postgres import connect_blocking

_UPGRADE_LOCK = 0x4841_5255  # an advisory lock's number: "HARU"
_alembic_in_use = threading.Lock()  # Alembic keeps its context in module globals


def upgrade(database_url: str) -> None:
    """Bring every branch to its head, in one transaction. A second caller waits for the first."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with _alembic_in_use, connect_blocking(database_url).begin() as connection:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "heads")

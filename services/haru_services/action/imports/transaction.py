"""What every import's transaction shares: its turn, the identity key and its audit row."""

import hashlib
import secrets
from collections.abc import Mapping

import sqlalchemy as sa

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.identity import (
    IdentitySettings,
    full_number,
    id_of_number,
)
from haru_services.action.imports.rules import stored_settings
from haru_services.action.imports.state import recall, remember
from haru_shared import ledger_tables
from haru_shared.database import driver_url
from haru_shared.shop import Shop

SHORTEST_KEY = 16


def engine_for(database_url: str) -> sa.Engine:
    return sa.create_engine(
        driver_url(database_url),
        poolclass=sa.NullPool,
        hide_parameters=True,
        connect_args={"connect_timeout": 5},
    )


def take_turn(connection: sa.Connection) -> None:
    """Imports run one after another. Haru's own writes never wait on this lock."""
    connection.execute(
        sa.text("""
            SELECT pg_advisory_xact_lock(hashtext('haru import')),
                set_config('work_mem', '32MB', true), set_config('jit', 'off', true)
        """)
    )


def held_shop(connection: sa.Connection) -> Shop:
    has_tables = connection.scalar(sa.text("SELECT to_regclass('import_conflicts') IS NOT NULL"))
    if not has_tables or (settings := stored_settings(connection)) is None:
        raise ImportRefused("The store holds no shop yet. Run `haru setup --shop DIR` first.")
    return Shop.model_validate(settings)


def identity_key(connection: sa.Connection) -> str:
    """HARU_IDENTITY_KEY, else the store's own. Ids made with two keys would split a customer.

    The first use settles which it is; of the operator's key the store keeps only a fingerprint.
    """
    given, stored = own_key(), recall(connection, "identity key")
    key = given or stored_key(connection) or secrets.token_hex(32)
    fingerprint = hashlib.sha256(key.encode()).hexdigest()[:16]
    if stored is None:
        remember(connection, "identity key", {"fingerprint": fingerprint, "key": not given and key})
    elif stored["fingerprint"] != fingerprint:
        raise ImportRefused("HARU_IDENTITY_KEY is not what it was when customers were first named.")
    return key


def customer_id_of(connection: sa.Connection, phone: str) -> str:
    if (number := full_number(phone)) is None:
        raise ImportRefused("That is not a full mobile number, such as 010-2345-6789.")
    held_shop(connection)
    if recall(connection, "identity key") is None:
        take_turn(connection)  # an import may be settling the key just now
    return id_of_number(identity_key(connection), number)


def stored_key(connection: sa.Connection) -> str | None:
    return (recall(connection, "identity key") or {}).get("key") or None


def own_key() -> str | None:
    key = IdentitySettings().identity_key
    if 0 < len(key) < SHORTEST_KEY:
        raise ImportRefused(f"HARU_IDENTITY_KEY must have {SHORTEST_KEY} characters at least.")
    return key or None


def audit(
    connection: sa.Connection, actor: str, action: str, verdict: str, detail: Mapping[str, object]
) -> None:
    row = {"by": "staff", "actor": actor, "action": action, "verdict": verdict, "detail": detail}
    connection.execute(ledger_tables.audit.insert().values(row))

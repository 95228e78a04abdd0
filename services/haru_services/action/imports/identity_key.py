"""The key that turns a mobile number into a customer id."""

import hashlib
import secrets

import sqlalchemy as sa

from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    outside_the_console,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.reading.identity import full_number, id_of_number
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.transaction import held_shop, take_turn
from haru_shared.settings import EnvSettings

SHORTEST_KEY = 16


class IdentitySettings(EnvSettings):
    identity_key: str = ""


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
        raise ImportRefused(on_files.OTHER_KEY)
    return key


def customer_id_of(connection: sa.Connection, phone: str) -> str:
    if (number := full_number(phone)) is None:
        cause = "That is not a full mobile number, such as 010-2345-6789."
        raise ImportRefused(outside_the_console(cause))
    held_shop(connection)
    if recall(connection, "identity key") is None:
        take_turn(connection)  # an import may be settling the key just now
    return id_of_number(identity_key(connection), number)


def known_hash(connection: sa.Connection, phone: str) -> str | None:
    """For a search, which must not be what settles the key."""
    if (number := full_number(phone)) is None or recall(connection, "identity key") is None:
        return None
    return id_of_number(identity_key(connection), number)


def stored_key(connection: sa.Connection) -> str | None:
    return (recall(connection, "identity key") or {}).get("key") or None


def own_key() -> str | None:
    key = IdentitySettings().identity_key
    if 0 < len(key) < SHORTEST_KEY:
        raise ImportRefused(on_files.SHORT_KEY(least=SHORTEST_KEY))
    return key or None

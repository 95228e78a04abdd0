"""Staff accounts and their sessions."""

import asyncio
import hashlib
import re
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Any, Literal

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from haru_services.gateway.tables import audit_row, staff, staff_sessions

SESSION = timedelta(hours=12)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200

Fault = Literal[
    "bad_name", "weak_password", "name_taken", "no_account", "last_manager", "not_first"
]

_NAME = re.compile(r"\w[\w.@-]{1,39}")
_hasher = PasswordHasher()
_hashing = ThreadPoolExecutor(1)  # a hash takes 64 MB and a core, so one at a time
_ONE_WRITER = sa.text("LOCK TABLE staff IN SHARE ROW EXCLUSIVE MODE")
_ANY = sa.select(sa.exists(staff.select()))
_SIGNED_IN = (
    sa.select(staff.c.name, staff.c.manager)
    .join(staff_sessions, staff_sessions.c.name == staff.c.name)
    .where(staff_sessions.c.token_hash == sa.bindparam("token_hash"))
    .where(staff_sessions.c.expires_at > sa.func.now(), ~staff.c.disabled)
)


class AccountRefused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class Account:
    name: str
    manager: bool


class Accounts:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def exist(self) -> bool:
        async with self._engine.connect() as connection:
            return bool(await connection.scalar(_ANY))

    async def listed(self) -> list[sa.RowMapping]:
        query = sa.select(staff.c.name, staff.c.manager, staff.c.disabled)
        async with self._engine.connect() as connection:
            found = await connection.execute(query.order_by(staff.c.disabled, staff.c.name))
            return list(found.mappings())

    async def add(
        self,
        name: str,
        password: str,
        *,
        manager: bool = False,
        only_first: bool = False,
        by: str = "",
    ) -> Account:
        """The first account is always a manager's."""
        if not _NAME.fullmatch(name := plain_name(name)):
            raise AccountRefused("bad_name")
        hashed = await _hash(password, name)
        async with self._engine.begin() as connection:
            await connection.execute(_ONE_WRITER)
            first = not await connection.scalar(_ANY)
            if only_first and not first:
                raise AccountRefused("not_first")
            row = insert(staff).values(name=name, password_hash=hashed, manager=manager or first)
            if not await connection.scalar(row.on_conflict_do_nothing().returning(staff.c.name)):
                raise AccountRefused("name_taken")
            await connection.execute(audit_row(by or name, "add_account", account=name))
        return Account(name, manager or first)

    async def set_password(self, name: str, password: str, by: str = "") -> None:
        """Also enables the account."""
        hashed = await _hash(password, plain_name(name))
        async with self._engine.begin() as connection:
            await _change(connection, name, password_hash=hashed, disabled=False)
            await connection.execute(
                audit_row(by or name, "set_password", account=plain_name(name))
            )

    async def disable(self, name: str, by: str = "") -> None:
        managers = sa.select(staff.c.name).where(staff.c.manager, ~staff.c.disabled)
        async with self._engine.begin() as connection:
            await connection.execute(_ONE_WRITER)
            if list(await connection.scalars(managers)) == [plain_name(name)]:
                raise AccountRefused("last_manager")
            await _change(connection, name, disabled=True)
            await connection.execute(audit_row(by, "disable_account", account=plain_name(name)))

    async def has_password(self, name: str, password: str) -> bool:
        query = sa.select(staff.c.password_hash).where(staff.c.name == plain_name(name))
        async with self._engine.connect() as connection:
            hashed = await connection.scalar(query.where(~staff.c.disabled))
        return await asyncio.get_running_loop().run_in_executor(_hashing, _verify, hashed, password)

    async def start_session(self, name: str) -> str:
        token = secrets.token_urlsafe(32)
        row = {"token_hash": digest(token), "name": plain_name(name)}
        async with self._engine.begin() as connection:
            await connection.execute(
                staff_sessions.insert().values(**row, expires_at=sa.func.now() + SESSION)
            )
        return token

    async def end_session(self, token: str) -> None:
        theirs = staff_sessions.c.token_hash == digest(token)
        async with self._engine.begin() as connection:
            await connection.execute(staff_sessions.delete().where(theirs))

    async def of_session(self, token: str) -> Account | None:
        async with self._engine.connect() as connection:
            row = (await connection.execute(_SIGNED_IN, {"token_hash": digest(token)})).first()
        return Account(*row) if row else None


def plain_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().lower()


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


async def _change(connection: AsyncConnection, name: str, **values: Any) -> None:
    """Whoever is signed in to the account is signed out."""
    name = plain_name(name)
    changed = await connection.execute(staff.update().where(staff.c.name == name).values(values))
    if not changed.rowcount:
        raise AccountRefused("no_account")
    await connection.execute(staff_sessions.delete().where(staff_sessions.c.name == name))


async def _hash(password: str, name: str) -> str:
    long_enough = SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD
    if (
        not long_enough
        or len(set(password)) < 4
        or password.isdecimal()
        or password.lower() == name
    ):
        raise AccountRefused("weak_password")
    return await asyncio.get_running_loop().run_in_executor(
        _hashing, _hasher.hash, _typed(password)
    )


def _verify(hashed: str | None, password: str) -> bool:
    """An unknown name takes as long as a wrong password."""
    try:
        return _hasher.verify(hashed or _decoy(), _typed(password)) and hashed is not None
    except VerificationError:
        return False


def _typed(password: str) -> bytes:
    """Hangul comes composed from one keyboard and decomposed from another."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_bytes())

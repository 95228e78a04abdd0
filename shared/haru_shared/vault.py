"""Encrypting a platform's secrets, with a key that neither Postgres nor Redis holds."""

import base64
import fcntl
import hashlib
import os
import secrets

from cryptography.fernet import Fernet, InvalidToken
from pydantic import Field, SecretStr

from haru_shared.settings import EnvSettings, Settings

KEY_FILE = "secret.key"


class VaultSettings(EnvSettings):
    secret_key: SecretStr | None = Field(None, min_length=32)


class NoKey(Exception):
    """There is no key, or it is not the one that sealed the secret."""


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str:
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        raise NoKey from None


def _cipher() -> Fernet:
    given = VaultSettings().secret_key
    key = given.get_secret_value() if given else _key_of_home()
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


def _key_of_home() -> str:
    """Made at its first use, by whichever worker comes first."""
    if (home := Settings().home) is None:
        raise NoKey
    with os.fdopen(os.open(home / KEY_FILE, os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not (key := file.read()):
            file.write(key := secrets.token_urlsafe(32))
            file.flush()
            os.fsync(file.fileno())
        return key

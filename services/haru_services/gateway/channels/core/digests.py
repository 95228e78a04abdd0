"""Names made from content, and comparing secrets."""

import hashlib
import hmac
import json

from pydantic import SecretStr


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:40]


def is_secret(given: str, secret: SecretStr | None) -> bool:
    """Nothing matches a secret that is unset."""
    if secret is None:
        return False
    return hmac.compare_digest(digest(given), digest(secret.get_secret_value()))

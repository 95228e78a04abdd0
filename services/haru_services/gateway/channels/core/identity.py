"""Who a channel's user is: a guest, or the customer named in a token that the shop signed."""

import re
import secrets
import time

from pydantic import SecretStr, TypeAdapter, ValidationError

from haru_shared.guests import GUEST_PREFIX, is_guest
from haru_shared.public import Id

LONGEST_LIFE_SECONDS = 24 * 60 * 60
CLOCK_SKEW_SECONDS = 60

TOKEN = re.compile(r"(?<![A-Za-z0-9_-])eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+\.[A-Za-z0-9_-]*")
_ID: TypeAdapter[str] = TypeAdapter(Id)


class BadToken(Exception):
    pass


def new_guest() -> str:
    """Random, so no shop's id equals it and no user can choose it."""
    return GUEST_PREFIX + secrets.token_hex(16)


def as_customer(claimed: object) -> str | None:
    """None for what cannot be a shop's customer id."""
    try:
        customer_id = _ID.validate_python(str(claimed) if type(claimed) is int else claimed)
    except ValidationError:
        return None
    return None if is_guest(customer_id) else customer_id


def customer_in(token: str, secret: SecretStr | None) -> str:
    """From a JWT signed with HS256, whose `sub` is the customer and whose `exp` is within a day."""
    import jwt  # slow to import, and many gateways never see a token

    if secret is None:
        raise BadToken("HARU_IDENTITY_SECRET is not set")
    try:
        claims = jwt.decode(
            token,
            secret.get_secret_value(),
            algorithms=["HS256"],
            leeway=CLOCK_SKEW_SECONDS,
            options={"require": ["sub", "exp"], "verify_sub": False},  # a number will do
        )
    except jwt.InvalidTokenError as error:
        raise BadToken(f"the token is not valid: {error}") from None
    if int(claims["exp"]) > time.time() + LONGEST_LIFE_SECONDS + CLOCK_SKEW_SECONDS:
        raise BadToken("the token's `exp` is more than 24 hours away")
    if (customer_id := as_customer(claims["sub"])) is None:
        raise BadToken("the token's `sub` is not a customer id")
    return customer_id

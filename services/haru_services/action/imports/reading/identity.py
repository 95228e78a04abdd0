"""Who bought it. Two people's orders must never merge, so any doubt gives a customer per order."""

import hmac
import re
from collections.abc import Callable

ONE_ORDER = "order-"
_STAND_IN = "buyer-of-"

_NOBODY = frozenset(
    {"0", "guest", "anonymous", "비회원", "비회원주문", "게스트", "탈퇴회원", "없음"}
)
_MASKED = re.compile(r"[*＊●•]")
_KOREAN_MOBILE = re.compile(r"(?:\+?820?|0)?(10\d{8}|1[16-9]\d{7,8})")
_ABROAD = re.compile(r"\+(?!82)[1-9]\d{7,14}")


def names_no_one(customer_id: str) -> bool:
    """Whether the id was made up for an order whose buyer is not known."""
    return customer_id.startswith((ONE_ORDER, _STAND_IN))


def full_number(phone: str) -> str | None:
    """In E.164. None for masked, filler, relay (050x) and landline numbers, which people share."""
    digits = re.sub(r"[\s().\-–]", "", phone)
    if not digits.isascii() or len(set(digits[-7:])) < 2:
        return None
    if mobile := _KOREAN_MOBILE.fullmatch(digits):
        return f"+82{mobile[1]}"
    return digits if _ABROAD.fullmatch(digits) else None


def id_of_number(key: str, number: str) -> str:
    return "tel-" + hmac.digest(key.encode(), number.encode(), "sha256").hex()[:24]


class Identities:
    """`find_key` is called at the first phone number. It gives None when no key can be had."""

    def __init__(self, find_key: Callable[[], str | None]) -> None:
        self._find_key = find_key
        self._key: str | None = None
        self._asked = False
        self._stand_ins: dict[str, str] = {}

    @property
    def used_stand_ins(self) -> bool:
        return bool(self._stand_ins)

    def of(self, customer_id: str, phone: str, first_seen: str) -> str | None:
        """Without a key, a buyer is named after `first_seen`, which tells nothing of the phone."""
        if customer_id and customer_id.lower() not in _NOBODY and not _MASKED.search(customer_id):
            return customer_id
        if not phone or not (number := full_number(phone)):
            return None
        return self.hash_of(phone) or self._stand_ins.setdefault(number, _STAND_IN + first_seen)

    def hash_of(self, phone: str) -> str | None:
        if not phone or not (number := full_number(phone)):
            return None
        if not self._asked:
            self._key, self._asked = self._find_key(), True
        return self._key and id_of_number(self._key, number)

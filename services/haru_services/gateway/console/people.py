"""Finding a customer by what staff know of them."""

import re
from contextlib import suppress

import sqlalchemy as sa

from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.imports import HashPhone, PhoneHash

PHONE_DIGITS = range(10, 16)
MOST_MEANT = 30

_BY_ID = "SELECT * FROM customers WHERE customer_id = :words"
_BY_NAME_OR_PHONE = f"""
    SELECT * FROM customers WHERE name = :words OR customer_id IN (
        SELECT CAST(:phone AS text)
        UNION SELECT customer_id FROM orders WHERE phone_hash = :phone
    ) ORDER BY customer_id LIMIT {MOST_MEANT}
"""


async def customers_meant(visit: Visit, words: str) -> list[sa.RowMapping]:
    """By an id, a whole name or a mobile number."""
    return await visit.rows(_BY_ID, words=words) or await visit.rows(
        _BY_NAME_OR_PHONE, words=words, phone=await phone_hash(visit, words)
    )


async def phone_hash(visit: Visit, words: str) -> str | None:
    if re.fullmatch(r"[\d\s().+-]+", words) and sum(map(str.isdigit, words)) in PHONE_DIGITS:
        with suppress(Problem):
            if isinstance(report := await visit.ask_imports(HashPhone(phone=words)), PhoneHash):
                return report.value
    return None

"""Recording that a mobile number is a customer's, which opens their orders in the other store."""

import sqlalchemy as sa

from haru_services.action.imports.identity_key import identity_key
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.storing.bulk import run
from haru_services.action.imports.transaction import audit, take_turn
from haru_shared.messages.platforms import PhoneVerified, VerifyPhone

_TAKEN = "SELECT 1 FROM customers WHERE verified_phone = :hashed AND customer_id <> :id"
# Such a claim could no longer reach its order.
_DEPENDS_ON_IT = """
    SELECT 1 FROM claims c JOIN orders o USING (order_id)
    WHERE c.customer_id = :id AND o.customer_id <> :id AND (is_open OR awaiting_entry)
        AND o.phone_hash IS DISTINCT FROM :hashed AND o.phone_hash <> :id
"""
_STORE = """
    INSERT INTO customers (customer_id, verified_phone) VALUES (:id, :hashed)
    ON CONFLICT (customer_id) DO UPDATE SET verified_phone = :hashed
"""


def verify_phone(connection: sa.Connection, request: VerifyPhone) -> PhoneVerified:
    take_turn(connection)
    hashed = Identities(lambda: identity_key(connection)).hash_of(request.phone)
    values = {"id": request.customer_id, "hashed": hashed}
    if request.phone and hashed is None:
        return PhoneVerified(fault="not_a_mobile")
    if run(connection, _TAKEN, **values).first():
        return PhoneVerified(fault="taken")
    if run(connection, _DEPENDS_ON_IT, **values).first():
        return PhoneVerified(fault="open_claims")
    run(connection, _STORE, **values)
    verdict = "verified" if hashed else "unverified"
    audit(connection, request.actor, request.type, verdict, {"customer_id": request.customer_id})
    return PhoneVerified()

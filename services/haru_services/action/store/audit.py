"""The audit row of a staff request that concerns no claim."""

import sqlalchemy as sa

from haru_services.action.store.tables import audit
from haru_shared.messages.staff import EraseCustomer, SetControls


def row_for(request: EraseCustomer | SetControls, **columns: object) -> sa.Insert:
    done = {"by": "staff", "actor": request.actor, "action": request.type, "verdict": "done"}
    return audit.insert().values(done | columns)

"""What an operator does about webhooks. No HTTP route reaches these."""

import base64
import secrets
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_services.gateway.channels.core.tables import deliveries, endpoints

SECRET_PREFIX = "whsec_"
TARGET_PREFIX = "webhook:"


def add(connection: sa.Connection, name: str, url: str, topics: Sequence[str]) -> str:
    """The signing secret. An endpoint that exists keeps its secret and what it is owed."""
    secret = SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    chosen = {"url": url, "topics": list(topics), "disabled": False}
    row = insert(endpoints).values(name=name, secret=secret, **chosen)
    upsert = row.on_conflict_do_update(index_elements=[endpoints.c.name], set_=chosen)
    return str(connection.scalar(upsert.returning(endpoints.c.secret)))


def remove(connection: sa.Connection, name: str) -> bool:
    connection.execute(sa.delete(deliveries).where(deliveries.c.target == TARGET_PREFIX + name))
    return connection.execute(sa.delete(endpoints).where(endpoints.c.name == name)).rowcount > 0


def listed(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    theirs = deliveries.c.target == TARGET_PREFIX + endpoints.c.name
    counts = [
        sa.select(sa.func.count()).where(theirs, deliveries.c.state == state).label(state)
        for state in ("pending", "failed")
    ]
    shown = sa.select(*endpoints.c["name", "url", "topics", "disabled"], *counts)
    return connection.execute(shown.order_by(endpoints.c.name)).mappings().all()


def given_up(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    shown = sa.select(
        *deliveries.c["id", "target", "at"],
        deliveries.c.lane.label("conversation_id"),
        *deliveries.c["attempts", "error"],
    )
    failed = shown.where(deliveries.c.state == "failed").order_by(deliveries.c.id)
    return connection.execute(failed).mappings().all()


def replay(connection: sa.Connection, ids: Sequence[int] | None) -> list[int]:
    """Queues these again, or all that were given up, and enables their endpoints."""
    failed = sa.update(deliveries).where(deliveries.c.state == "failed")
    if ids is not None:
        failed = failed.where(deliveries.c.id.in_(ids))
    again = failed.values(state="pending", attempts=0, due_at=sa.func.now())
    rows = connection.execute(again.returning(deliveries.c.id, deliveries.c.target)).all()
    theirs = (TARGET_PREFIX + endpoints.c.name).in_({row.target for row in rows})
    connection.execute(sa.update(endpoints).where(theirs).values(disabled=False))
    return [row.id for row in rows]

"""What tells that Redis has gone back in time: each event's batch, and each hold's count."""

import sqlalchemy as sa
from alembic import op

revision = "rewinds_0001"
down_revision = "console_0001"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("batch", sa.BigInteger))
    relayed = sa.text("batch IS NOT NULL")
    op.create_index("outbox_by_batch", "outbox", ["batch"], postgresql_where=relayed)
    op.add_column(
        "conversations", sa.Column("takeovers", sa.Integer, nullable=False, server_default="0")
    )

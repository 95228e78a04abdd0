"""What a platform knows of an order: refunds, open claims, and how sure its amounts are."""

import sqlalchemy as sa
from alembic import op

revision = "platforms_0001"
down_revision = "ledger_0001"
depends_on = "imports_0002"


def upgrade() -> None:
    op.add_column("orders", sa.Column("amounts", sa.Text, nullable=False, server_default="exact"))
    op.add_column(
        "orders", sa.Column("refunded", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column(
        "order_items", sa.Column("platform_claim", sa.Text, nullable=False, server_default="")
    )
    op.execute("GRANT SELECT ON item_ids TO haru_reader")

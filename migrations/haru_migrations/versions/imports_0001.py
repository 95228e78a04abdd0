"""What imports keep for themselves."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "imports_0001"
down_revision = "ledger_0001"


def upgrade() -> None:
    op.create_table(
        "import_state",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", JSONB, nullable=False),
    )

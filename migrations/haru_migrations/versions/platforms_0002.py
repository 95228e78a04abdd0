"""Connected platforms: their accounts, jobs and posts, and what the ledger keeps about them."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "platforms_0002"
down_revision = "platforms_0001"


def _platform() -> sa.Column[str]:
    owner = sa.ForeignKey("platform_accounts.platform", ondelete="CASCADE")
    return sa.Column("platform", sa.Text, owner, primary_key=True)


def upgrade() -> None:
    op.add_column("orders", sa.Column("platform", sa.Text, nullable=False, server_default=""))
    op.add_column("claims", sa.Column("at_platform", JSONB))
    op.add_column("customers", sa.Column("verified_phone", sa.Text))
    op.create_index(
        "customers_by_phone",
        "customers",
        ["verified_phone"],
        unique=True,
        postgresql_where=sa.text("verified_phone IS NOT NULL"),
    )
    op.create_table(
        "platform_accounts",
        sa.Column("platform", sa.Text, primary_key=True),
        sa.Column("account", sa.Text, nullable=False),
        sa.Column("sealed_fields", sa.Text, nullable=False),
        sa.Column("sealed_tokens", sa.Text, nullable=False),
        sa.Column("posting", sa.Boolean, nullable=False, server_default="false"),
        sa.Column("connected_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    )
    op.create_table(
        "platform_jobs",
        _platform(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("state", JSONB, nullable=False, server_default="{}"),
        sa.Column("due_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
        sa.Column("prompted", sa.Boolean, nullable=False, server_default="false"),
        sa.Column("holder", sa.Text),
        sa.Column("held_until", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
        sa.Column("done_at", sa.DateTime(True)),
        sa.Column("failures", sa.Integer, nullable=False, server_default="0"),
        sa.Column("fault", sa.Text),
        sa.Column("detail", sa.Text, nullable=False, server_default=""),
        sa.Index("platform_jobs_due", "due_at"),
    )
    op.create_table(
        "platform_posts",
        _platform(),
        sa.Column("inquiry_id", sa.Text, primary_key=True),
        sa.Column("customer_id", sa.Text, nullable=False),
        sa.Column("written_at", sa.DateTime(True), nullable=False),
        sa.Column("post", JSONB, nullable=False),
        sa.Column("state", sa.Text, nullable=False, server_default="asked"),
        sa.Column("answer", sa.Text, nullable=False, server_default=""),
        sa.Column("needs_checking", sa.Boolean, nullable=False, server_default="false"),
        sa.Column("actor", sa.Text, nullable=False, server_default=""),
        sa.Column("refusal", sa.Text, nullable=False, server_default=""),
    )

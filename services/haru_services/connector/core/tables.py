"""The connector's tables. The console shows them, and changes them only by asking."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

metadata = sa.MetaData()

accounts = sa.Table(
    "platform_accounts",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("account", sa.Text, nullable=False),  # which store; no secret
    sa.Column("sealed_fields", sa.Text, nullable=False),
    sa.Column("sealed_tokens", sa.Text, nullable=False),
    sa.Column("posting", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("connected_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
)


def _platform() -> sa.Column[str]:
    owner = sa.ForeignKey(accounts.c.platform, ondelete="CASCADE")
    return sa.Column("platform", sa.Text, owner, primary_key=True)


jobs = sa.Table(
    "platform_jobs",
    metadata,
    _platform(),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),  # an order's or a post's id, else empty
    sa.Column("state", JSONB, nullable=False, server_default="{}"),  # a cursor, or calls made
    sa.Column("due_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("prompted", sa.Boolean, nullable=False, server_default="false"),  # while it ran
    sa.Column("holder", sa.Text),
    sa.Column("held_until", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("done_at", sa.DateTime(True)),
    sa.Column("failures", sa.Integer, nullable=False, server_default="0"),  # in a row
    sa.Column("fault", sa.Text),
    sa.Column("detail", sa.Text, nullable=False, server_default=""),
    sa.Index("platform_jobs_due", "due_at"),
)

posts = sa.Table(
    "platform_posts",
    metadata,
    _platform(),
    sa.Column("inquiry_id", sa.Text, primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("written_at", sa.DateTime(True), nullable=False),
    sa.Column("post", JSONB, nullable=False),  # platform.Post; emptied by an erasure
    # asked, draft, queued, then posted, dismissed, or gone: answered or deleted at the platform
    sa.Column("state", sa.Text, nullable=False, server_default="asked"),
    sa.Column("answer", sa.Text, nullable=False, server_default=""),
    sa.Column("needs_checking", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("actor", sa.Text, nullable=False, server_default=""),  # empty is Haru
    sa.Column("refusal", sa.Text, nullable=False, server_default=""),
)
